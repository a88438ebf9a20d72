/* What is laid over an act: the title card, the HUD, the pause sign, the results and the ends of a life. */
#ifndef ADVANCE_SCREEN_SCREENS_H
#define ADVANCE_SCREEN_SCREENS_H

#include <stdbool.h>
#include <stdint.h>

struct game_state;
struct game_data;

/* What the several tasks of one screen share. Times are in frames. */
struct adv_screens {
	struct {
		int16_t time;
		bool solid;    /* the fade is over */
		uint8_t level; /* the last act whose card was shown to its end */
	} card;
	struct {
		int16_t time, leaves_after;
		int32_t bonus[2];
	} results;
	struct {
		int16_t words_time, fade_time;
		bool offers_continue, accepted;
	} over;
	bool hud_tiles_due; /* its digits and face are on their way to video memory */
};

/* The picture's share of making the camera, and of each of its updates. */
void adv_scenery_start(struct game_state *g, const struct game_data *d);
void adv_scenery_scroll(struct game_state *g, const struct game_data *d, int x, int y);

/* Holds the player and the clock until it has gone, and then adds the HUD. Original: sub_80550F8. */
void adv_title_card_create(struct game_state *g, const struct game_data *d);
/* Original: CreateStageUI. */
void adv_hud_create(struct game_state *g, const struct game_data *d);
/* Plays an animation that loads background colours. Original: CreatePaletteLoaderTask. */
void adv_palette_cycle_create(struct game_state *g, unsigned anim, unsigned variant);
/* Original: CreatePauseMenu. */
void adv_pause_create(struct game_state *g, const struct game_data *d);
/* Counts the bonuses and goes on to the next act. Returns the frames that this takes.
 * Original: CreateStageResults. */
unsigned adv_results_create(struct game_state *g, const struct game_data *d, unsigned rings, uint32_t clock);
/* Original: CreateTimeOver. */
void adv_time_over_create(struct game_state *g);
/* Original: CreateGameOverScreen. */
void adv_game_over_create(struct game_state *g, const struct game_data *d, bool offers_continue);

#endif
