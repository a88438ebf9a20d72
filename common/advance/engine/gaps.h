/* What a run meets and has to leave out: a kind that is not built, or a table that was not found. Each is
 * noted once, for the tool to report. */
#ifndef ADVANCE_ENGINE_GAPS_H
#define ADVANCE_ENGINE_GAPS_H

#include "advance/state.h"

void adv_note_missing_kind(struct game_state *g, enum adv_list list, const struct adv_place *place);
void adv_note_missing_table(struct game_state *g, enum adv_table_id id);

enum adv_left_out { ADV_LEFT_OUT_LINK, ADV_LEFT_OUT_GARDEN };
void adv_note_left_out(struct game_state *g, enum adv_left_out screen);

/* The original checks neither, and goes on with memory that is not its own. Only the first is noted. */
enum adv_store { ADV_STORE_TASKS, ADV_STORE_TILES };
void adv_note_full(struct game_state *g, enum adv_store store);

#endif
