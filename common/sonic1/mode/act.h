/* The steps of loading an act that the ending and the credits take too. */
#ifndef SONIC1_MODE_ACT_H
#define SONIC1_MODE_ACT_H

#include "sonic1/mode/scene.h"

/* Queues the scenery of the zone that the zone byte names, and the items. */
s1_rule s1_queue_first_art;
/* Takes away all that the last life left. */
s1_rule s1_clear_act;
/* Makes the objects that are near, runs all once, and starts what a life starts. */
s1_rule s1_start_objects;

#endif
