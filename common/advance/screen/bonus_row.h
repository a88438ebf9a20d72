/* The two rows of the results, each a label and a number whose glyphs unfold one after another. */
#ifndef ADVANCE_SCREEN_BONUS_ROW_H
#define ADVANCE_SCREEN_BONUS_ROW_H

#include "advance/screen/text.h"

enum adv_bonus { ADV_BONUS_RINGS, ADV_BONUS_TIME };

void adv_bonus_load_labels(struct game_state *g, const struct game_data *d, unsigned slot);
void adv_bonus_set_matrices(struct game_state *g, int time);
void adv_bonus_show_row(struct game_state *g, const struct game_data *d, enum adv_bonus which);

#endif
