/* Eggman in his pod, before a fight or after it. Either way he turns round and leaves to the right. */
#ifndef ADVANCE_BOSS_EGGMAN_H
#define ADVANCE_BOSS_EGGMAN_H

#include "advance/boss/boss.h"

enum { ADV_EGGMAN_WAITING, ADV_EGGMAN_LAUGHING, ADV_EGGMAN_TURNING, ADV_EGGMAN_LEAVING }; /* phases */
enum { ADV_POD_ANIM = 693, ADV_POD_STEADY = 0, ADV_PILOT_ANIM = 694, ADV_PILOT_STEADY = 0 };

/* The pod is the task's own sprite. */
struct adv_eggman {
	struct adv_sprite pilot;
	uint8_t time;
	uint8_t parting; /* the pilot's variant as he leaves */
};

void adv_eggman_begin_turning(struct adv_task *t, struct adv_eggman *eggman);
void adv_eggman_begin_leaving(struct adv_task *t, struct adv_eggman *eggman);
/* Steps and shows both sprites. */
void adv_eggman_play(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_eggman *eggman);
/* Moves him on; true once he is `margin` past the screen's right side. */
bool adv_eggman_leave(const struct game_state *g, struct adv_task *t, int speed, int margin);

#endif
