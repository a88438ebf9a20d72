/* The names of the kinds of object that an act may place. */
#ifndef SONIC1_LEVEL_KINDS_H
#define SONIC1_LEVEL_KINDS_H

#include "classic/level/kinds.h"

extern const char *const s1_kind_names[CLASSIC_KINDS];

#endif
