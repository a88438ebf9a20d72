/* The state of what is laid over an act. */
#ifndef ADVANCE_STATE_SCREENS_H
#define ADVANCE_STATE_SCREENS_H

#include <stdbool.h>
#include <stdint.h>

/* What the several tasks of one screen share. Times are in frames. */
struct adv_screens {
	struct {
		int16_t time;
		bool solid;          /* the fade is over */
		bool leaves_effects; /* the act fades itself in */
		uint8_t level;       /* the last act whose card was shown to its end */
	} card;
	struct {
		int16_t time, leaves_after;
		int32_t bonus[2];
	} results;
	struct {
		int16_t words_time, fade_time;
		bool offers_continue, accepted;
	} over;
};

#endif
