/* Writes a ROM's contents as files. See romextract(1) and onsoku-folder(5). */
#ifndef ADVANCE_EXTRACT_EXTRACT_H
#define ADVANCE_EXTRACT_EXTRACT_H

#include "advance/tables/tables.h"
#include "game/assets.h"

/* As struct game_assets has it. */
bool adv_extract(const struct rom *rom, const struct table_map *tables,
                 const struct extract_request *request);

#endif
