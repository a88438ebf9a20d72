/* Sonic's aura, burst and sound, for another game's boost. */
#ifndef RUSH_BOOST_H
#define RUSH_BOOST_H

#include "game/boost.h"

struct boost_media *rush_lend_boost(const struct rom *rom, const struct table_map *tables, struct error *err);

#endif
