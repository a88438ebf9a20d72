#include "classic/pack/outline.h"

#include "classic/pack/packer.h"
#include "io/tilecut.h"

enum { TILE_PX = 8, WIDEST_PIECE = 4, FLIPS = 4 };

struct cutter {
	const struct outline_paint *paint;
	struct outline *outline;
	int band; /* the height of a piece, in pixels */
	unsigned kept_pieces, kept_tiles;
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
	for (const struct piece *earlier = c->outline->piece + c->kept_pieces; earlier < piece; earlier++) {
		for (unsigned flips = 0; flips < FLIPS; flips++) {
			if (looks_like(c, earlier, piece, flips)) {
				piece->word = (uint16_t)(earlier->word ^ flips * MD_CELL_FLIP_X);
				return true;
			}
		}
	}
	return false;
}

static void take_tiles(const struct cutter *c, const struct piece *piece)
{
	for (int tile = 0; tile < piece->width * piece->height; tile++) {
		uint8_t pixel[SHEET_TILE_PIXELS];
		for (int i = 0; i < SHEET_TILE_PIXELS; i++)
			pixel[i] = pixel_at(c, piece->x + tile / piece->height * TILE_PX + i % TILE_PX,
			                    piece->y + tile % piece->height * TILE_PX + i / TILE_PX);
		classic_store_tile(c->outline->tile[c->outline->tiles++], pixel);
	}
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
	if (!share_tiles(c, piece))
		take_tiles(c, piece);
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
	c->outline->pieces = c->kept_pieces;
	c->outline->tiles = c->kept_tiles;
	for (int y = -OUTLINE_REACH; y < OUTLINE_REACH; y++) {
		if (is_blank_row(c->paint, y))
			continue;
		y -= y - lift >= -OUTLINE_REACH ? lift : 0;
		lift = 0;
		cut_band(c, y);
		y += c->band - 1;
	}
}

static void cut_sparingly(const struct cutter *c)
{
	unsigned fewest = UINT_MAX;
	int best = 0;
	for (int lift = 0; lift < c->band; lift++) {
		cut_bands(c, lift);
		if (c->outline->tiles < fewest) {
			fewest = c->outline->tiles;
			best = lift;
		}
	}
	cut_bands(c, best);
}

void outline_cut(struct outline *outline, const struct outline_paint *paint, unsigned height)
{
	cut_sparingly(&(struct cutter){ paint, outline, TILE_PX * (int)height, 0, 0 });
}

static void erase(struct outline_paint *paint, const struct piece *piece)
{
	for (int y = piece->y + OUTLINE_REACH; y < piece->y + OUTLINE_REACH + TILE_PX * piece->height; y++)
		for (int x = piece->x + OUTLINE_REACH; x < piece->x + OUTLINE_REACH + TILE_PX * piece->width;
		     x++)
			if ((unsigned)x < OUTLINE_SIDE && (unsigned)y < OUTLINE_SIDE)
				paint->pixel[y][x] = 0;
}

void outline_cut_around(struct outline *outline, struct outline_paint *paint, unsigned height,
                        const struct frame *old)
{
	struct cutter c = { paint, outline, TILE_PX * (int)height, (unsigned)old->pieces, 0 };
	outline->tiles = 0;
	for (size_t i = 0; i < old->pieces; i++) {
		outline->piece[i] = old->piece[i];
		outline->piece[i].word = (uint16_t)outline->tiles;
		take_tiles(&c, &old->piece[i]);
		erase(paint, &old->piece[i]);
	}
	c.kept_tiles = outline->tiles;
	cut_sparingly(&c);
}
