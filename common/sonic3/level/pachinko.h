/* The wall behind the pachinko, whose tiles and colours the game makes as it runs. */
#ifndef SONIC3_LEVEL_PACHINKO_H
#define SONIC3_LEVEL_PACHINKO_H

#include "classic/level/loader.h"

/* Loads the first frame of them. */
bool s3_load_pachinko(struct classic_level *level, const struct classic_source *source, struct error *err);

#endif
