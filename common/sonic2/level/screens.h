/* What romextract writes of the title and the other screens, as struct classic_assets has it. */
#ifndef SONIC2_LEVEL_SCREENS_H
#define SONIC2_LEVEL_SCREENS_H

#include "classic/extract/screens.h"

void s2_write_screens(struct extraction *x, const struct classic_source *source);

#endif
