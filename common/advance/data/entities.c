#include "advance/data/entities.h"

#include <stdlib.h>
#include <string.h>

#include "advance/data/reach.h"
#include "gba/runlength.h"

enum { MAX_UNPACKED = 256 * 1024 /* all of work RAM */ };

static const struct {
	enum adv_table_id table;
	unsigned record_size, kinds;
} lists[ADV_LIST_COUNT] = {
	[ADV_LIST_RINGS] = { ADV_TABLE_RINGS, 2, 1 },
	[ADV_LIST_INTERACTABLES] = { ADV_TABLE_INTERACTABLES, 7, ADV_INTERACTABLE_KINDS },
	[ADV_LIST_ITEMBOXES] = { ADV_TABLE_ITEMBOXES, 3, ADV_ITEMBOX_KINDS },
	[ADV_LIST_ENEMIES] = { ADV_TABLE_ENEMIES, 7, ADV_ENEMY_KINDS },
};

enum adv_table_id adv_list_table(enum adv_list which)
{
	return lists[which].table;
}

unsigned adv_list_kinds(enum adv_list which)
{
	return lists[which].kinds;
}

unsigned adv_list_record_size(enum adv_list which)
{
	return lists[which].record_size;
}

static bool read_region(struct adv_entities *list, enum adv_list which, struct slice plain, size_t number,
                        struct error *err)
{
	struct adv_region *region = &list->region[number];
	region->first = (uint16_t)list->count;
	size_t at = le32(plain.bytes + ADV_LIST_GRID_AT + 4 * number);
	if (!at)
		return true;
	size_t size = lists[which].record_size;
	for (at += ADV_LIST_OFFSET_BIAS; at >= plain.len || plain.bytes[at] != ADV_LIST_END_OF_REGION;
	     at += size) {
		if (at >= plain.len || size > plain.len - at)
			return error_set(err, "region %zu runs past the list's end", number);
		if (list->count == ADV_MAX_ENTITIES)
			return error_set(err, "more than %d entries", ADV_MAX_ENTITIES);
		uint8_t record[7] = { 0 };
		memcpy(record, plain.bytes + at, size);
		struct adv_entity e = {
			.index = (uint16_t)list->count,
			.region_x = (uint16_t)(number % list->regions_x),
			.region_y = (uint16_t)(number / list->regions_x),
			.cell_x = record[0],
			.cell_y = record[1],
			.id = (uint8_t)region->count++,
			.kind = record[2],
			.data = { record[3], record[4], record[5], record[6] },
		};
		e.x = e.region_x * ADV_REGION_PX + e.cell_x * 8;
		e.y = e.region_y * ADV_REGION_PX + e.cell_y * 8;
		if (e.kind >= lists[which].kinds)
			return error_set(err, "the one at (%d, %d) is of kind %u, but the last kind is %u",
			                 e.x, e.y, e.kind, lists[which].kinds - 1);
		list->entity[list->count++] = e;
	}
	return true;
}

static bool read_list(struct adv_entities *list, enum adv_list which, struct slice plain, struct error *err)
{
	uint32_t across = le32(plain.bytes + 4);
	uint32_t down = le32(plain.bytes + 8);
	size_t regions = (size_t)across * down;
	if (!across || !down || across > ADV_MAX_REGIONS || down > ADV_MAX_REGIONS ||
	    ADV_LIST_GRID_AT + 4 * regions > plain.len)
		return error_set(err, "a grid of %u x %u regions is out of range", across, down);
	list->regions_x = (uint16_t)across;
	list->regions_y = (uint16_t)down;
	list->region = calloc(regions, sizeof *list->region);
	list->entity = malloc(ADV_MAX_ENTITIES * sizeof *list->entity);
	if (!list->region || !list->entity)
		return error_from_errno(err);
	for (size_t i = 0; i < regions; i++)
		if (!read_region(list, which, plain, i, err))
			return false;
	struct adv_entity *fitted = realloc(list->entity, (list->count + 1) * sizeof *fitted);
	if (fitted)
		list->entity = fitted;
	return true;
}

static bool unpack_list(struct adv_entities *list, const struct rom *rom, enum adv_list which,
                        struct error *err)
{
	struct slice packed = { rom->bytes + list->at, rom->size - list->at };
	size_t size;
	if (!runlength_size(packed, &size, err))
		return false;
	if (size < ADV_LIST_GRID_AT || size > MAX_UNPACKED)
		return error_set(err, "an unpacked size of %zu bytes is out of range", size);
	uint8_t *plain = malloc(size);
	if (!plain)
		return error_from_errno(err);
	bool ok = runlength_unpack(packed, plain, &list->packed_size, err) &&
	          read_list(list, which, (struct slice){ plain, size }, err);
	free(plain);
	return ok;
}

bool adv_entities_load(struct adv_entities *list, const struct rom *rom, const struct table_map *tables,
                       enum adv_list which, unsigned level, struct error *err)
{
	*list = (struct adv_entities){ 0 };
	if (!adv_reach_entry(rom, tables, lists[which].table, level, 4, &list->at, err))
		return false;
	if (unpack_list(list, rom, which, err))
		return true;
	error_prefix(err, "%s at 0x%06zX", adv_table_name(lists[which].table), list->at);
	adv_entities_free(list);
	return false;
}

void adv_entities_free(struct adv_entities *list)
{
	free(list->entity);
	free(list->region);
	*list = (struct adv_entities){ 0 };
}
