/* The table of kinds. It lies above them all, and the engine knows it only through registry.h. */
#include "advance/engine/registry.h"

#include <assert.h>

#include "base/bytes.h"

#define ACT(number, name)
#define TASK(name) extern const struct adv_kind adv_##name##_kind;
#define OBJECT(number, name) TASK(name)
#define ENEMY(number, name) TASK(name)
#define ITEM_BOX(name) TASK(name)
#include "advance/kinds.def"

#undef TASK
#define TASK(name) &adv_##name##_kind,
const struct adv_kind *const adv_registry[] = {
#include "advance/kinds.def"
};
_Static_assert(COUNT_OF(adv_registry) <= UINT16_MAX + 1, "a task holds its row in 16 bits");

enum { ENEMIES_AT = 256, BOXES_AT = 512 };

#undef TASK
#undef OBJECT
#undef ENEMY
#undef ITEM_BOX
#define TASK(name)
#define OBJECT(number, name) [number] = &adv_##name##_kind,
#define ENEMY(number, name) [ENEMIES_AT + (number)] = &adv_##name##_kind,
#define ITEM_BOX(name) [BOXES_AT] = &adv_##name##_kind,
static const struct adv_kind *const placed[BOXES_AT + 1] = {
#include "advance/kinds.def"
};

unsigned adv_registry_row(const struct adv_kind *kind)
{
	unsigned row = 0;
	while (row < COUNT_OF(adv_registry) && adv_registry[row] != kind)
		row++;
	assert(row < COUNT_OF(adv_registry) && "the kind has no row in a kinds.def");
	return row;
}

const struct adv_kind *adv_placed_kind(enum adv_list list, uint8_t number)
{
	if (list == ADV_LIST_ITEMBOXES)
		return placed[BOXES_AT];
	return placed[(list == ADV_LIST_ENEMIES ? ENEMIES_AT : 0) + number];
}
