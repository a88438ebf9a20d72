/* Following a ROM's pointers, for the loaders. */
#ifndef ADVANCE_DATA_REACH_H
#define ADVANCE_DATA_REACH_H

#include "advance/tables/tables.h"

/* The `len` bytes that the pointer stored at `at` leads to. */
bool adv_reach(const struct rom *rom, const char *what, size_t at, size_t len, const uint8_t **out,
               struct error *err);

/* The `len` bytes that entry `index` of a table of pointers leads to. */
bool adv_reach_entry(const struct rom *rom, const struct table_map *tables, enum adv_table_id id,
                     size_t index, size_t len, size_t *at, struct error *err);

/* Whether that entry is a null pointer. */
bool adv_entry_is_blank(const struct rom *rom, const struct table_map *tables, enum adv_table_id id,
                        size_t index);

#endif
