/* What romextract writes of the title and of the special stages, as struct classic_assets has it. */
#ifndef SONIC2_LEVEL_SCREENS_H
#define SONIC2_LEVEL_SCREENS_H

#include "classic/extract/screens.h"

void s2_write_screens(struct extraction *x, const struct classic_source *source);
void s2_write_special_stage(struct extraction *x, const struct classic_source *source, unsigned number,
                            const char *folder);

#endif
