/* Each kind's function, by its number. */
#include "sonic1/engine/object.h"

s1_behaviour *const s1_behaviours[256] = {
#define KIND(name, number, function) [number] = s1_run_##function,
#include "sonic1/state/kinds.def"
#undef KIND
};
