/* The names of the kinds of object that an act may place. */
#ifndef SONIC3_LEVEL_KINDS_H
#define SONIC3_LEVEL_KINDS_H

#include "classic/level/kinds.h"

/* Sonic 3 alone has one table of objects. Sonic & Knuckles has one for Sonic 3's zones and Flying Battery,
 * and one for its later zones. A kind of one zone starts with the usual letters for that zone. */
extern const char *const s3_alone_kind_names[CLASSIC_KINDS];
extern const char *const s3_early_kind_names[CLASSIC_KINDS];
extern const char *const s3_late_kind_names[CLASSIC_KINDS];

#endif
