/* Pierrot, the clown, walks to and fro on a ball. The ball meets the leader alone: it hurts them, or turns
 * them round if they are curled up. Original: Task_Pierrot. */
#include <stdlib.h>

#include "advance/enemy/enemy.h"

enum { ANIM = 418, TILES = 36, SPEED = Q8(0.625), FIRST_HEIGHT = 48 };

struct pierrot {
	q8 travel;
	int16_t drop; /* pixels below where it starts */
};

extern const struct adv_kind adv_pierrot_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_enemy_place(g, &adv_pierrot_kind, place, ANIM, TILES)->sprite);
}

static void meet_ball(struct game_state *g, const struct game_data *d, const struct adv_sprite *s, int x,
                      int y, struct adv_player *p)
{
	struct adv_rect ball = adv_rect_at(s->hitbox[ADV_HITBOX_ATTACK], x, y);
	if (!s->has_hitbox[ADV_HITBOX_ATTACK] ||
	    !adv_rects_touch(ball, adv_player_hitbox(p, ADV_HITBOX_BODY)))
		return;
	if (!(p->flags & ADV_CURLED)) {
		adv_enemy_hits(g, d, p);
		return;
	}
	p->flags ^= ADV_FACES_LEFT;
	p->x += adv_forward(p, abs(p->speed));
	p->speed = (int16_t)-p->speed;
	p->vx = (int16_t)-p->vx;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct pierrot *pierrot = ADV_STATE(struct pierrot, t);
	pierrot->travel += adv_ahead(t, SPEED);
	int x = t->place.x + q8_to_px(pierrot->travel);
	int y = (int16_t)(t->place.y - FIRST_HEIGHT + pierrot->drop);
	if (adv_out_of_range(g, x, y) && adv_task_despawn_if_far(g, t))
		return;
	if (!(g->player[0].flags & ADV_DEAD)) {
		meet_ball(g, d, &t->sprite, x, y, &g->player[0]);
		if (!adv_enemy_survives(g, d, t, x, y))
			return;
	}
	pierrot->drop = (int16_t)(pierrot->drop + adv_room_below(g, d, x, y, ADV_LAYER_BACK));
	bool at_left = q8_to_px(pierrot->travel) <= adv_patrol_left(t);
	if (at_left || q8_to_px(pierrot->travel) >= adv_patrol_right(t))
		adv_face_right(t, at_left);
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_pierrot_kind = {
	.name = "pierrot", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 76
};
