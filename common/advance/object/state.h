/* What this folder's kinds keep outside their tasks. */
#ifndef ADVANCE_OBJECT_STATE_H
#define ADVANCE_OBJECT_STATE_H

#include <stdint.h>

struct adv_objects {
	int16_t rubble_x, rubble_y; /* where on the screen the last boulder broke */
};

#endif
