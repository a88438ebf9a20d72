/* Tails and his twin tails, which are two objects that each play a script at its own pace. */
#ifndef CLASSIC_SPRITES_TAILS_H
#define CLASSIC_SPRITES_TAILS_H

#include "classic/sprites/sprite.h"

enum { TAILS_MAX_STEPS = 2 * SCRIPT_MAX_SHOWS };

/* A step lasts until either of the two changes its frame. */
struct tailed_script {
	struct tailed_step {
		struct show show;
		uint8_t tail; /* the frame that goes behind it */
	} step[TAILS_MAX_STEPS];
	size_t steps;
	size_t loop; /* the step that it goes back to; `steps` if none */
};

/* The script that his tails play during one of his animations; NULL if none. */
const struct script *tails_script(const struct sprite *body, const struct sprite_animation *animation);

/* The loop is as long as the two need to meet again, or one round of his if that takes too long. False if
 * his tails play no script. */
bool tails_combine(struct tailed_script *both, const struct sprite *body,
                   const struct sprite_animation *animation);

#endif
