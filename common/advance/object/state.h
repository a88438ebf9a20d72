/* What this folder's kinds keep outside their tasks. */
#ifndef ADVANCE_OBJECT_STATE_H
#define ADVANCE_OBJECT_STATE_H

#include <stdint.h>

struct adv_objects {
	uint8_t none;
};

#endif
