/* The flipper, down which a player rolls until the jump button flips them, and the upright one, which bats
 * a player on the ground away. Original: flippers.c. */
#include "advance/object/bumper.h"
#include "advance/player/rules.h"

enum { RESTING, FLIPPING };
enum { ANIM = 478, TILES = 24, FLAT = 0, UPRIGHT_TILES = 30, UPRIGHT = 2, FLIP_FRAMES = 8 };
enum { PIVOT_HEIGHT = 17, LOWEST_LANDING = 19, UNDERSIDE = 24, BUMP_SPEED = 10 };
enum { ROLL_SPEED = Q8(0.3125), TIP_SPEED = Q8(1) };
enum { FLIP_SPEED = Q8(7.75), FLIP_GAIN_Y = 16, FLIP_GAIN_X = 32 }; /* the gains are for each pixel out */
enum { BAT_SPEED = Q8(10), BAT_LEFT = -6, BAT_RIGHT = 7 };

struct flipper {
	bool is_stood_on[2];
	uint8_t time;
};

extern const struct adv_kind adv_flipper_kind, adv_upright_flipper_kind;

static void begin_flip(struct game_state *g, const struct game_data *d, struct adv_task *t, unsigned rest)
{
	t->phase = FLIPPING;
	ADV_STATE(struct flipper, t)->time = FLIP_FRAMES;
	adv_sprite_play(&t->sprite, ANIM, rest + 1);
	adv_sound(g, d, ADV_SONG_BUMPER_A);
}

static void step_flipping(struct game_state *g, const struct game_data *d, struct adv_task *t, unsigned rest)
{
	if (!adv_object_stays(g, t))
		return;
	if (--ADV_STATE(struct flipper, t)->time == 0) {
		t->phase = RESTING;
		adv_sprite_play(&t->sprite, ANIM, rest);
	}
	adv_step_and_show(g, d, &t->sprite);
}

static void spawn_flat(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_object_add(g, &adv_flipper_kind, place, TILES, ANIM, FLAT);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, !place->data[0]);
	adv_sprite_step(g, d, &t->sprite);
}

/* `amount` with the sign of the way from the pivot to the tip. */
static int16_t outward(const struct adv_task *t, int amount)
{
	return (int16_t)(t->sprite.look.flags & ADV_FLIP_X ? -amount : amount);
}

static void curl(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	p->flags |= ADV_CURLED | ADV_IN_AIR;
	p->pose = ADV_POSE_BALL;
}

/* Knuckles meets it as a block when he climbs, and drops off the wall once he is on top. */
static void meet_climber(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         struct adv_player *p)
{
	if (p->pose == ADV_POSE_CLIMB_DOWN)
		return;
	adv_object_block(g, d, t, p);
	if (!adv_stands_on(t, p))
		return;
	curl(g, d, p);
	p->flags &= ~ADV_ON_OBJECT;
	adv_player_set(p, ADV_FACES_LEFT, outward(t, 1) < 0);
}

static void flip(struct game_state *g, const struct game_data *d, struct adv_task *t, int out,
                 struct adv_player *p)
{
	curl(g, d, p);
	p->flags &= ~(ADV_ON_OBJECT | ADV_ROLL_JUMP);
	if (g->held & ADV_SIDEWAYS)
		adv_player_set(p, ADV_FACES_LEFT, g->held & BUTTON_LEFT);
	p->vy = (int16_t)(-FLIP_SPEED - out * FLIP_GAIN_Y);
	p->speed = p->vx = outward(t, out * FLIP_GAIN_X);
	adv_player_resize(p, ADV_BALL);
	adv_return_control(p);
	begin_flip(g, d, t, FLAT);
}

/* True while the player rolls on it. It reads the pad itself, so the leader's button flips the follower. */
static bool carry(struct game_state *g, const struct game_data *d, struct adv_task *t, bool was_stood_on,
                  struct adv_player *p)
{
	int out = outward(t, adv_player_px(p) - t->place.x);
	if (was_stood_on && g->pressed & ADV_JUMP) {
		flip(g, d, t, out, p);
		return false;
	}
	q8 surface = q8_from_px(t->place.y - PIVOT_HEIGHT + (out >> 1));
	if (p->y > surface) {
		p->y = surface + 1;
		p->angle = 0;
		adv_player_resize(p, ADV_BALL);
	} else if (was_stood_on) {
		p->flags &= ~ADV_ROLL_JUMP;
		adv_player_resize(p, ADV_BALL);
		p->y = surface + 1;
	} else {
		adv_return_control(p);
		return false;
	}
	curl(g, d, p);
	adv_take_control(p);
	p->vx = outward(t, ROLL_SPEED);
	p->vy = 0;
	return true;
}

static bool comes_down_on(const struct adv_task *t, const struct adv_player *p)
{
	return (p->vy >= 0 || adv_stands_on(t, p)) && p->flags & ADV_IN_AIR &&
	       p->y < q8_from_px(t->place.y + LOWEST_LANDING);
}

static void meet_flat(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	bool *is_stood_on = &ADV_STATE(struct flipper, t)->is_stood_on[p->index];
	if (!adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p)) {
		if (*is_stood_on) {
			adv_return_control(p);
			p->vx = outward(t, TIP_SPEED);
		}
		*is_stood_on = false;
	} else if (p->index == 0 && adv_leader_climbs(g)) {
		meet_climber(g, d, t, p);
	} else if (comes_down_on(t, p)) {
		*is_stood_on = carry(g, d, t, *is_stood_on, p);
	} else if (p->y <= q8_from_px(t->place.y)) {
		p->flags |= ADV_IN_AIR;
	} else if (p->y < q8_from_px(t->place.y + UNDERSIDE)) {
		p->y = q8_from_px(t->place.y + UNDERSIDE);
		p->speed = p->vx = 0;
		p->vy = BUMP_SPEED;
	}
}

static void step_flat(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == FLIPPING) {
		step_flipping(g, d, t, FLAT);
		return;
	}
	for (int i = 0; i < g->player_count; i++)
		meet_flat(g, d, t, &g->player[i]);
	if (adv_object_stays(g, t)) {
		adv_show(g, &t->sprite);
		return;
	}
	for (int i = 0; i < g->player_count; i++)
		if (ADV_STATE(struct flipper, t)->is_stood_on[i])
			adv_return_control(&g->player[i]);
}

static void spawn_upright(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_object_add(g, &adv_upright_flipper_kind, place, UPRIGHT_TILES, ANIM, UPRIGHT);
}

static void try_bat(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	bool left = p->x < q8_from_px(t->place.x);
	if (p->y <= q8_from_px(t->place.y) ||
	    !adv_sprite_touches(&t->sprite, t->place.x + (left ? BAT_LEFT : BAT_RIGHT), t->place.y, p))
		return;
	adv_player_set(p, ADV_FACES_LEFT, left);
	p->speed = p->vx = (int16_t)adv_forward(p, BAT_SPEED);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, left);
	begin_flip(g, d, t, UPRIGHT);
}

/* To a player in the air or on top of it, it is a block. */
static void meet_upright(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_player *p)
{
	bool *is_stood_on = &ADV_STATE(struct flipper, t)->is_stood_on[p->index];
	bool was_stood_on = *is_stood_on;
	if (!was_stood_on && !(p->flags & (ADV_IN_AIR | ADV_DEAD))) {
		try_bat(g, d, t, p);
		return;
	}
	*is_stood_on = adv_object_block(g, d, t, p) & ADV_MET_TOP;
	if (*is_stood_on ? !adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p) : was_stood_on)
		p->flags &= ~ADV_ON_OBJECT;
}

static void step_upright(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == FLIPPING) {
		step_flipping(g, d, t, UPRIGHT);
		return;
	}
	for (int i = 0; i < g->player_count; i++)
		meet_upright(g, d, t, &g->player[i]);
	if (adv_object_stays(g, t))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_flipper_kind = {
	.name = "flipper", .spawn = spawn_flat, .step = step_flat, .heap_size = 68
};
const struct adv_kind adv_upright_flipper_kind = {
	.name = "upright-flipper", .spawn = spawn_upright, .step = step_upright, .heap_size = 68
};
