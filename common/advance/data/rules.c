#include "advance/data/rules.h"

#include <string.h>

enum { ANIMAL_BYTES = 16, BOLT_BYTES = 4 };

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

bool adv_rules_load(struct adv_rules *rules, const struct rom *rom, const struct table_map *tables,
                    struct error *err)
{
	int16_t loops[2][ADV_LEVEL_COUNT][2]; /* points and then distances, as x and y; no act loops in y */
	const struct {
		enum adv_table_id id;
		void *to;
		size_t size;
	} copies[] = {
		{ ADV_TABLE_SINE, rules->sine, sizeof rules->sine },
		{ ADV_TABLE_SPINDASH, rules->spin_dash, ADV_SPIN_DASH_SPEEDS_BY_HAND * sizeof(int16_t) },
		{ ADV_TABLE_ANIMSTATES, rules->pose, sizeof rules->pose },
		{ ADV_TABLE_FIRSTANIMS, rules->first_anim, sizeof rules->first_anim },
		{ ADV_TABLE_LOOPS, loops, sizeof loops },
		{ ADV_TABLE_LEVELSONGS, rules->song, sizeof rules->song },
		{ ADV_TABLE_PLATFORMANIMS, rules->platform_anim, sizeof rules->platform_anim },
		{ ADV_TABLE_CRUMBLEANIMS, rules->crumble_anim, sizeof rules->crumble_anim },
		{ ADV_TABLE_BOUNCEANIMS, rules->bounce_anim, sizeof rules->bounce_anim },
	};
	for (size_t i = 0; i < COUNT_OF(copies); i++)
		if (!copy_halfwords(copies[i].to, copies[i].size, rom, tables, copies[i].id, err))
			return false;
	for (size_t i = ADV_SPIN_DASH_SPEEDS_BY_HAND; i < ADV_SPIN_DASH_SPEEDS; i++) {
		size_t at = tables->row[ADV_TABLE_SPINDASH].at + 2 * i;
		rules->spin_dash[i] = (int16_t)(at + 2 <= rom->size ? le16(rom->bytes + at) : 0);
	}
	for (int level = 0; level < ADV_LEVEL_COUNT; level++)
		rules->loop[level] = (struct adv_loop){ loops[0][level][0], loops[1][level][0] };

	return adv_table_bytes(tables, rom, ADV_TABLE_ANIMALS, (size_t)ADV_ANIMAL_ROWS * ANIMAL_BYTES,
	                       &rules->animals, err) &&
	       adv_table_bytes(tables, rom, ADV_TABLE_CAPSULEANIMALS, ADV_CAPSULE_ANIMALS * sizeof(uint16_t),
	                       &rules->capsule_animals, err) &&
	       adv_table_bytes(tables, rom, ADV_TABLE_BOLTS, (size_t)ADV_BOLT_ROWS * BOLT_BYTES,
	                       &rules->bolts, err);
}
