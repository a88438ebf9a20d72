/* A flag whose pole a fast runner grabs, bends and is shot on from. With its second data byte set it takes
 * those who run left. Original: Task_RedFlag. */
#include "advance/object/pole.h"
#include "advance/player/player.h"

enum { ANIM = 469, TILES = 12, POSE_GRABBING = 30, GRIP = 15 };
enum { LEAST_RUN = Q8(3), LEAST_ROLL = Q8(5.25), SPEED = Q8(10.5) };
enum { BEND_FRAMES = 7, HOLD_FRAMES = 14, FIRST_PULL = Q8(10), PULL = Q8(7.5) };

struct flag {
	uint8_t player, time;
	int8_t pose; /* to give back */
};

extern const struct adv_kind adv_flag_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_object_add(g, &adv_flag_kind, place, TILES, ANIM, ADV_POLE_STRAIGHT);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, place->data[1]);
	adv_sprite_step(g, d, &t->sprite);
}

static int onward(const struct adv_task *t, int amount)
{
	return t->place.data[1] ? -amount : amount;
}

static void try_catch(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	bool fast = onward(t, p->speed) > (p->flags & ADV_CURLED ? LEAST_ROLL : LEAST_RUN);
	if (!fast || p->flags & ADV_IN_AIR || adv_forward(p, 1) != onward(t, 1) ||
	    !adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p))
		return;
	*ADV_STATE(struct flag, t) = (struct flag){ .player = p->index, .pose = p->pose };
	adv_player_cancel_moves(g, d, p);
	adv_sound(g, d, ADV_SONG_POLE);
	p->x = q8_from_px(t->place.x - onward(t, GRIP));
	p->flags |= ADV_HELD;
	p->pose = POSE_GRABBING;
	g->player[0].powers |= ADV_ON_RAIL; /* the leader's, whoever holds on */
	adv_sprite_play(&t->sprite, ANIM, ADV_POLE_BENT);
	t->phase = ADV_POLE_BENDING;
}

static void hold(struct game_state *g, struct adv_task *t)
{
	struct flag *flag = ADV_STATE(struct flag, t);
	struct adv_player *p = &g->player[flag->player];
	if (!(g->player[0].flags & ADV_DEAD)) {
		if (flag->time >= BEND_FRAMES)
			p->x += onward(t, flag->time == BEND_FRAMES ? FIRST_PULL : PULL);
		if (++flag->time < HOLD_FRAMES)
			return;
		p->pose = (int8_t)(flag->pose == ADV_POSE_BRAKE ? ADV_POSE_WALK : flag->pose);
		p->flags &= ~ADV_CURLED;
		if (adv_forward(p, p->speed) < SPEED)
			p->speed = p->vx = (int16_t)adv_forward(p, SPEED);
		t->phase = ADV_POLE_SWAYING;
	}
	p->flags &= ~ADV_HELD;
	g->player[0].powers &= ~ADV_ON_RAIL;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_pole_step(g, d, t, try_catch, hold))
		adv_sprite_play(&t->sprite, ANIM, ADV_POLE_STRAIGHT);
}

const struct adv_kind adv_flag_kind = { .name = "flag", .spawn = spawn, .step = step, .heap_size = 64 };
