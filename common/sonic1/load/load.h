/* Reads all that Sonic 1's rules need from a ROM. */
#ifndef SONIC1_LOAD_LOAD_H
#define SONIC1_LOAD_LOAD_H

#include "sonic1/state/data.h"

struct game_data *s1_load(const struct rom *rom, const struct table_map *tables, struct error *err);
void s1_unload(struct game_data *d);

#endif
