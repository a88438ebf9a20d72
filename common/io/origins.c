#include "io/origins.h"

#include <stdlib.h>
#include <string.h>

static struct origins *followed;

void origins_follow(struct origins *origins)
{
	if (followed) {
		free(followed->picture.origin);
		followed->picture = (struct origin_map){ 0 };
		for (size_t i = 0; i < followed->store_count; i++)
			followed->store[i].bytes = NULL;
	}
	followed = origins;
}

bool origins_are_followed(void)
{
	return followed;
}

size_t origins_sought(const struct old_sheet **sheets)
{
	*sheets = followed ? followed->sought : NULL;
	return followed ? followed->sought_count : 0;
}

void origins_add_store(struct origin_store store)
{
	if (!followed)
		return;
	size_t i = 0;
	while (i < followed->store_count &&
	       (followed->store[i].at != store.at || followed->store[i].decoder != store.decoder))
		i++;
	if (i == ORIGINS_MAX_STORES)
		return;
	followed->store[i] = store;
	followed->store_count += i == followed->store_count;
}

bool origins_want(const char *name)
{
	return followed && followed->wants(followed->context, name);
}

struct origin_map *origins_of_picture(size_t width, size_t height)
{
	if (!followed)
		return NULL;
	free(followed->picture.origin);
	followed->picture =
		(struct origin_map){ calloc(width * height + 1, sizeof(struct origin)), width, height };
	return followed->picture.origin ? &followed->picture : NULL;
}

void origins_hand_over(const struct image *picture)
{
	followed->take(followed->context, picture, &followed->picture);
	free(followed->picture.origin);
	followed->picture = (struct origin_map){ 0 };
}

/* 0 if there are too many. */
static uint16_t number_bank(const uint16_t colours[SHEET_BANK], unsigned row)
{
	struct origin_bank bank = { .row = row };
	memcpy(bank.colour, colours, sizeof bank.colour);
	for (size_t i = followed->bank_count; i > 0; i--)
		if (memcmp(&followed->bank[i - 1], &bank, sizeof bank) == 0)
			return (uint16_t)i;
	if (followed->bank_count == ORIGINS_MAX_BANKS)
		return 0;
	followed->bank[followed->bank_count++] = bank;
	return (uint16_t)followed->bank_count;
}

static struct origin origin_of_tile(const uint8_t *tile, uint16_t bank)
{
	for (size_t i = 0; bank && i < followed->store_count; i++) {
		uintptr_t at = (uintptr_t)tile - (uintptr_t)followed->store[i].bytes;
		if (followed->store[i].bytes && at < followed->store[i].len)
			return (struct origin){ .nibble = 2 * (uint32_t)at,
				                .store = (uint16_t)(i + 1),
				                .bank = bank };
	}
	return (struct origin){ 0 };
}

void origins_begin_frame(const struct origin_map *map, struct origin_cell cell, const uint8_t *set,
                         size_t frame, const uint16_t colours[SHEET_BANK])
{
	if (!map || !map->origin || followed->cell_count == ORIGINS_MAX_CELLS)
		return;
	followed->frame[followed->cell_count++] =
		(struct origin_frame){ (uint32_t)(set - followed->store->bytes), (uint32_t)frame };
	struct origin blank = { .bank = number_bank(colours, 0), .cell = (uint16_t)followed->cell_count };
	for (int y = cell.top; blank.bank && y < cell.top + cell.height; y++) {
		blank.y = (int16_t)((y - cell.zero.y) * cell.zero.step_y);
		for (int x = cell.left; x < cell.left + cell.width; x++) {
			blank.x = (int16_t)((x - cell.zero.x) * cell.zero.step_x);
			map->origin[(size_t)y * map->width + (size_t)x] = blank;
		}
	}
}

void origins_draw_tile(const struct origin_map *map, struct sheet_spot spot, const uint8_t *tile,
                       const uint16_t colours[SHEET_BANK], unsigned row)
{
	if (!map || !map->origin)
		return;
	struct origin first = origin_of_tile(tile, number_bank(colours, row));
	for (int i = 0; i < SHEET_TILE_PIXELS; i++) {
		size_t x = (size_t)(spot.x + i % 8 * spot.step_x), y = (size_t)(spot.y + i / 8 * spot.step_y);
		unsigned nibble = (unsigned)i ^ followed->high_half_first;
		if (x >= map->width || y >= map->height)
			continue;
		struct origin *behind = &map->origin[y * map->width + x], origin = *behind;
		origin.nibble = first.nibble + nibble;
		origin.store = first.store;
		origin.bank = first.bank;
		origin.cell = first.store ? origin.cell : 0;
		origin.value = tile[nibble / 2] >> nibble % 2 * 4 & 15;
		origin_cover(behind, origin);
	}
}
