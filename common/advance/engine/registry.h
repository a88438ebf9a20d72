/* The kinds of task that are built, made from the rows of kinds.def. */
#ifndef ADVANCE_ENGINE_REGISTRY_H
#define ADVANCE_ENGINE_REGISTRY_H

#include "advance/data/entities.h"
#include "advance/engine/task.h"

extern const struct adv_kind *const adv_registry[];

unsigned adv_registry_row(const struct adv_kind *kind);

/* What a number in an act's list of interactables, item boxes or enemies spawns; NULL if it is not built. */
const struct adv_kind *adv_placed_kind(enum adv_list list, uint8_t number);

#endif
