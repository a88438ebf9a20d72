/* What a zone needs that gives its waterfalls a step of their own. */
#ifndef ADVANCE_OBJECT_WATERFALL_H
#define ADVANCE_OBJECT_WATERFALL_H

#include "advance/stage/hitbox.h"

struct adv_rect adv_waterfall_area(const struct adv_place *place);
/* Puts the task's sprite on the player. */
void adv_waterfall_place_splash(const struct game_state *g, struct adv_task *t, const struct adv_player *p);

#endif
