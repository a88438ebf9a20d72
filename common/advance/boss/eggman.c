/* Eggman in his pod, and his flight after a fight. Original: Task_EggMobileAscent. */
#include "advance/boss/eggman.h"

enum { PILOT_SINGED = 4, PILOT_TURNING = 9, POD_TURNING = 1 };
enum { ESCAPE_POD_TILE = 300, ESCAPE_POD_ORDER = 21, ESCAPE_PILOT_TILE = 370, ESCAPE_PILOT_ORDER = 19 };
enum { DAZE_FRAMES = 46, CLIMB_FRAMES = 80, ESCAPE_SPEED = 4, ESCAPE_MARGIN = 120 };

extern const struct adv_kind adv_escape_kind;

void adv_eggman_begin_turning(struct adv_task *t, struct adv_eggman *eggman)
{
	t->phase = ADV_EGGMAN_TURNING;
	t->sprite.variant = POD_TURNING;
	eggman->pilot.anim = ADV_PILOT_ANIM;
	eggman->pilot.variant = PILOT_TURNING;
}

void adv_eggman_begin_leaving(struct adv_task *t, struct adv_eggman *eggman)
{
	t->phase = ADV_EGGMAN_LEAVING;
	t->sprite.variant = ADV_POD_STEADY;
	eggman->pilot.variant = eggman->parting;
	t->sprite.look.flags = eggman->pilot.look.flags = ADV_FLIP_X;
}

void adv_eggman_play(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_eggman *eggman)
{
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	adv_sprite_place(g, &eggman->pilot, t->place.x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
	adv_step_and_show(g, d, &eggman->pilot);
}

bool adv_eggman_leave(const struct game_state *g, struct adv_task *t, int speed, int margin)
{
	t->place.x = (int16_t)(t->place.x + speed);
	return (int16_t)(t->place.x - g->camera.x) > GBA_WIDTH + margin;
}

struct adv_task *adv_escape_add(struct game_state *g, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_escape_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	adv_sprite_init_at(&t->sprite, ESCAPE_POD_TILE, ADV_POD_ANIM, ADV_POD_STEADY, ESCAPE_POD_ORDER);
	adv_sprite_init_at(&ADV_STATE(struct adv_eggman, t)->pilot, ESCAPE_PILOT_TILE, ADV_PILOT_ANIM,
	                   PILOT_SINGED, ESCAPE_PILOT_ORDER);
	return t;
}

static void step_escape(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_eggman *eggman = ADV_STATE(struct adv_eggman, t);
	if (t->phase == ADV_EGGMAN_LEAVING && adv_eggman_leave(g, t, ESCAPE_SPEED, ESCAPE_MARGIN)) {
		adv_task_remove(g, t);
		return;
	}
	adv_eggman_play(g, d, t, eggman);
	if (t->phase == ADV_EGGMAN_WAITING && ++eggman->time > DAZE_FRAMES) {
		t->place.y--;
		if (eggman->time == DAZE_FRAMES + CLIMB_FRAMES)
			adv_eggman_begin_turning(t, eggman);
	} else if (t->phase == ADV_EGGMAN_TURNING && t->sprite.ended) {
		adv_eggman_begin_leaving(t, eggman);
	}
}

const struct adv_kind adv_escape_kind = {
	.name = "escape", .step = step_escape, .of_enemy = true, .heap_size = 108
};
