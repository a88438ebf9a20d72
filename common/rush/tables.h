/* The files that we read. Each is a row of the table map, whose count is its size in bytes. */
#ifndef RUSH_TABLES_H
#define RUSH_TABLES_H

#include "game/tables.h"

enum rush_table { RUSH_TABLE_BOOST_SPRITES, RUSH_TABLE_SOUNDS, RUSH_TABLE_COUNT };

extern const struct game_tables rush_tables;

bool rush_recognises(const struct rom *rom, const struct table_map *tables, struct error *err);

const char *rush_file_name(enum rush_table id);
/* A failure's message names the file. */
bool rush_file(const struct rom *rom, const struct table_map *tables, enum rush_table id, struct slice *file,
               struct error *err);

#endif
