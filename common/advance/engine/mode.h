/* The game's mode: which of its screens owns the task list. A task tells the mode what has happened, and the
 * mode decides what follows, so no task needs to know another screen. The modes themselves are in mode/. */
#ifndef ADVANCE_ENGINE_MODE_H
#define ADVANCE_ENGINE_MODE_H

#include "advance/state.h"

enum adv_mode_name {
	ADV_MODE_ACT,
	ADV_MODE_TITLE,
	ADV_MODE_MENU,
	ADV_MODE_SPECIAL_STAGE,
	ADV_MODE_ENDING,
	ADV_MODE_COUNT
};

enum adv_event {
	ADV_EVENT_LIFE_LOST,
	ADV_EVENT_TIME_OVER_SHOWN,
	ADV_EVENT_CONTINUED, /* after a game over */
	ADV_EVENT_RESULTS_SHOWN,
};

struct adv_mode {
	/* Replaces the tasks by the mode's own. */
	void (*enter)(struct game_state *g, const struct game_data *d);
	void (*handle)(struct game_state *g, const struct game_data *d, enum adv_event event);
};

/* Either may remove every task, the caller's included. Entering a mode that is not built ends the run. */
void adv_mode_enter(struct game_state *g, const struct game_data *d, enum adv_mode_name mode);
void adv_mode_report(struct game_state *g, const struct game_data *d, enum adv_event event);

#endif
