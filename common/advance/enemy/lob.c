#include "advance/enemy/lob.h"

enum { SPEED = Q8(1.5), MARGIN_LEFT = 20, MARGIN_TOP = 20, MARGIN_RIGHT = 16, MARGIN_BOTTOM = 80 };

struct adv_task *adv_lob_add(struct game_state *g, const struct adv_kind *kind, int x, int y, int side,
                             int vy)
{
	struct adv_task *t = adv_task_add(g, kind, ADV_PRIORITY_PLAYER);
	*ADV_STATE(struct adv_lob, t) =
		(struct adv_lob){ q8_from_px(x), (int16_t)y, (int16_t)(side * SPEED), (int16_t)vy };
	return t;
}

void adv_lob_step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_lob *shot = ADV_STATE(struct adv_lob, t);
	shot->x += shot->vx;
	shot->vy = (int16_t)(shot->vy + ADV_ENEMY_GRAVITY);
	shot->y = (int16_t)(shot->y + q8_to_px(shot->vy));
	adv_shot_meets_players(g, d, &t->sprite, q8_to_px(shot->x), shot->y);
	adv_sprite_place(g, &t->sprite, q8_to_px(shot->x), shot->y);
	if (adv_near_screen(&t->sprite, MARGIN_LEFT, MARGIN_TOP, MARGIN_RIGHT, MARGIN_BOTTOM))
		adv_step_and_show(g, d, &t->sprite);
	else
		adv_task_remove(g, t);
}
