#include "sonic3/level/pachinko.h"

#include <stdlib.h>

#include "sonic3/tables/tables.h"

/* The wall is three slanting bands, each with five colours of its own. A band has a square of 16 tiles, in
 * columns, and 4 tiles for the slant where it meets the next band. */
enum { BANDS = 3, SIDE = 4, SQUARE = SIDE * SIDE, BAND_TILES = SQUARE + SIDE, BAND_COLOURS = 5 };
enum { FIRST_TILE = 0xE9, TILE_PIXELS = 64 };

struct art {
	uint8_t wall[BANDS * SQUARE * MD_TILE_BYTES];
	uint8_t lights[0x5000]; /* a band's worth of tiles for each frame */
	uint8_t colours[0x800];
};

static bool unpack(uint8_t *out, size_t room, const struct classic_loader *l, unsigned table)
{
	struct classic_part part = { CLASSIC_PART_TILES, CLASSIC_KOSINSKI,
		                     .at = l->source.tables->row[table].at };
	return classic_entry(&l->source, table, 0, 1, l->err) && classic_load_part(l, &part, out, room);
}

static unsigned pixel_of(const uint8_t *tiles, size_t tile, size_t i)
{
	return tiles[tile * MD_TILE_BYTES + i / 2] >> (i % 2 ? 0 : 4) & 0xF;
}

static unsigned wall_pixel(const struct art *art, size_t band, size_t tile, size_t i)
{
	if (tile >= SQUARE) {
		tile = (SIDE - 1) * (BAND_TILES - tile);
		band = (band + (i % 8 + i / 8 >= 8)) % BANDS;
	}
	return pixel_of(art->wall, band * SQUARE + tile, i);
}

/* The lights are drawn in the second band's colours, and on its slant in the third's too. */
static unsigned lit_pixel(const struct art *art, size_t band, size_t tile, size_t i)
{
	static const uint8_t raised[BANDS] = { 5, 0, 10 }, lowered[BANDS] = { 10, 0, 5 };
	unsigned light = pixel_of(art->lights, tile, i);
	if (!light)
		return wall_pixel(art, band, tile, i);
	return (tile >= SQUARE && light >= 8 ? light - lowered[band] : light + raised[band]) & 0xF;
}

static void draw_wall(struct classic_level *level, const struct art *art)
{
	uint8_t *to = level->vram + (size_t)FIRST_TILE * MD_TILE_BYTES;
	for (size_t band = 0; band < BANDS; band++)
		for (size_t tile = 0; tile < BAND_TILES; tile++)
			for (size_t i = 0; i < TILE_PIXELS; i += 2)
				*to++ = (uint8_t)(lit_pixel(art, band, tile, i) << 4 |
				                  lit_pixel(art, band, tile, i + 1));
}

/* The bands go through one cycle of colours, four steps apart. That of the pillars comes before it. */
static void colour_wall(struct classic_level *level, const struct art *art)
{
	enum { PILLAR_COLOURS = 7, BAND_CYCLE = 0xFC, APART = 0x28 };
	for (size_t i = 0; i < PILLAR_COLOURS; i++)
		level->palette[3 * MD_LINE_COLOURS + 8 + i] = be16(art->colours + 2 * i);
	for (size_t i = 0; i < (size_t)BANDS * BAND_COLOURS; i++)
		level->palette[2 * MD_LINE_COLOURS + 1 + i] =
			be16(art->colours + BAND_CYCLE + APART * (BANDS - 1 - i / BAND_COLOURS) +
		             2 * (i % BAND_COLOURS));
}

bool s3_load_pachinko(struct classic_level *level, const struct classic_source *source, struct error *err)
{
	const struct classic_loader l = { *source, level, err };
	struct art *art = calloc(1, sizeof *art);
	if (!art)
		return error_set(err, "out of memory");
	bool ok = unpack(art->wall, sizeof art->wall, &l, S3_TABLE_PACHINKOWALL) &&
	          unpack(art->lights, sizeof art->lights, &l, S3_TABLE_PACHINKOLIGHTS) &&
	          unpack(art->colours, sizeof art->colours, &l, S3_TABLE_PACHINKOCOLOURS);
	if (ok) {
		draw_wall(level, art);
		colour_wall(level, art);
	}
	free(art);
	return ok;
}
