/* The writers of one act's files. */
#ifndef CLASSIC_EXTRACT_ACT_H
#define CLASSIC_EXTRACT_ACT_H

#include "classic/extract/extract.h"
#include "io/cutout.h"

struct act_files {
	struct extraction *x;
	const struct rom *rom;
	const struct classic_source *source;
	const struct classic_assets *game;
	const struct classic_act *act;
	const struct classic_level *level;
	const char *const *kind_names;
	char folder[NAME_MAX], zone_folder[NAME_MAX];
};

/* The file of that name in a folder, or NULL if it is not to be written; else close it. */
FILE *act_open(struct output *out, struct extraction *x, const char *folder, const char *name);

/* The sheet of chunks has so many in a row, and as many rows as it needs. */
unsigned act_sheet_columns(const struct classic_level *level);
unsigned act_sheet_chunks(const struct classic_level *level);

void act_write_zone_text(const struct act_files *f);
void act_write_zone_collision(const struct act_files *f);
void act_write_shapes(const struct act_files *f);
void act_write_objects(const struct act_files *f);
void act_write_cycles(const struct act_files *f);
/* `picture` has one for each object, which may be empty. */
void act_write_map(const struct act_files *f, const struct cutout *const *picture);

void act_write_tiles(const struct act_files *f);
void act_write_blocks(const struct act_files *f);
void act_write_animations(const struct act_files *f);
void act_write_swatches(const struct act_files *f);

/* Every chunk that a layout can name, one below the other. False after a failure; else free its pixels. */
bool act_draw_chunks(struct image *chunks, const struct act_files *f);

/* The sheet of chunks for `tiles` and `map`, and the planes for `map`. */
void act_write_planes(const struct act_files *f);
void act_write_paths(const struct act_files *f);

/* The zone's collision.tmj and its tileset, which has every shape three times: solid on all sides, on top,
 * and on the other sides. */
enum { ACT_SOLIDITIES = 3 };
static inline unsigned act_painted_solidity(unsigned third)
{
	return third ? third : CLASSIC_SOLID_TOP | CLASSIC_SOLID_SIDES;
}
void act_write_paintable(const struct act_files *f);

#endif
