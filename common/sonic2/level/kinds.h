/* The names of the kinds of object that an act may place. */
#ifndef SONIC2_LEVEL_KINDS_H
#define SONIC2_LEVEL_KINDS_H

#include "classic/level/kinds.h"

extern const char *const s2_kind_names[CLASSIC_KINDS];

#endif
