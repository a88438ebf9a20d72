/* What the picture needs of Secret Base's two searchlights. */
#ifndef ADVANCE_STATE_SPOTLIGHTS_H
#define ADVANCE_STATE_SPOTLIGHTS_H

#include <stdbool.h>
#include <stdint.h>

enum { ADV_BEAMS = 2 };

struct adv_spotlights {
	bool on;
	/* Each beam's angle when it was last on the screen, for each value of `line_list`. */
	uint16_t angle[ADV_BEAMS][2];
};

#endif
