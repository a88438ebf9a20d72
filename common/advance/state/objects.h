/* What the objects keep outside their tasks. */
#ifndef ADVANCE_STATE_OBJECTS_H
#define ADVANCE_STATE_OBJECTS_H

#include "advance/state/wamu.h"

struct adv_objects {
	int16_t rubble_x, rubble_y; /* where on the screen the last boulder broke */
	struct adv_wamu_body wamu[ADV_MAX_WAMUS];
};

#endif
