/* Follows the original from frame to frame of an act. game/original.h says what the last two do. */
#ifndef ADVANCE_ORIGINAL_FOLLOW_H
#define ADVANCE_ORIGINAL_FOLLOW_H

#include "advance/original/act.h"

/* Hooks the game's code, before the first refresh. */
void adv_follow_attach(struct act *act);

bool adv_follow_refresh(struct act *act, struct original_frame **shown, struct error *err);
void adv_follow_read_state(const struct act *act, struct original_frame *frame);

#endif
