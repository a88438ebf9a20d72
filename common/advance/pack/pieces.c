#include "advance/pack/pieces.h"

#include "base/fixed.h"

enum { MOST_COLUMNS = (PIECES_MAX_X + 1) / 8, MOST_ROWS = (PIECES_MAX_Y + 1) / 8, FLIPS = 4 };

struct pieces_area pieces_area_with(struct pieces_area area, int x, int y)
{
	return (struct pieces_area){ min32(area.left, x), min32(area.top, y), max32(area.right, x + 1),
		                     max32(area.bottom, y + 1) };
}

static unsigned largest_side(unsigned room)
{
	unsigned side = 64;
	while (side > room)
		side /= 2;
	return side;
}

/* In bands from the top, each as high as a sprite can be. A piece of 64 pixels needs 32 the other way. */
bool pieces_fill(struct adv_cel *cel, struct error *err)
{
	if (cel->width % 8 || cel->height % 8 || cel->height > PIECES_MAX_Y + 1)
		return error_set(err, "its sides must be multiples of 8, and its height at most %d",
		                 PIECES_MAX_Y + 1);
	unsigned tile = 0;
	for (unsigned y = 0, band; y < cel->height; y += band) {
		band = largest_side(cel->height - y);
		for (unsigned x = 0, width; x < cel->width; x += width) {
			width = largest_side(cel->width - x);
			if (width == 64 && band < 32)
				width = 32;
			unsigned height = band == 64 && width < 32 ? 32 : band;
			for (unsigned top = y; top < y + band; top += height, tile += width * height / 64) {
				if (cel->piece_count == ADV_MAX_FRAME_PIECES)
					return error_set(err, "more than %d pieces", ADV_MAX_FRAME_PIECES);
				cel->piece[cel->piece_count++] = (struct adv_piece){
					(uint16_t)x,      (uint16_t)top,  (uint16_t)width,
					(uint16_t)height, (uint16_t)tile, 0,
				};
			}
		}
	}
	return true;
}

static bool is_painted(const struct tile_sheet *picture, int x, int y)
{
	return !tile_sheet_is_clear(picture, x, y, 1, 1);
}

static bool is_in_piece(const struct adv_cel *cel, int x, int y)
{
	x = cel->flip & ADV_ART_FLIP_X ? cel->width - 1 - x : x;
	y = cel->flip & ADV_ART_FLIP_Y ? cel->height - 1 - y : y;
	for (const struct adv_piece *p = cel->piece; p < cel->piece + cel->piece_count; p++)
		if (x >= p->x && x < p->x + p->width && y >= p->y && y < p->y + p->height)
			return true;
	return false;
}

bool pieces_hold_paint(const struct adv_cel *cel, int x, int y, const struct tile_sheet *picture,
                       struct pieces_area area)
{
	for (int v = area.top; v < area.bottom; v++)
		for (int u = area.left; u < area.right; u++)
			if (is_painted(picture, u, v) && !is_in_piece(cel, u - x, v - y))
				return false;
	return true;
}

/* One pixel if there is no paint. */
static struct pieces_area around_paint(const struct tile_sheet *picture, struct pieces_area area)
{
	struct pieces_area box = { area.right, area.bottom, area.left, area.top };
	for (int y = area.top; y < area.bottom; y++)
		for (int x = area.left; x < area.right; x++)
			if (is_painted(picture, x, y))
				box = pieces_area_with(box, x, y);
	return box.left < box.right
	               ? box
	               : (struct pieces_area){ area.left, area.top, area.left + 1, area.top + 1 };
}

struct cutter {
	struct adv_cel *cel;
	int x, y; /* of its top left corner */
	const struct tile_sheet *picture;
	struct pieces_area paint;
	bool needs_piece[MOST_ROWS][MOST_COLUMNS];
};

/* Of a pixel as the frame stores it; -1 if it is clear. */
static int32_t shade_at(const struct cutter *c, int x, int y)
{
	x = c->x + (c->cel->flip & ADV_ART_FLIP_X ? c->cel->width - 1 - x : x);
	y = c->y + (c->cel->flip & ADV_ART_FLIP_Y ? c->cel->height - 1 - y : y);
	bool is_own = x >= c->paint.left && x < c->paint.right && y >= c->paint.top && y < c->paint.bottom;
	return is_own ? tile_sheet_shade(c->picture, x, y) : -1;
}

static bool looks_like(const struct cutter *c, const struct adv_piece *a, const struct adv_piece *b,
                       unsigned flip)
{
	if (a->width != b->width || a->height != b->height)
		return false;
	for (int y = 0; y < a->height; y++)
		for (int x = 0; x < a->width; x++)
			if (shade_at(c, a->x + x, a->y + y) !=
			    shade_at(c, b->x + (flip & ADV_ART_FLIP_X ? a->width - 1 - x : x),
			             b->y + (flip & ADV_ART_FLIP_Y ? a->height - 1 - y : y)))
				return false;
	return true;
}

static void give_tiles(const struct cutter *c, struct adv_piece *piece)
{
	piece->tile = (uint16_t)adv_cel_tiles_used(c->cel);
	for (const struct adv_piece *earlier = c->cel->piece; earlier < piece; earlier++) {
		for (unsigned flip = 0; flip < FLIPS; flip++) {
			if (looks_like(c, earlier, piece, flip)) {
				piece->tile = earlier->tile;
				piece->flip = (uint16_t)(earlier->flip ^ flip);
				return;
			}
		}
	}
}

static bool is_all_needed(const struct cutter *c, int column, int row, int across, int down)
{
	for (int y = row; y < row + down; y++)
		for (int x = column; x < column + across; x++)
			if (y >= MOST_ROWS || x >= MOST_COLUMNS || !c->needs_piece[y][x])
				return false;
	return true;
}

/* The largest that starts here, has no blank tile, and is at most `side` pixels each way. */
static void add_piece(struct cutter *c, int column, int row, unsigned side)
{
	struct adv_piece *piece = &c->cel->piece[c->cel->piece_count];
	*piece = (struct adv_piece){ (uint16_t)(8 * column), (uint16_t)(8 * row), 8, 8, 0, 0 };
	for (size_t i = 0; i < ADV_SHAPES; i++) {
		uint8_t width = adv_shape_px[i][0], height = adv_shape_px[i][1];
		if (width <= side && height <= side && width * height > piece->width * piece->height &&
		    is_all_needed(c, column, row, width / 8, height / 8)) {
			piece->width = width;
			piece->height = height;
		}
	}
	for (unsigned i = 0; i < adv_piece_tiles(piece); i++)
		c->needs_piece[(unsigned)row + i / (piece->width / 8U)]
			      [(unsigned)column + i % (piece->width / 8U)] = false;
	give_tiles(c, piece);
	c->cel->piece_count++;
}

/* False if that takes too many pieces. */
static bool cover_paint(struct cutter *c, unsigned side)
{
	struct adv_cel *cel = c->cel;
	cel->piece_count = 0;
	for (int y = 0; y < cel->height; y++)
		for (int x = 0; x < cel->width; x++)
			c->needs_piece[y / 8][x / 8] |= shade_at(c, x, y) >= 0;
	for (int i = 0; i < MOST_ROWS * MOST_COLUMNS; i++) {
		if (!c->needs_piece[i / MOST_COLUMNS][i % MOST_COLUMNS])
			continue;
		if (cel->piece_count == ADV_MAX_FRAME_PIECES)
			return false;
		add_piece(c, i % MOST_COLUMNS, i / MOST_COLUMNS, side);
	}
	return true;
}

/* Smaller pieces have more to share, but each takes one of the console's sprites, so the largest that fit in
 * the room are taken. If none do, the cel has the fewest tiles that were found. */
static bool cut_sparingly(struct cutter *c, unsigned room, struct error *err)
{
	struct adv_cel best = { 0 };
	bool is_cut = false;
	for (unsigned side = 64; side >= 8 && (!is_cut || adv_cel_tiles_used(&best) > room); side /= 2) {
		if (cover_paint(c, side) &&
		    (!is_cut || adv_cel_tiles_used(c->cel) < adv_cel_tiles_used(&best))) {
			best = *c->cel;
			is_cut = true;
		}
	}
	*c->cel = best;
	return is_cut || error_set(err, "more than %d pieces", ADV_MAX_FRAME_PIECES);
}

/* ADV_SHAPES if none holds so much. */
static unsigned smallest_shape(int width, int height, unsigned room)
{
	unsigned best = ADV_SHAPES;
	for (unsigned i = 0; i < ADV_SHAPES; i++) {
		unsigned tiles = adv_shape_px[i][0] * adv_shape_px[i][1] / 64U;
		if (adv_shape_px[i][0] >= width && adv_shape_px[i][1] >= height && tiles <= room) {
			best = i;
			room = tiles;
		}
	}
	return best;
}

bool pieces_fit(struct adv_cel *cel, int32_t *x, int32_t *y, const struct tile_sheet *picture,
                struct pieces_area area, unsigned room, struct error *err)
{
	struct pieces_area paint = around_paint(picture, area);
	int width = paint.right - paint.left, height = paint.bottom - paint.top;
	if (width > PIECES_MAX_X + 1 || height > PIECES_MAX_Y + 1)
		return error_set(err, "its paint is %d x %d pixels, where %d x %d fit", width, height,
		                 PIECES_MAX_X + 1, PIECES_MAX_Y + 1);
	unsigned shape = cel->piece_count == 1 ? smallest_shape(width, height, room) : ADV_SHAPES;
	cel->width = (uint16_t)(shape < ADV_SHAPES ? adv_shape_px[shape][0] : (width + 7) / 8 * 8);
	cel->height = (uint16_t)(shape < ADV_SHAPES ? adv_shape_px[shape][1] : (height + 7) / 8 * 8);
	struct cutter c = { cel,
		            paint.left - (cel->width - width) / 2,
		            paint.top - (cel->height - height) / 2,
		            picture,
		            paint,
		            { { 0 } } };
	cel->anchor_x = (int16_t)(cel->anchor_x + *x - c.x);
	cel->anchor_y = (int16_t)(cel->anchor_y + *y - c.y);
	*x = c.x;
	*y = c.y;
	if (shape == ADV_SHAPES)
		return cut_sparingly(&c, room, err);
	cel->piece[0] =
		(struct adv_piece){ 0, 0, cel->width, cel->height, 0, cel->piece[0].flip & ADV_PIECE_TURNS };
	return true;
}
