#include "advance/pack/shapes.h"

#include <string.h>

#include "advance/data/art.h"
#include "io/paintmap.h"

enum {
	SIDE = ADV_METATILE_TILES,
	SHEET_COLUMNS = 16 /* metatiles */,
	FLIPS = ADV_CELL_FLIP_X | ADV_CELL_FLIP_Y
};

struct painter {
	struct tile_shapes *shapes;
	struct tile_shapes tileset; /* as they were before any painting */
	struct draft *planes;
	size_t animated;
	unsigned uses[ADV_MAX_TILES];
};

struct tile_shape shapes_get(const struct tile_shapes *s, size_t tile)
{
	struct tile_shape shape = { .angle = s->angles[tile],
		                    .flags = s->flags[tile / 4] >> tile % 4 * 2 & 3 };
	memcpy(shape.heights, s->heights + 8 * tile, sizeof shape.heights);
	return shape;
}

static bool has_shape(const struct tile_shapes *s, size_t tile, struct tile_shape shape)
{
	struct tile_shape own = shapes_get(s, tile);
	return memcmp(&own, &shape, sizeof shape) == 0;
}

void shapes_set(struct tile_shapes *s, size_t tile, struct tile_shape shape)
{
	memcpy(s->heights + 8 * tile, shape.heights, sizeof shape.heights);
	s->angles[tile] = shape.angle;
	s->flags[tile / 4] = (uint8_t)((s->flags[tile / 4] & ~(3U << tile % 4 * 2)) |
	                               (unsigned)shape.flags << tile % 4 * 2);
}

static void flip_tile(uint8_t *to, const uint8_t *from, unsigned flips)
{
	unsigned mirror = (flips & ADV_CELL_FLIP_X ? 7 : 0) | (flips & ADV_CELL_FLIP_Y ? 7 * 8 : 0);
	for (unsigned i = 0; i < 64; i += 2)
		to[i / 2] = (uint8_t)(adv_tile_pixel(from, i ^ mirror, false) |
		                      adv_tile_pixel(from, (i + 1) ^ mirror, false) << 4);
}

/* A tile that is just so already; else a new one, before the later frames of those that are animated; else
 * one that no metatile uses. ADV_MAX_TILES if there is none. */
static size_t find_tile(struct painter *p, const uint8_t art[ADV_TILE_BYTES], struct tile_shape shape)
{
	struct adv_tilemap *t = &p->planes->tilemap;
	uint8_t *tiles = p->planes->tiles;
	size_t count = t->tiles_size / ADV_TILE_BYTES, stored = adv_tilemap_tile_bytes(t);
	for (size_t tile = p->animated; tile < count; tile++)
		if (has_shape(p->shapes, tile, shape) &&
		    memcmp(tiles + tile * ADV_TILE_BYTES, art, ADV_TILE_BYTES) == 0)
			return tile;
	if (count < ADV_MAX_TILES && stored + ADV_TILE_BYTES <= sizeof p->planes->tiles) {
		memmove(tiles + t->tiles_size + ADV_TILE_BYTES, tiles + t->tiles_size,
		        stored - t->tiles_size);
		t->tiles_size += ADV_TILE_BYTES;
		return count;
	}
	for (size_t tile = count; tile-- > p->animated && tile > 0;)
		if (!p->uses[tile])
			return tile;
	return ADV_MAX_TILES;
}

/* The cell takes the flips of the shape, and its picture is flipped to make up for that. */
static bool paint(void *painter, unsigned x, unsigned y, struct tiled_cell painted, unsigned paths,
                  struct error *err)
{
	(void)paths;
	struct painter *p = painter;
	struct draft *draft = p->planes;
	struct adv_tilemap *t = &draft->tilemap;
	size_t metatile = (size_t)y / SIDE * SHEET_COLUMNS + x / SIDE;
	if (x / SIDE >= SHEET_COLUMNS || metatile >= t->metatile_count)
		return error_set(err, "it lies past the last of the %u metatiles", t->metatile_count);
	draft_own(draft);

	uint8_t *stored = draft->cells + 2 * (metatile * ADV_METATILE_CELLS + y % SIDE * SIDE + x % SIDE),
		art[ADV_TILE_BYTES];
	unsigned cell = le16(stored);
	unsigned flips = (painted.flips & TILED_FLIP_X ? ADV_CELL_FLIP_X : 0) |
	                 (painted.flips & TILED_FLIP_Y ? ADV_CELL_FLIP_Y : 0);
	size_t old = cell & ADV_CELL_TILE;
	struct tile_shape shape = shapes_get(&p->tileset, painted.tile);
	if ((cell & FLIPS) == flips && has_shape(p->shapes, old, shape))
		return true;
	if (old < p->animated)
		return error_set(
			err, "tile %zu is animated, so it cannot be copied; set its shape in collision.txt",
			old);
	flip_tile(art, draft->tiles + old * ADV_TILE_BYTES, cell ^ flips);
	p->uses[old]--;
	size_t tile = find_tile(p, art, shape);
	if (tile == ADV_MAX_TILES)
		return error_set(err, "this picture with this shape would be tile %d in use, where %d fit",
		                 ADV_MAX_TILES + 1, ADV_MAX_TILES);
	p->uses[tile]++;
	memcpy(draft->tiles + tile * ADV_TILE_BYTES, art, sizeof art);
	shapes_set(p->shapes, tile, shape);
	put_le16(stored, (uint16_t)((cell & ~(ADV_CELL_TILE | FLIPS)) | flips | tile));
	return true;
}

bool shapes_paint(struct tile_shapes *shapes, struct draft *planes, const char *folder, struct error *err)
{
	const struct adv_tilemap *t = &planes->tilemap;
	struct paintmap_form form = { .cell_px = 8, .shapes = t->tiles_size / ADV_TILE_BYTES };
	struct painter p = { shapes, *shapes, planes,
		             .animated = t->anim_frames ? t->anim_size / ADV_TILE_BYTES : 0 };
	for (size_t i = 0; i < adv_tilemap_cell_count(t); i++)
		p.uses[adv_tilemap_cell(t, i) & ADV_CELL_TILE]++;
	return paintmap_read(folder, &form, paint, &p, err);
}
