#include "advance/data/rules.h"

#include <string.h>

static bool copy_halfwords(void *to, size_t size, const struct rom *rom, const struct table_map *tables,
                           enum adv_table_id id, struct error *err)
{
	struct slice table;
	if (!adv_table_bytes(tables, rom, id, size, &table, err))
		return false;
	for (size_t at = 0; at < size; at += 2) {
		uint16_t value = le16(table.bytes + at);
		memcpy((uint8_t *)to + at, &value, sizeof value);
	}
	return true;
}

static bool reach_plain_tables(struct adv_rules *rules, const struct rom *rom, const struct table_map *tables,
                               struct error *err)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table_row *row = adv_table_row(id);
		struct slice table = { 0 };
		if (row->plain.width && tables->row[id].how &&
		    !adv_table_bytes(tables, rom, id, row->entry_size * row->count, &table, err))
			return false;
		rules->table[id] = table.bytes;
	}
	return true;
}

static void copy_spin_dash(struct adv_rules *rules, const struct rom *rom, const struct table *table)
{
	for (size_t i = 0; i < ADV_SPIN_DASH_SPEEDS; i++) {
		size_t at = table->at + 2 * i;
		rules->spin_dash[i] =
			(int16_t)(table->how && rom_holds(rom, at, 2) ? le16(rom->bytes + at) : 0);
	}
}

bool adv_rules_load(struct adv_rules *rules, const struct rom *rom, const struct table_map *tables,
                    struct error *err)
{
	copy_spin_dash(rules, rom, &tables->row[ADV_TABLE_SPINDASH]);
	return copy_halfwords(rules->sine, sizeof rules->sine, rom, tables, ADV_TABLE_SINE, err) &&
	       copy_halfwords(rules->pose, sizeof rules->pose, rom, tables, ADV_TABLE_ANIMSTATES, err) &&
	       copy_halfwords(rules->first_anim, sizeof rules->first_anim, rom, tables, ADV_TABLE_FIRSTANIMS,
	                      err) &&
	       reach_plain_tables(rules, rom, tables, err);
}
