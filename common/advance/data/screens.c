#include "advance/data/screens.h"

#include <stdlib.h>

#include "gba/codec/codec.h"

/* The four streams follow each other on word boundaries, with the last two exchanged. */
static void load_demos(struct adv_screen_data *data, const uint8_t *table)
{
	static const uint8_t order[ADV_DEMOS] = { 0, 1, 3, 2 };
	size_t size = adv_table_row(ADV_TABLE_DEMOS)->count, at = 0;
	for (int i = 0; i < ADV_DEMOS; i++) {
		struct decoded got;
		struct error ignored;
		while (at < size && table[at] == 0)
			at += 4;
		if (at >= size || !lz77_decode((struct slice){ table + at, size - at }, data->demo[order[i]],
		                               sizeof data->demo[0], &got, &ignored))
			return;
		data->has_demo[order[i]] = true;
		at += (got.used + 3) / 4 * 4;
	}
}

static bool find_layouts(struct adv_screen_data *data, const uint8_t *table)
{
	enum { KIND = 8 };
	static const uint16_t starts[ADV_SPECIAL_STAGES + 1] = { 0x224,  0xA88,  0x15F8, 0x21D4,
		                                                 0x2E28, 0x3C80, 0x494C, 0x5870 };
	for (int i = 0; i < ADV_SPECIAL_STAGES; i++) {
		size_t at = starts[i];
		while (at < starts[i + 1] && le16(table + at + KIND) != ADV_SPECIAL_GOAL)
			at += ADV_SPECIAL_ROW_SIZE;
		if (at >= starts[i + 1])
			return false;
		data->layout[i] = table + starts[i];
	}
	return true;
}

struct adv_screen_data *adv_screen_data_load(const struct rom *rom, const struct table_map *tables,
                                             const struct adv_rules *rules)
{
	struct adv_screen_data *data = calloc(1, sizeof *data);
	if (!data)
		return NULL;
	for (unsigned i = 0; i < COUNT_OF(data->backdrop); i++) {
		struct error ignored;
		if (!adv_tilemap_load(&data->backdrop[i], rom, tables, ADV_BACKDROP_SPACE + i, &ignored))
			data->backdrop[i] = (struct adv_tilemap){ 0 };
	}
	if (rules->table[ADV_TABLE_DEMOS])
		load_demos(data, rules->table[ADV_TABLE_DEMOS]);
	data->has_special_stages =
		rules->table[ADV_TABLE_SPECIAL] && find_layouts(data, rules->table[ADV_TABLE_SPECIAL]);
	return data;
}
