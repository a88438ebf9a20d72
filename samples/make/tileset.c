#include "tileset.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/bytes.h"

enum { SHEET_COLUMNS = 32, PIXELS = TILE * TILE };

static int difference(int a, int b)
{
	int sum = 0;
	for (int i = 0; i < 3; i++) {
		int apart = palette_colour(SCENERY_ROW, a)[i] - palette_colour(SCENERY_ROW, b)[i];
		sum += apart * apart;
	}
	return sum;
}

/* Returns how much was lost. */
static int move_to_bank(uint8_t pixels[PIXELS], int bank)
{
	int loss = 0;
	for (int i = 0; i < PIXELS; i++) {
		if (!pixels[i])
			continue;
		int best = bank * ROW_COLOURS + 1;
		for (int other = best + 1; other % ROW_COLOURS; other++)
			if (difference(pixels[i], other) < difference(pixels[i], best))
				best = other;
		loss += difference(pixels[i], best);
		pixels[i] = (uint8_t)best;
	}
	return loss;
}

static unsigned banks_of(const struct tile *tile)
{
	unsigned banks = 0;
	for (int y = 0; y < TILE; y++)
		for (int x = 0; x < TILE; x++)
			banks |= (unsigned)(tile->pixel[y][x] != 0) << tile->pixel[y][x] / ROW_COLOURS;
	return banks;
}

static void keep_to_one_bank(struct tile *tile)
{
	unsigned banks = banks_of(tile);
	if ((banks & (banks - 1)) == 0)
		return;
	const struct tile mixed = *tile;
	int least = INT_MAX;
	for (int bank = 0; bank < 16; bank++) {
		uint8_t pixels[PIXELS];
		memcpy(pixels, mixed.pixel, PIXELS);
		int loss = banks >> bank & 1 ? move_to_bank(pixels, bank) : INT_MAX;
		if (loss < least) {
			least = loss;
			memcpy(tile->pixel, pixels, PIXELS);
		}
	}
}

struct tile tile_cut(const struct plane *plane, int x, int y)
{
	static const uint8_t nothing[TILE];
	struct tile tile = { 0 };
	for (int row = 0; row < TILE; row++) {
		memcpy(tile.pixel[row], canvas_at(&plane->picture, x * TILE, y * TILE + row), TILE);
		const uint8_t *matter =
			plane->matter.pixels ? canvas_at(&plane->matter, x * TILE, y * TILE + row) : nothing;
		if (!memcmp(matter, nothing, TILE))
			continue;
		tile.angle = *canvas_at(&plane->angles, x, y);
		for (int i = 0; i < TILE; i++) {
			tile.solid[row] |= (uint8_t)((matter[i] != AIR) << i);
			tile.is_ledge |= matter[i] == LEDGE;
		}
	}
	keep_to_one_bank(&tile);
	return tile;
}

static struct tile flipped(const struct tile *tile, unsigned flips)
{
	int mirror = flips & ADV_CELL_FLIP_X ? TILE - 1 : 0;
	int upset = flips & ADV_CELL_FLIP_Y ? TILE - 1 : 0;
	struct tile result = { .is_ledge = tile->is_ledge };
	bool solid = false;
	for (int y = 0; y < TILE; y++) {
		solid |= tile->solid[y];
		for (int x = 0; x < TILE; x++) {
			result.pixel[y][x] = tile->pixel[y ^ upset][x ^ mirror];
			result.solid[y] |= (uint8_t)((tile->solid[y ^ upset] >> (x ^ mirror) & 1) << x);
		}
	}
	int angle = mirror ? -tile->angle : tile->angle;
	if (solid)
		result.angle = tile->angle == NO_ANGLE ? NO_ANGLE : (uint8_t)(upset ? 128 - angle : angle);
	return result;
}

static size_t slot_of(const struct tileset *set, const struct tile *tile)
{
	size_t slot = crc32(0, (const uint8_t *)tile, sizeof *tile) % TILE_SLOTS;
	while (set->slot[slot].used && memcmp(&set->slot[slot].tile, tile, sizeof *tile) != 0)
		slot = (slot + 1) % TILE_SLOTS;
	return slot;
}

uint16_t tileset_cell(struct tileset *set, const struct tile *tile)
{
	size_t found = slot_of(set, tile);
	if (set->slot[found].used)
		return set->slot[found].cell;
	if (set->count == (int)COUNT_OF(set->tile))
		script_fail("there are far more than %d tiles", ADV_MAX_TILES);
	unsigned bank = 0;
	while (banks_of(tile) >> bank > 1)
		bank++;
	for (unsigned flips = 0; flips <= (ADV_CELL_FLIP_X | ADV_CELL_FLIP_Y); flips += ADV_CELL_FLIP_X) {
		struct tile image = flipped(tile, flips);
		size_t slot = slot_of(set, &image);
		if (set->slot[slot].used)
			continue;
		set->slot[slot].tile = image;
		set->slot[slot].cell =
			(uint16_t)((set->count & ADV_CELL_TILE) | flips | bank << ADV_CELL_BANK_SHIFT);
		set->slot[slot].used = true;
	}
	set->tile[set->count++] = *tile;
	return set->slot[found].cell;
}

void tileset_save(const struct tileset *set, const char *path)
{
	struct canvas sheet =
		canvas_new(SHEET_COLUMNS * TILE, (set->count + SHEET_COLUMNS - 1) / SHEET_COLUMNS * TILE);
	for (int i = 0; i < set->count; i++)
		for (int y = 0; y < TILE; y++)
			memcpy(canvas_at(&sheet, i % SHEET_COLUMNS * TILE, i / SHEET_COLUMNS * TILE + y),
			       set->tile[i].pixel[y], TILE);
	canvas_save(&sheet, path, SCENERY_ROW, 16);
	free(sheet.pixels);
}

/* How much of a column or row is solid: positive from its far end, negative from its near end. */
static int filling(const struct tile *tile, int line, bool is_row)
{
	int first = TILE;
	int last = -1;
	for (int i = 0; i < TILE; i++) {
		if (is_row ? tile->solid[line] >> i & 1 : tile->solid[i] >> line & 1) {
			first = first < i ? first : i;
			last = i;
		}
	}
	return first == 0 && last < TILE - 1 ? -(last + 1) : TILE - first;
}

void tileset_write_collision(const struct tileset *set, FILE *out)
{
	static const uint8_t nothing[TILE];
	for (int i = 0; i < set->count; i++) {
		const struct tile *tile = &set->tile[i];
		if (!memcmp(tile->solid, nothing, TILE))
			continue;
		fprintf(out, "%d %d %d", i, tile->angle, tile->is_ledge);
		for (int line = 0; line < 2 * TILE; line++)
			fprintf(out, " %d", filling(tile, line % TILE, line >= TILE));
		fputc('\n', out);
	}
}
