/* The game's mode: which of its screens owns the task list. A task tells the mode what has happened, and the
 * mode decides what follows, so no task needs to know another screen. The modes themselves are in mode/. */
#ifndef ADVANCE_ENGINE_MODE_H
#define ADVANCE_ENGINE_MODE_H

#include "advance/scenes.h"
#include "advance/state.h"

enum adv_mode_name {
	ADV_MODE_ACT,
	ADV_MODE_NEW_GAME, /* these three enter ADV_MODE_ACT, each in its own way */
	ADV_MODE_DEMO,
	ADV_MODE_BACK_IN_ACT,
	ADV_MODE_LANGUAGE,
	ADV_MODE_LOGOS,
	ADV_MODE_INTRO,
	ADV_MODE_TITLE,
	ADV_MODE_MENU,
	ADV_MODE_CHARACTERS,
	ADV_MODE_COURSES,
	ADV_MODE_OPTIONS,
	ADV_MODE_PLAYER_DATA,
	ADV_MODE_NAME,
	ADV_MODE_LINK_RECORDS,
	ADV_MODE_SOUND_TEST,
	ADV_MODE_TIME_ATTACK,
	ADV_MODE_BEST_TIMES,
	ADV_MODE_LOBBY,
	ADV_MODE_RECORDS,
	ADV_MODE_SPECIAL_STAGE,
	ADV_MODE_SPECIAL_RIDE,
	ADV_MODE_EMERALD,
	ADV_MODE_SPECIAL_RESULTS,
	ADV_MODE_ENDING,
	ADV_MODE_MOON_ENDING,
	ADV_MODE_CREDITS,
	ADV_MODE_EMERALD_HINT,
	ADV_MODE_COUNT
};

enum adv_event {
	ADV_EVENT_LIFE_LOST,
	ADV_EVENT_TIME_OVER_SHOWN,
	ADV_EVENT_CONTINUED, /* after a game over */
	ADV_EVENT_GIVEN_UP,  /* after a game over, or from the pause of a time attack */
	ADV_EVENT_RESULTS_SHOWN,
};

struct adv_mode {
	/* Replaces the tasks by the mode's own. */
	void (*enter)(struct game_state *g, const struct game_data *d);
	/* An act has only the first of these, and any other screen only the second. */
	void (*handle)(struct game_state *g, const struct game_data *d, enum adv_event event);
	void (*step)(struct game_state *g, const struct game_data *d);
};

/* Either may remove every task, the caller's included. The run ends on entering a mode that lacks data, or
 * without `through`, one of another scene. */
void adv_mode_enter(struct game_state *g, const struct game_data *d, enum adv_mode_name mode);
void adv_mode_report(struct game_state *g, const struct game_data *d, enum adv_event event);

static inline void adv_mode_enter_with(struct game_state *g, const struct game_data *d,
                                       enum adv_mode_name mode, unsigned argument)
{
	g->shell.argument = (uint8_t)argument;
	adv_mode_enter(g, d, mode);
}

static inline bool adv_in_act(const struct game_state *g)
{
	return g->mode == ADV_MODE_ACT;
}

enum adv_scene adv_scene_of(const struct game_state *g);
/* For an end from GAME_END_SCREEN up. */
const char *adv_mode_end_text(enum game_end end);

#endif
