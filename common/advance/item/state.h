/* What this folder's kinds keep outside their tasks. */
#ifndef ADVANCE_ITEM_STATE_H
#define ADVANCE_ITEM_STATE_H

#include <stdint.h>

struct adv_items {
	uint8_t none;
};

#endif
