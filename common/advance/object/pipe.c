/* The two ends of a pipe. The entrance draws a player in and is the first leg of the ride; the exit shoots
 * them out. The third data byte says how an end lies. Each end has a task for each player, and the
 * leader's shows it. Original: CreateEntity_PipeEntrance, CreateEntity_PipeExit. */
#include "advance/object/track.h"
#include "advance/player/rules.h"
#include "advance/stage/act.h"

enum { OPEN, CENTRING, CARRYING };
enum { UPRIGHT, UPRIGHT_FLIPPED, FLAT, FLAT_FLIPPED };
enum { ORDER = 5, PULL = Q8(1.5), PULL_FRAMES = 90, REV_AT = 45, FIRST_LEG_FRAMES = 20 };
enum { EXIT_FRAMES = 15, EXIT_SPEED_UNIT = Q8(0.25) };

struct pipe {
	struct adv_leg leg;
	uint8_t player, wait;
	bool carries;
};

extern const struct adv_kind adv_pipe_entrance_kind, adv_pipe_exit_kind;

static bool is_upright(const struct adv_place *place)
{
	return place->data[2] <= UPRIGHT_FLIPPED;
}

static void add_end(struct game_state *g, const struct game_data *d, const struct adv_kind *kind,
                    const struct adv_place *place, const struct adv_pipe_art *art, bool upside_down)
{
	bool flipped = place->data[2] % 2;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_task *t = adv_task_place(g, kind, ADV_PRIORITY_OBJECT + place->data[3], place);
		struct adv_sprite *s = &t->sprite;
		ADV_STATE(struct pipe, t)->player = (uint8_t)i;
		if (i == 0)
			adv_sprite_init(g, s, art->tiles, art->anim, art->variant, ORDER);
		else
			adv_sprite_init_at(s, 0, art->anim, art->variant, ORDER);
		s->keeps_palette = s->keeps_tiles = i != 0;
		s->look.priority = 0;
		if (is_upright(place))
			adv_sprite_set_flag(s, ADV_FLIP_Y, flipped != upside_down);
		else
			adv_sprite_set_flag(s, ADV_FLIP_X, flipped);
		adv_sprite_step(g, d, s);
	}
}

static void end_frame(struct game_state *g, const struct game_data *d, struct adv_task *t, bool may_go)
{
	bool leaders = ADV_STATE(struct pipe, t)->player == 0;
	if (may_go && adv_out_of_range(g, t->place.x, t->place.y)) {
		if (leaders)
			adv_task_despawn(g, t);
		else
			adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	adv_sprite_step(g, d, &t->sprite);
	if (leaders)
		adv_show(g, &t->sprite);
}

static void swallow(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p,
                    int leg)
{
	p->flags &= ~(ADV_ON_OBJECT | ADV_IN_AIR | ADV_ROLL_JUMP);
	p->leg = (int8_t)leg;
	adv_track_seize(g, d, p);
	t->phase = CENTRING;
}

/* An open end does this to a dead player in every frame. */
static void keep_dead(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	p->pose = ADV_POSE_DEAD;
}

static void spawn_entrance(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	const struct adv_pipe_settings *pipe = &adv_act_of(g)->objects->pipe;
	add_end(g, d, &adv_pipe_entrance_kind, place, &pipe->entrance[is_upright(place)],
	        pipe->entrance_upside_down);
}

/* The side of the entrance that a player must touch, as an enum adv_met. */
static unsigned mouth_of(const struct game_state *g, const struct adv_task *t)
{
	bool opens_up = t->sprite.look.flags & ADV_FLIP_Y;
	if (is_upright(&t->place))
		return opens_up != adv_upside_down(g) ? ADV_MET_TOP : ADV_MET_BOTTOM;
	if (t->place.data[2] == FLAT)
		return ADV_MET_RIGHT;
	return t->place.data[2] == FLAT_FLIPPED ? ADV_MET_LEFT : 0;
}

static void await_entry(struct game_state *g, const struct game_data *d, struct adv_task *t,
                        struct adv_player *p)
{
	q8 x = p->x;
	q8 y = p->y;
	if (p->flags & ADV_DEAD) {
		keep_dead(g, d, p);
	} else if (adv_object_block(g, d, t, p) & mouth_of(g, t)) {
		p->x = x;
		p->y = y;
		swallow(g, d, t, p, 0);
		adv_player_set(p, ADV_IN_AIR, !is_upright(&t->place));
		ADV_STATE(struct pipe, t)->wait = PULL_FRAMES;
	}
}

static void draw_in(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	struct pipe *pipe = ADV_STATE(struct pipe, t);
	if (pipe->wait) {
		p->x += clamp32(q8_from_px(t->place.x) - p->x, -PULL, PULL);
		p->y += clamp32(q8_from_px(t->place.y) - p->y, -PULL, PULL);
		if (--pipe->wait == REV_AT)
			adv_sound(g, d, ADV_SONG_SPIN);
	} else {
		p->flags &= ~ADV_ON_OBJECT;
		pipe->leg.time = 0;
		pipe->carries = true;
		t->phase = CARRYING;
	}
	adv_player_cancel_moves(g, d, p);
	p->pose = ADV_POSE_BALL;
}

static bool ride(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	if (!adv_rides_leg(p, &t->place))
		return false;
	if (adv_track_carry(g, d, p, &t->place, &ADV_STATE(struct pipe, t)->leg, FIRST_LEG_FRAMES))
		return true;
	g->player[0].powers &= ~ADV_ON_RAIL; /* the leader's, whoever rides */
	p->powers |= ADV_ON_RAIL;
	return false;
}

static void step_entrance(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct pipe *pipe = ADV_STATE(struct pipe, t);
	struct adv_player *p = &g->player[pipe->player];
	bool may_go = t->phase == OPEN || (t->phase == CARRYING && !pipe->carries);
	if (t->phase == OPEN) {
		await_entry(g, d, t, p);
	} else if (may_go) {
		t->phase = OPEN;
	} else if (p->flags & ADV_DEAD) {
		p->flags &= ~ADV_HELD;
		pipe->carries = false;
	} else if (t->phase == CENTRING) {
		draw_in(g, d, t, p);
	} else {
		pipe->carries = ride(g, d, t, p);
	}
	end_frame(g, d, t, may_go);
}

static void spawn_exit(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	add_end(g, d, &adv_pipe_exit_kind, place, &adv_act_of(g)->objects->pipe.exit[is_upright(place)],
	        false);
}

static void await_rider(struct game_state *g, const struct game_data *d, struct adv_task *t,
                        struct adv_player *p)
{
	if (p->flags & ADV_DEAD) {
		keep_dead(g, d, p);
	} else if (!(p->flags & ADV_HELD)) {
		adv_object_block(g, d, t, p);
	} else if (p->leg < t->place.data[3] && adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p)) {
		p->x = q8_from_px(t->place.x);
		p->y = q8_from_px(t->place.y);
		p->held = p->pressed = 0;
		swallow(g, d, t, p, ADV_NO_LEG);
	}
}

/* The second data byte is the speed. */
static void fire(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	bool backward = t->place.data[2] % 2;
	int16_t speed = (int16_t)((int8_t)t->place.data[1] * (backward ? -EXIT_SPEED_UNIT : EXIT_SPEED_UNIT));
	adv_halt(p);
	if (is_upright(&t->place)) {
		p->vy = speed;
	} else {
		p->speed = p->vx = speed;
		adv_player_set(p, ADV_FACES_LEFT, backward);
	}
	adv_player_cancel_moves(g, d, p);
	p->pose = ADV_POSE_BALL;
	p->flags |= ADV_IN_AIR;
	ADV_STATE(struct pipe, t)->wait = EXIT_FRAMES;
	t->phase = CARRYING;
}

static void push_out(struct pipe *pipe, struct adv_player *p)
{
	adv_move(p);
	if (--pipe->wait)
		return;
	adv_return_control(p);
	p->leg = ADV_NO_LEG;
	p->flags &= ~ADV_HELD;
	p->powers &= ~ADV_ON_RAIL;
}

static void step_exit(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct pipe *pipe = ADV_STATE(struct pipe, t);
	struct adv_player *p = &g->player[pipe->player];
	bool may_go = t->phase == OPEN || (t->phase == CARRYING && !pipe->wait);
	if (t->phase == OPEN)
		await_rider(g, d, t, p);
	else if (may_go)
		t->phase = OPEN;
	else if (t->phase == CENTRING && !(p->flags & ADV_DEAD))
		fire(g, d, t, p);
	else if (!(p->flags & ADV_DEAD))
		push_out(pipe, p);
	end_frame(g, d, t, may_go);
}

const struct adv_kind adv_pipe_entrance_kind = {
	.name = "pipe-entrance", .spawn = spawn_entrance, .step = step_entrance, .heap_size = 92
};
const struct adv_kind adv_pipe_exit_kind = {
	.name = "pipe-exit", .spawn = spawn_exit, .step = step_exit, .heap_size = 68
};
