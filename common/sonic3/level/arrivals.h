/* The bosses and the scenes with Knuckles that events start, at the places where a map shows them. */
#ifndef SONIC3_LEVEL_ARRIVALS_H
#define SONIC3_LEVEL_ARRIVALS_H

#include "classic/extract/extract.h"

/* Sonic & Knuckles numbers its objects otherwise than Sonic 3 alone, so each has its own list. */
void s3_add_arrivals(struct classic_assets *game, bool runs_knuckles);

#endif
