/* The way from power-on to where a run begins, as steps that an emulator or a baked ROM carries out. */
#ifndef SONIC1_ORIGINAL_ENTRY_H
#define SONIC1_ORIGINAL_ENTRY_H

#include "game/setup.h"

/* The game's own numbers for a run's act. `act` is a special stage's number, from 0. */
struct s1_entry_level {
	bool is_special;
	unsigned zone, act;
};
struct s1_entry_level s1_entry_level(const struct run_setup *setup);
/* The name of the act with these zone and act bytes. */
const char *s1_entry_act_name(uint32_t level);

/* Each step is taken while the game waits for a vertical interrupt. */
struct s1_entry_step {
	enum s1_entry_action {
		S1_ENTRY_WRITE,       /* `value` to `address`, in `count` bytes */
		S1_ENTRY_HOLD,        /* the buttons `value`, for `count` frames */
		S1_ENTRY_AWAIT_TITLE, /* with no buttons, until the title's main loop waits */
	} action;
	uint32_t address, value, count;
};

enum { S1_TITLE_MODE = 0x04, S1_TITLE_JOB = 0x04 }; /* what the game has set when that loop waits */

struct s1_entry {
	struct s1_entry_step step[28];
	size_t count;
};

/* After these steps the game waits for the interrupt of frame 1. */
struct s1_entry s1_entry_plan(const struct run_setup *setup);

#endif
