/* What romextract writes for this game. */
#ifndef SONIC2_ASSETS_H
#define SONIC2_ASSETS_H

#include "classic/extract/extract.h"

extern const struct classic_assets s2_classic_assets;
extern const struct game_assets s2_assets;

#endif
