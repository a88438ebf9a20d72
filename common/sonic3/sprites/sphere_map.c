#include "sonic3/sprites/sphere_map.h"

#include <stdlib.h>

#include "classic/sprites/sprite.h"
#include "md/codec/codec.h"
#include "sonic3/level/load.h"
#include "sonic3/tables/tables.h"

enum { SQUARE_PX = 32, HALF = SQUARE_PX / 2, MAP_PX = S3_STAGE_SIDE * SQUARE_PX };
enum { KINDS = 6 }; /* of the grid's bytes; 0 is an empty place */
enum { FRAME = 4 }; /* which shows each at the distance that fits this scale */

struct map {
	const struct classic_source *source;
	const struct s3_stage *stage;
	struct sprite sprite;
	uint8_t vram[MD_TILES * MD_TILE_BYTES];
	uint16_t floor[2];
	struct cutout picture[KINDS], arrow;
};

static bool load_tiles(struct map *m, unsigned table, size_t first_tile, struct error *err)
{
	size_t first = first_tile * MD_TILE_BYTES;
	struct decoded got;
	return md_decode_at(nemesis_decode, m->source->rom, "tiles", m->source->tables->row[table].at,
	                    m->vram + first, sizeof m->vram - first, &got, err);
}

/* The colours of Sonic & Knuckles' stages follow those of Sonic 3's. Each has four of one shade, and then
 * four of the other. */
static bool load_floor(struct map *m, struct error *err)
{
	enum { ENTRY_SIZE = 16, POINTER = 4, LATER_STAGES = 0x130, SECOND_SHADE = 8 };
	size_t number = m->stage->number, at;
	struct slice shades;
	if (!classic_follow_pointer(m->source, S3_TABLE_FLOORCOLOURS,
	                            number % S3_SPECIAL_STAGES * ENTRY_SIZE + POINTER, &at, err) ||
	    !rom_slice(m->source->rom, "floor's colours", at + number / S3_SPECIAL_STAGES * LATER_STAGES,
	               SECOND_SHADE + 2, &shades, err))
		return false;
	m->floor[0] = be16(shades.bytes) & MD_COLOUR_BITS;
	m->floor[1] = be16(shades.bytes + SECOND_SHADE) & MD_COLOUR_BITS;
	return true;
}

/* A look is the address of its mappings, an art word, and a word for its animation. */
static bool portray(struct map *m, struct extraction *x, size_t kind, struct error *err)
{
	enum { LOOK_SIZE = 8 };
	const uint8_t *look =
		classic_entry(m->source, S3_TABLE_SPHERELOOKS, kind * LOOK_SIZE, LOOK_SIZE, err);
	const uint8_t *colours =
		classic_entry(m->source, S3_TABLE_STARCOLOURS, 0, (size_t)2 * MD_COLOURS, err);
	if (!look || !colours)
		return false;
	struct sprite *s = &m->sprite;
	sprite_clear(s, m->source);
	s->mappings = be32(look) & CLASSIC_ADDRESS_BITS;
	s->art = be16(look + 4);
	for (size_t i = 0; i < MD_COLOURS; i++)
		s->palette[i] = be16(colours + 2 * i);
	m->picture[kind] = sprite_cut_from_vram(x, s, m->vram, FRAME);
	return true;
}

/* White with a black edge. */
static void draw_arrow(struct cutout *arrow, struct extraction *x, unsigned heading)
{
	enum { REACH = 12, EDGE = 2 };
	static const int step[][2] = { { 0, -1 }, { -1, 0 }, { 0, 1 }, { 1, 0 } };
	if (!cutout_make(arrow, x, -REACH, -REACH, REACH + 1, REACH + 1))
		return;
	for (int i = 0; i < arrow->width * arrow->height; i++) {
		int right = i % arrow->width - REACH, down = i / arrow->width - REACH;
		int ahead = right * step[heading][0] + down * step[heading][1];
		int aside = abs(right * step[heading][1] + down * step[heading][0]);
		int depth = REACH - ahead - 2 * aside;
		bool is_edge = depth < 2 * EDGE || ahead < EDGE - REACH;
		if (depth >= 0)
			arrow->pixels[i] = CUTOUT_OPAQUE | (is_edge ? 0 : MD_COLOUR_BITS);
	}
}

static bool load(struct map *m, struct extraction *x, struct error *err)
{
	enum { SPHERE_TILE = 0x680, RING_TILE = 0x5A7 };
	bool ok = load_tiles(m, S3_TABLE_SPHERETILES, SPHERE_TILE, err) &&
	          load_tiles(m, S3_TABLE_STAGERINGTILES, RING_TILE, err) && load_floor(m, err);
	for (size_t kind = 1; ok && kind < KINDS; kind++)
		ok = portray(m, x, kind, err);
	draw_arrow(&m->arrow, x, m->stage->heading);
	return ok;
}

/* The spheres stand where four squares of the floor meet. */
static void paint_band(const void *map, struct cutout *band)
{
	const struct map *m = map;
	const struct s3_stage *stage = m->stage;
	for (int i = 0; i < band->width * band->height; i++) {
		int x = i % band->width + HALF, y = band->top + i / band->width + HALF;
		band->pixels[i] = m->floor[(x / SQUARE_PX + y / SQUARE_PX) % 2];
	}
	for (int i = 0; i < S3_STAGE_SIDE * S3_STAGE_SIDE; i++)
		if (stage->square[i] < KINDS)
			cutout_paste(band, &m->picture[stage->square[i]],
			             i % S3_STAGE_SIDE * SQUARE_PX + HALF,
			             i / S3_STAGE_SIDE * SQUARE_PX + HALF);
	cutout_paste(band, &m->arrow, stage->start_column % S3_STAGE_SIDE * SQUARE_PX + HALF,
	             stage->start_row % S3_STAGE_SIDE * SQUARE_PX + HALF);
}

void s3_write_sphere_map(struct extraction *x, const struct classic_source *source,
                         const struct s3_stage *stage, const char *folder)
{
	static const unsigned tables[] = { S3_TABLE_SPHERETILES, S3_TABLE_STAGERINGTILES,
		                           S3_TABLE_SPHERELOOKS, S3_TABLE_FLOORCOLOURS,
		                           S3_TABLE_STARCOLOURS };
	for (size_t i = 0; i < COUNT_OF(tables); i++)
		if (!classic_has_table(source, tables[i]))
			return;
	struct output out;
	struct error err;
	struct map *m = output_file_name(&out, x, "%s/act-objects.png", folder)
	                        ? extraction_allocate(x, sizeof *m)
	                        : NULL;
	if (!m)
		return;
	m->source = source;
	m->stage = stage;
	if (load(m, x, &err))
		cutout_write_bands(&out, MAP_PX, MAP_PX, 4 * SQUARE_PX, paint_band, m, md_colour_rgba);
	else
		classic_special_damaged(x, stage->number, &err);
	for (size_t kind = 0; kind < KINDS; kind++)
		free(m->picture[kind].pixels);
	free(m->arrow.pixels);
	free(m);
}
