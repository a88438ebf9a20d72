#include "placeholder.h"

#include "base/bytes.h"
#include "base/fixed.h"

enum { CLEAR, OUTLINE, FIRST_FILL, FILLS = ROW_COLOURS - FIRST_FILL };
enum { CUT_CORNER = 3 }; /* pixels of the top left corner that stay clear */

/* From the smallest to the largest. */
static const struct sprite_size sizes[] = {
	{ 8, 8 },   { 16, 8 },  { 8, 16 },  { 16, 16 }, { 32, 8 },  { 8, 32 },
	{ 32, 16 }, { 16, 32 }, { 32, 32 }, { 64, 32 }, { 32, 64 }, { 64, 64 },
};

static int overlap(struct sprite_size a, struct sprite_size b)
{
	return min32(a.width, b.width) * min32(a.height, b.height);
}

struct sprite_size placeholder_size(struct sprite_size wanted, int tiles)
{
	struct sprite_size best = sizes[0];
	for (size_t i = 1; i < COUNT_OF(sizes); i++) {
		bool fits = sizes[i].width * sizes[i].height <= tiles * TILE * TILE;
		if (fits && overlap(sizes[i], wanted) > overlap(best, wanted))
			best = sizes[i];
	}
	return best;
}

static int colour_at(const struct canvas *canvas, int x, int y, int seed)
{
	if (x + y < CUT_CORNER)
		return CLEAR;
	if (x == 0 || y == 0 || x == canvas->width - 1 || y == canvas->height - 1)
		return OUTLINE;
	/* Each tile has a dash, whose colour and row tell it from its neighbours. */
	int tile = y / TILE * (canvas->width / TILE) + x / TILE;
	bool on_dash = y % TILE == 2 + (tile + seed) / FILLS % 4 && x % TILE >= 2 && x % TILE <= 4;
	return FIRST_FILL + (seed + (on_dash ? 1 + tile % (FILLS - 1) : 0)) % FILLS;
}

void placeholder_paint(struct canvas *canvas, int seed)
{
	for (int y = 0; y < canvas->height; y++)
		for (int x = 0; x < canvas->width; x++)
			*canvas_at(canvas, x, y) = (uint8_t)colour_at(canvas, x, y, seed);
}
