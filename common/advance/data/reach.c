#include "advance/data/reach.h"

bool adv_reach(const struct rom *rom, const char *what, size_t at, size_t len, const uint8_t **out,
               struct error *err)
{
	size_t target;
	struct slice slice;
	if (!rom_follow(rom, what, at, &target, err) || !rom_slice(rom, what, target, len, &slice, err))
		return false;
	*out = slice.bytes;
	return true;
}

bool adv_reach_entry(const struct rom *rom, const struct table_map *tables, enum adv_table_id id,
                     size_t index, size_t len, size_t *at, struct error *err)
{
	struct slice table;
	const uint8_t *target;
	if (!adv_table_bytes(tables, rom, id, 4 * (index + 1), &table, err) ||
	    !adv_reach(rom, adv_table_name(id), tables->row[id].at + 4 * index, len, &target, err))
		return false;
	*at = (size_t)(target - rom->bytes);
	return true;
}

bool adv_entry_is_blank(const struct rom *rom, const struct table_map *tables, enum adv_table_id id,
                        size_t index)
{
	struct slice table;
	struct error unused;
	return adv_table_bytes(tables, rom, id, 4 * (index + 1), &table, &unused) &&
	       !le32(table.bytes + 4 * index);
}
