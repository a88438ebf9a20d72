/* The structure of the large tables, by which they are known even in an image that has no code. A new table
 * should need nothing here: find it through the routine that reads it. */
#ifndef ADVANCE_TABLES_SHAPES_H
#define ADVANCE_TABLES_SHAPES_H

#include "scan/row.h"

enum { ADV_SHAPE_MAX_ANIM = 2047 };

/* These allow for a little damage. */
table_test adv_fits_list_table;
table_test adv_fits_sprites;
table_test adv_fits_tilemaps;
table_test adv_fits_collision;
table_test adv_fits_firstanims;
table_test adv_fits_uigraphics;
table_test adv_fits_players;
table_test adv_fits_songs;
table_test adv_fits_sine;
table_test adv_fits_hudtexts;

/* These allow none, for places that no routine vouches for. */
table_test adv_is_whole_sprites;
table_test adv_is_whole_tilemaps;
table_test adv_is_whole_collision;
table_test adv_starts_constructors;
table_test adv_starts_list_tables;
table_test adv_starts_set_up_routines;
table_test adv_is_ui_entry;

size_t adv_measure_tilemaps(const struct rom *rom, size_t at);
size_t adv_measure_uigraphics(const struct rom *rom, size_t at);
size_t adv_measure_players(const struct rom *rom, size_t at);
size_t adv_measure_songs(const struct rom *rom, size_t at);

#endif
