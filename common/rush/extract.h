/* The boost's sprites as files. */
#ifndef RUSH_EXTRACT_H
#define RUSH_EXTRACT_H

#include "game/assets.h"

bool rush_extract(const struct rom *rom, const struct table_map *tables,
                  const struct extract_request *request);

#endif
