/* The releases on record. */
#ifndef ADVANCE_TABLES_RELEASES_H
#define ADVANCE_TABLES_RELEASES_H

#include "scan/release.h"

extern const struct releases adv_releases;

/* The name of the game with that code if it is one that people mistake for ours, or NULL. */
const char *adv_related_game(const char *code);

#endif
