/* romextract for the three games. Each describes itself with a struct classic_assets. */
#ifndef CLASSIC_EXTRACT_EXTRACT_H
#define CLASSIC_EXTRACT_EXTRACT_H

#include "classic/level/kinds.h"
#include "classic/level/scene.h"
#include "io/extraction.h"

struct classic_act {
	const char *name, *title;
	struct classic_place place;
};

/* The game moves an act's water to `y` when the camera passes `camera_x`, on the usual way through. */
struct classic_tide {
	struct classic_place place;
	uint16_t camera_x, y;
	uint16_t above; /* if not 0, it is only for a way that runs higher than this */
};

/* A boss or a part of its arena, which an event makes. A map shows it at a place of its fight. */
struct classic_arrival {
	struct classic_place place;
	struct classic_object object;
	const char *pose; /* the label of its figure; NULL for the one that it has when it is placed */
};
#define CLASSIC_ARRIVAL(zone, act, number, ...)                                                              \
	{                                                                                                    \
		.place = { zone, act }, .object = {.kind = (number), __VA_ARGS__ }                           \
	}

/* Writes what belongs to no act. It runs on a thread of its own, and only if its kind is asked for. */
typedef void classic_extractor(struct extraction *x, const struct classic_source *source);

struct act_files;

struct classic_assets {
	const char *id;
	const struct classic_tables *tables;
	const struct classic_act *acts;
	size_t act_count;
	/* Whether the ROM holds an act at all; NULL if every ROM of the game does. */
	bool (*has_act)(const struct classic_source *source, struct classic_place place, struct error *err);
	classic_level_loader *load;
	/* The name of an act's folder in zones/; NULL to give each act its own. */
	const char *(*zone_name)(struct classic_place place);
	const char *const *(*kind_names)(const struct classic_source *source, struct classic_place place);
	const char *const *palette_names; /* for each entry of the palette table that is written */
	size_t palette_count;
	const struct classic_scene *scenes;
	size_t scene_count;
	const struct classic_tide *tides; /* the last that the camera has reached counts */
	size_t tide_count;
	const struct classic_arrival *arrivals; /* the later is in front */
	size_t arrival_count;

	/* Any of these but `chart` may be NULL. A special stage's files go in `folder`. */
	void (*special_stage)(struct extraction *x, const struct classic_source *source, unsigned number,
	                      const char *folder);
	classic_extractor *screens; /* for `tiles` */
	classic_extractor *sprites; /* for `sprites`, `previews`, `gifs` and `labelled` */
	void (*chart)(const struct act_files *f,
	              const struct classic_source *source); /* map.tmj and act-objects.png, for `map` */
	classic_extractor *sound;                           /* for `samples` and `songs` */
};

/* All that `extract` of struct game_assets has to do. */
bool classic_extract(const struct classic_assets *game, const struct rom *rom, const struct table_map *tables,
                     const struct extract_request *request);

#endif
