/* What the objects keep outside their tasks. */
#ifndef ADVANCE_STATE_OBJECTS_H
#define ADVANCE_STATE_OBJECTS_H

#include <stdint.h>

struct adv_objects {
	int16_t rubble_x, rubble_y; /* where on the screen the last boulder broke */
	uint8_t wamus;              /* a bit for each body of the pool that is in use */
};

#endif
