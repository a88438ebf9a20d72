/* The members of struct adv_object_settings that most zones choose. */
#ifndef ADVANCE_OBJECT_SETTINGS_H
#define ADVANCE_OBJECT_SETTINGS_H

#include "advance/stage/act.h"

/* The leader's centre is inside its hitbox. */
bool adv_checkpoint_touched(const struct adv_task *t, const struct adv_player *p);
/* The leader is to its right. */
bool adv_goal_run_past(const struct adv_task *t, const struct adv_player *p);

/* clang-format off */
#define ADV_WATER_SLIDE { .anim = 474 }
#define ADV_WATERFALL { .anim = 464, .weight = 16 }
#define ADV_CHECKPOINT_POST { .anim = 452, .reached = adv_checkpoint_touched }
#define ADV_GOAL_SIGN { .anim = 453, .reached = adv_goal_run_past }
#define ADV_STEEL_ZIP_LINE { .anim = 504 }
#define ADV_ICY_ZIP_LINE { .anim = 569 }
#define ADV_BASE_PIPE { { { 588, 0, 70 }, { 589, 0, 70 } }, { { 588, 1, 70 }, { 589, 1, 70 } }, false }
#define ADV_ROCKET_PIPE { { { 586, 0, 70 }, { 584, 0, 70 } }, { { 587, 0, 70 }, { 585, 0, 70 } }, false }
#define ADV_COSMIC_PIPE { { { 590, 0, 91 }, { 591, 0, 77 } }, { { 590, 1, 91 }, { 591, 1, 77 } }, true }
/* clang-format on */

#endif
