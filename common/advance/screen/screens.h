/* What is laid over an act: the title card, the HUD, the pause sign, the results and the ends of a life. */
#ifndef ADVANCE_SCREEN_SCREENS_H
#define ADVANCE_SCREEN_SCREENS_H

#include "advance/state.h"

/* Holds the player and the clock until it has gone, and then adds the HUD. Original: sub_80550F8. */
void adv_title_card_create(struct game_state *g, const struct game_data *d);
/* Original: CreateStageUI. */
void adv_hud_create(struct game_state *g, const struct game_data *d);
void adv_hud_load_fonts(struct game_state *g, const struct game_data *d);
/* Original: CreatePauseMenu. */
void adv_pause_create(struct game_state *g, const struct game_data *d);
/* Counts the bonuses and goes on to the next act. Returns the frames that this takes.
 * Original: CreateStageResults. */
unsigned adv_results_create(struct game_state *g, const struct game_data *d, unsigned rings, uint32_t clock);
/* In their place in a time attack. */
void adv_attack_results_create(struct game_state *g, const struct game_data *d, uint32_t clock);
/* Original: CreateTimeOver. */
void adv_time_over_create(struct game_state *g);
/* Original: CreateGameOverScreen. */
void adv_game_over_create(struct game_state *g, const struct game_data *d, bool offers_continue);

#endif
