/* rompack for the three games. Each describes itself with a struct classic_packing. */
#ifndef CLASSIC_PACK_PACK_H
#define CLASSIC_PACK_PACK_H

#include "classic/extract/extract.h"
#include "md/smps/smps.h"

/* One whose frames can grow. Its tables are given by the game's numbers for them. */
struct classic_character {
	unsigned mappings, cues, tiles;
	unsigned room;       /* for a frame's tiles, in video memory */
	unsigned most_tiles; /* of all frames, as far as the game's code reaches */
};

struct classic_packing {
	const char *name;
	const struct classic_assets *assets;
	const struct smps_dialect *driver;
	const struct game_tables *song_tables; /* its own, with the driver's rows */
	unsigned acts_in_zone;
	unsigned header_size, header_pointers;        /* of a level header, which starts with its pointers */
	unsigned rings_table, second_collision_table; /* 0 where the game has none */
	/* The game's room in its work RAM, unless the base shows that it has more. */
	unsigned columns, rows, most_chunks, most_objects, most_remembered, most_rings;
	/* The first tile that an act cannot have, whatever its load cues leave: the code has a use for it. */
	unsigned (*tile_limit)(const struct classic_source *source, struct classic_place place);
	const struct classic_character *characters;
	size_t character_count;
};

/* All that `pack` and `views` of struct game_packing need. */
bool classic_pack(const struct classic_packing *game, struct rom *image, const char *dir,
                  const struct rom *base, const struct table_map *tables, struct error *err);
extern const struct folder_view classic_views[];

#endif
