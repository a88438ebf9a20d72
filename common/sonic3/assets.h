/* What romextract writes for this game. */
#ifndef SONIC3_ASSETS_H
#define SONIC3_ASSETS_H

#include "classic/extract/extract.h"

extern const struct classic_assets s3_classic_assets;
extern const struct game_assets s3_assets;

#endif
