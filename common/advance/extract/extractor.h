/* What the parts of the extractor share. */
#ifndef ADVANCE_EXTRACT_EXTRACTOR_H
#define ADVANCE_EXTRACT_EXTRACTOR_H

#include "advance/data/art.h"
#include "advance/data/level.h"
#include "advance/data/names.h"
#include "advance/data/ui.h"
#include "advance/extract/extract.h"
#include "io/extraction.h"

struct extractor {
	struct extraction files; /* first, for extractor_of */
	const struct rom *rom;
	const struct table_map *tables;
	struct adv_sprites sprites;
	struct slice palettes;
	struct game_data *game; /* for pictures that the rules put together; NULL if it is not needed or
	                           cannot be had */
	bool anim_picked[ADV_MAX_ANIMS];
	struct adv_level level[ADV_LEVEL_COUNT]; /* zeros if it is not picked, blank or damaged */
	char folder[ADV_LEVEL_COUNT][NAME_MAX];  /* "levels/00-neo-green-hill-1" */
};

static inline bool extract_wants(const struct extractor *x, enum extract_kind kind)
{
	return extraction_wants(&x->files, kind);
}

static inline bool extract_has_level(const struct extractor *x, unsigned number)
{
	return x->level[number].collision.heights;
}

static inline struct extractor *extractor_of(const struct output *out)
{
	return (struct extractor *)out->x;
}

void output_palette(struct output *out, struct slice colours);
void output_swatches(struct output *out, struct slice colours);

/* Each level's files. */
void extract_level_tiles(struct extractor *x, unsigned number);
void extract_level_palette(struct extractor *x, unsigned number);
void extract_level_pictures(struct extractor *x, unsigned number);
void extract_level_map(struct extractor *x, unsigned number);
void extract_level_objects(struct extractor *x, unsigned number);
void extract_level_collision(struct extractor *x, unsigned number);

void extract_icons(struct extractor *x);
void extract_tilemaps(struct extractor *x);
void extract_screens(struct extractor *x);
void extract_special_stages(struct extractor *x);
void extract_ui(struct extractor *x);
void extract_plain_tables(struct extractor *x);
void extract_menus(struct extractor *x);
void extract_binary(struct extractor *x);
void extract_sprite_palettes(struct extractor *x);
void extract_animation(struct extractor *x, unsigned anim);
void extract_cast_sheet(struct extractor *x, const struct adv_cast *who);
void extract_cast_poster(struct extractor *x, const struct adv_cast *who);
/* The labelled sheet and the previews of the enemies of the zone that starts with this level; else nothing.
 */
void extract_enemies(struct extractor *x, unsigned number);

/* A tilemap that is no plane, drawn in the palette of `colours`. */
void extract_picture(struct extractor *x, const char *folder, const char *name, const struct adv_tilemap *t,
                     const struct adv_tilemap *colours);
size_t extract_tilemap_count(const struct extractor *x);

#endif
