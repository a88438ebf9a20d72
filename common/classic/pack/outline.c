#include "classic/pack/outline.h"

#include "classic/pack/packer.h"
#include "io/tilecut.h"

enum { TILE_PX = 8, WIDEST_PIECE = 4, FLIPS = 4 };

struct cutter {
	const struct outline_paint *paint;
	struct outline *outline;
	int band; /* the height of a piece, in pixels */
};

static uint8_t pixel_at(const struct cutter *c, int x, int y)
{
	x += OUTLINE_REACH;
	y += OUTLINE_REACH;
	return (unsigned)x < OUTLINE_SIDE && (unsigned)y < OUTLINE_SIDE ? c->paint->pixel[y][x] : 0;
}

static bool has_paint(const struct cutter *c, int x, int top)
{
	for (int y = top; y < top + c->band; y++)
		if (pixel_at(c, x, y))
			return true;
	return false;
}

static bool looks_like(const struct cutter *c, const struct piece *a, const struct piece *b, unsigned flips)
{
	int width = TILE_PX * a->width;
	for (int i = 0; a->width == b->width && i < width * c->band; i++) {
		int x = i % width, y = i / width;
		if (pixel_at(c, a->x + x, a->y + y) !=
		    pixel_at(c, b->x + (flips & CUT_FLIP_X ? width - 1 - x : x),
		             b->y + (flips & CUT_FLIP_Y ? c->band - 1 - y : y)))
			return false;
	}
	return a->width == b->width;
}

static bool share_tiles(const struct cutter *c, struct piece *piece)
{
	for (const struct piece *earlier = c->outline->piece; earlier < piece; earlier++) {
		for (unsigned flips = 0; flips < FLIPS; flips++) {
			if (looks_like(c, earlier, piece, flips)) {
				piece->word = (uint16_t)(earlier->word ^ flips * MD_CELL_FLIP_X);
				return true;
			}
		}
	}
	return false;
}

static void add_piece(const struct cutter *c, int x, int y, int width)
{
	struct outline *o = c->outline;
	int height = c->band / TILE_PX;
	if (o->pieces++ >= MAX_PIECES) {
		o->tiles += (unsigned)(width * height);
		return;
	}
	struct piece *piece = &o->piece[o->pieces - 1];
	*piece =
		(struct piece){ (int16_t)x, (int16_t)y, (uint8_t)width, (uint8_t)height, (uint16_t)o->tiles };
	if (share_tiles(c, piece))
		return;
	for (int tile = 0; tile < width * height; tile++) {
		uint8_t pixel[SHEET_TILE_PIXELS];
		for (int i = 0; i < SHEET_TILE_PIXELS; i++)
			pixel[i] = pixel_at(c, x + tile / height * TILE_PX + i % TILE_PX,
			                    y + tile % height * TILE_PX + i / TILE_PX);
		classic_store_tile(o->tile[o->tiles++], pixel);
	}
}

/* Each piece starts at the first column of paint that has none, which takes the fewest tiles. */
static void cut_band(const struct cutter *c, int top)
{
	for (int x = -OUTLINE_REACH; x < OUTLINE_REACH;) {
		int width = 0;
		while (width < WIDEST_PIECE && has_paint(c, x + TILE_PX * width, top))
			width++;
		if (width)
			add_piece(c, x, top, width);
		x += width ? TILE_PX * width : 1;
	}
}

static bool is_blank_row(const struct outline_paint *paint, int y)
{
	static const uint8_t blank[OUTLINE_SIDE];
	return memcmp(paint->pixel[y + OUTLINE_REACH], blank, sizeof blank) == 0;
}

/* The first band starts `lift` pixels above the paint. */
static void cut_bands(const struct cutter *c, int lift)
{
	c->outline->pieces = c->outline->tiles = 0;
	for (int y = -OUTLINE_REACH; y < OUTLINE_REACH; y++) {
		if (is_blank_row(c->paint, y))
			continue;
		y -= y - lift >= -OUTLINE_REACH ? lift : 0;
		lift = 0;
		cut_band(c, y);
		y += c->band - 1;
	}
}

void outline_cut(struct outline *outline, const struct outline_paint *paint, unsigned height)
{
	const struct cutter c = { paint, outline, TILE_PX * (int)height };
	unsigned fewest = UINT_MAX;
	int best = 0;
	for (int lift = 0; lift < c.band; lift++) {
		cut_bands(&c, lift);
		if (outline->tiles < fewest) {
			fewest = outline->tiles;
			best = lift;
		}
	}
	cut_bands(&c, best);
}
