/* What a level places on its map: four lists, each sorted into square regions. */
#ifndef ADVANCE_DATA_ENTITIES_H
#define ADVANCE_DATA_ENTITIES_H

#include "advance/tables/tables.h"

/* In the order of their tables. */
enum adv_list {
	ADV_LIST_RINGS,
	ADV_LIST_INTERACTABLES,
	ADV_LIST_ITEMBOXES,
	ADV_LIST_ENEMIES,
	ADV_LIST_COUNT
};

enum {
	ADV_REGION_PX = 256,
	ADV_MAX_REGIONS = 256,   /* along a side */
	ADV_MAX_ENTITIES = 2048, /* in one list; the original's longest has 549 */
	ADV_INTERACTABLE_KINDS = 116,
	ADV_ITEMBOX_KINDS = 11,
	ADV_ENEMY_KINDS = 32,
};

/* Unpacked, a list is its size, the grid's width and height, an offset for each region, then the records. */
enum { ADV_LIST_GRID_AT = 12, ADV_LIST_OFFSET_BIAS = 4, ADV_LIST_END_OF_REGION = 0xFF };

struct adv_entity {
	int32_t x, y;   /* pixels: region * 256 + cell * 8 */
	uint16_t index; /* within its list */
	uint16_t region_x, region_y;
	uint8_t cell_x, cell_y; /* the bytes as stored, 8 pixels each */
	uint8_t id;             /* its place within its region */
	uint8_t kind;           /* below its list's count of kinds; 0 for a ring */
	uint8_t data[4];        /* zeros for rings and item boxes */
};

struct adv_region {
	uint16_t first, count;
};

struct adv_entities {
	struct adv_entity *entity; /* region by region, row by row, in the ROM's order */
	size_t count;
	struct adv_region *region; /* regions_x * regions_y, row by row */
	uint16_t regions_x, regions_y;
	size_t at, packed_size; /* the run-length data in the ROM */
};

bool adv_entities_load(struct adv_entities *list, const struct rom *rom, const struct table_map *tables,
                       enum adv_list which, unsigned level, struct error *err);
void adv_entities_free(struct adv_entities *list);

enum adv_table_id adv_list_table(enum adv_list which);
unsigned adv_list_kinds(enum adv_list which);
/* Bytes of one record in the ROM: x, y, then the kind and the data if the list has them. */
unsigned adv_list_record_size(enum adv_list which);

/* A byte of `data` as people read it: in nearly every kind the first two are offsets, and the others sizes.
 */
static inline int adv_entity_value(const struct adv_entity *e, unsigned index)
{
	return index < 2 ? (int8_t)e->data[index] : e->data[index];
}

/* The regions that cover this many pixels. */
static inline int adv_regions_across(int px)
{
	return (px + ADV_REGION_PX - 1) / ADV_REGION_PX;
}

/* Empty outside the list's grid, which may differ from another list's. */
static inline struct adv_region adv_region_at(const struct adv_entities *list, unsigned x, unsigned y)
{
	if (x >= list->regions_x || y >= list->regions_y)
		return (struct adv_region){ 0 };
	return list->region[y * list->regions_x + x];
}

#endif
