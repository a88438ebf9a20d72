/* Where the original's own code and variables lie in a ROM, for the tools that run or patch that code.
 * All are bus addresses, found from how the routines call each other and what they refer to. */
#ifndef ADVANCE_ORIGINAL_LANDMARKS_H
#define ADVANCE_ORIGINAL_LANDMARKS_H

#include <stdio.h>

#include "gba/thumb.h"

struct adv_landmarks {
	/* Entries of routines. The names in the comments are SAT-R's. */
	uint32_t main;             /* AgbMain */
	uint32_t set_up_game;      /* GameInit */
	uint32_t look_for_save;    /* SaveGameExists */
	uint32_t language_screen;  /* CreateEditLanguageScreen; the logo in a release that has none */
	uint32_t logo_screen;      /* CreateSegaLogo */
	uint32_t title_screen;     /* CreateTitleScreen */
	uint32_t character_screen; /* CreateCharacterSelectionScreen */
	uint32_t new_game;         /* ApplyGameStageSettings */
	uint32_t start_act;        /* GameStageStart */
	uint32_t special_stage;    /* CreateSpecialStageIntro; 0 if not found */
	uint32_t add_task;         /* TaskCreate */
	uint32_t mix;              /* m4aSoundMain */
	uint32_t start_song;       /* m4aSongNumStart */

	/* Places inside routines: the main loop's calls in their order, and the call inside `mix`. */
	struct thumb_call read_buttons, run_tasks, await_blank, mixer;
	uint32_t first_screen_calls[3]; /* the set-up's calls of the logo and the language screen */
	uint32_t key_read;  /* where the key register is loaded into r1, in four bytes; 0 in a baked ROM */
	uint32_t game_made; /* in `new_game`, once the act is made */
	uint32_t hud_made;  /* where r0 is the HUD's new task */
	uint32_t boulder_senses; /* where a rolling boulder is about to feel for the ground; 0 if not found */
	uint32_t boss_seeded;    /* where the Egg Ball has just seeded the random numbers; 0 if not found */
	uint32_t save_programmed; /* where r1 is the record that a sector is about to get; 0 if not found */
	uint32_t booster_steps;   /* where r0 is the task of a booster that begins its step; 0 if not found */
	uint32_t leon_made;       /* where r0 is a Leon's new task; 0 if not found */
	uint32_t
		bridge_begun; /* where r0 is the offset of the Egg Snake's bridge in memory; 0 if not found */
	uint32_t blank_spin;  /* the branch of the loop that waits for the vertical blank to end */

	/* Variables, and the table of start positions. */
	uint32_t engine_flags, stage_flags, copies_pending, task_list, act_task, held_buttons;
	uint32_t player, follower, has_follower, camera;
	uint32_t level, character, game_mode, rings, lives, score, continues, clock, rng;
	uint32_t save, starts;
	uint32_t swap_offset; /* of the save's button swap; the settings before it differ between releases */
};

/* Offsets that every release shares. */
enum {
	ADV_PLAYER_CHECKPOINT = 0x48, /* x and y */
	ADV_SAVE_ACTS_CLEARED = 0x08, /* 16 bits for each character */
	ADV_ACTS_TO_THE_MOON = 13,
	ADV_SAVE_DIFFICULTY = 0x18,
	ADV_SAVE_LANGUAGE = 0x19, /* one byte or two; then the time limit's switch, then the button swap */
	ADV_LANGUAGE_ENGLISH = 1,
};

/* The save's switch that lifts the time limit, and its emeralds, a bit each. */
static inline uint32_t adv_save_time_limit(const struct adv_landmarks *m)
{
	return m->save + m->swap_offset - 1;
}

static inline uint32_t adv_save_emeralds(const struct adv_landmarks *m)
{
	return m->save + m->swap_offset + 1;
}

bool adv_landmarks_find(struct adv_landmarks *marks, const struct rom *rom, struct error *err);
/* Prints those that are of use with onsoku-ref -w, one a line. */
void adv_landmarks_list(const struct adv_landmarks *marks, FILE *out);

#endif
