/* The demos are lists of buttons, each with one less than the frames for which they are held. */
#ifndef SONIC1_MODE_DEMO_H
#define SONIC1_MODE_DEMO_H

#include "sonic1/mode/scene.h"

/* Goes to the start of the list, and sets the countdown to the demo's length. */
s1_rule s1_rewind_demo;
/* During a demo, puts its buttons in place of the controller's. */
s1_rule s1_play_demo;

#endif
