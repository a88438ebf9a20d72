/* A handle that the leader rides down a sloping wire, which the planes draw. The first data byte says how the
 * wire runs. Original: CreateEntity_HookRail. */
#include "advance/object/object.h"
#include "advance/player/rules.h"
#include "advance/stage/act.h"

enum { WAITING, SLIDING, SPENT };
enum { TO_THE_RIGHT = 1, TO_THE_LEFT }; /* any other wire goes left, and then back along a lower one */
enum { TILES = 6, LENGTH = 480, DROP = 240, PULL = 16, HANDS_X = 6, HANDS_Y = 36 };
enum { UPPER_LENGTH = 244, UPPER_PULL = 9, UPPER_TOP_SPEED = Q8(6), LOWER_PULL = 20, LOWER_END = 2 };

/* Pixels from the handle to the player's centre. */
struct grip {
	int8_t first_x, first_y; /* as they take hold */
	int8_t x, y;             /* as they slide */
	int8_t handle_x;         /* as the handle is drawn */
	int8_t lift;             /* how far letting go raises them */
	int16_t end_x;           /* where the handle is left, from its place */
};

struct zip_line {
	q8 speed, travel; /* both are to the right */
	int16_t x, y;     /* the handle's, from its place */
	bool on_lower_wire;
};

extern const struct adv_kind adv_zip_line_kind;

static int wire_of(const struct adv_task *t)
{
	return t->place.data[0] <= TO_THE_LEFT ? t->place.data[0] : 0;
}

static const struct grip *grip_of(const struct adv_task *t)
{
	static const struct grip grips[] = {
		{ 0, HANDS_Y, -HANDS_X, HANDS_Y + 2, -5, 10, 0 },
		[TO_THE_RIGHT] = { -HANDS_X, HANDS_Y, -HANDS_X, HANDS_Y, -5, 10, LENGTH },
		[TO_THE_LEFT] = { 0, HANDS_Y + 2, HANDS_X, HANDS_Y + 2, 4, 2, -LENGTH },
	};
	return &grips[wire_of(t)];
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t =
		adv_object_add(g, &adv_zip_line_kind, place, TILES, adv_act_of(g)->objects->zip_line.anim, 0);
	adv_sprite_step(g, d, &t->sprite);
}

static void try_catch(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	if ((p->flags & ADV_ON_OBJECT && !adv_stands_on(t, p)) ||
	    !adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p))
		return;
	ADV_STATE(struct zip_line, t)->speed =
		wire_of(t) == TO_THE_RIGHT ? max32(abs(p->speed), Q8(1)) : -abs(p->speed);
	adv_player_cancel_moves(g, d, p);
	p->flags = ADV_HELD | ADV_ON_OBJECT | (wire_of(t) == TO_THE_LEFT ? ADV_FACES_LEFT : 0);
	p->floor = adv_floor_of(t);
	p->powers |= ADV_ON_RAIL;
	p->x = q8_from_px(t->place.x + grip_of(t)->first_x);
	p->y = q8_from_px(t->place.y + grip_of(t)->first_y);
	p->vy = 0;
	p->angle = 0;
	p->pose = ADV_POSE_HANG;
	adv_player_resize(p, ADV_STANDING);
	adv_sound(g, d, ADV_SONG_HOOK_RAIL);
	t->phase = SLIDING;
}

static void roll_on(const struct adv_task *t, struct zip_line *line)
{
	if (wire_of(t))
		line->speed += wire_of(t) == TO_THE_RIGHT ? PULL : -PULL;
	else if (line->on_lower_wire)
		line->speed += LOWER_PULL;
	else
		line->speed = max32(line->speed - UPPER_PULL, -UPPER_TOP_SPEED);
	line->travel += line->speed;
}

/* How far the wire has fallen. */
static q8 descent(const struct adv_task *t, const struct zip_line *line)
{
	if (wire_of(t))
		return abs(line->travel) >> 1;
	return line->on_lower_wire ? Q8(DROP) + (line->travel >> 1) : -(line->travel >> 1);
}

static void stop(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sound_stop(g, d, ADV_SONG_HOOK_RAIL);
	t->phase = SPENT;
}

static void let_go(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	stop(g, d, t);
	adv_player_cancel_moves(g, d, p);
	adv_let_off(t, p);
	p->flags &= ~ADV_HELD;
	p->powers &= ~ADV_ON_RAIL;
	p->pose = ADV_POSE_WALK;
	adv_player_resize(p, ADV_STANDING);
	p->speed = (int16_t)ADV_STATE(struct zip_line, t)->speed;
	p->y -= q8_from_px(grip_of(t)->lift);
}

static void carry(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	struct zip_line *line = ADV_STATE(struct zip_line, t);
	const struct grip *grip = grip_of(t);
	q8 start = q8_from_px(t->place.x + grip->first_x);
	if (wire_of(t) || p->pose != ADV_POSE_HANG)
		adv_player_cancel_moves(g, d, p);
	p->pose = ADV_POSE_HANG;
	p->vy = 0;
	if (wire_of(t) && q8_to_px(abs(p->x - start)) > LENGTH) {
		let_go(g, d, t, p);
	} else {
		roll_on(t, line);
		p->x = q8_from_px(t->place.x + grip->x) + line->travel;
		p->y = q8_from_px(t->place.y + (line->on_lower_wire ? HANDS_Y : grip->y)) + descent(t, line);
		if (line->on_lower_wire && q8_to_px(line->travel) > LOWER_END)
			let_go(g, d, t, p);
		else if (!wire_of(t) && q8_to_px(p->x - start) < -UPPER_LENGTH)
			line->on_lower_wire = true;
	}
	line->x = (int16_t)(adv_player_px(p) - grip->handle_x - t->place.x);
	line->y = (int16_t)(adv_player_py(p) - HANDS_Y - t->place.y);
}

/* The handle goes on by itself when its rider has died. */
static void run_empty(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct zip_line *line = ADV_STATE(struct zip_line, t);
	roll_on(t, line);
	line->x = (int16_t)(wire_of(t) ? line->travel / Q8(1) : q8_to_px(line->travel));
	line->y = (int16_t)(wire_of(t) || line->on_lower_wire ? q8_to_px(descent(t, line))
	                                                      : -q8_to_px(line->travel >> 1));
	if (wire_of(t) ? abs(line->x) > LENGTH : line->on_lower_wire && line->x > LOWER_END)
		stop(g, d, t);
	else if (!wire_of(t) && line->x < -UPPER_LENGTH)
		line->on_lower_wire = true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct zip_line *line = ADV_STATE(struct zip_line, t);
	struct adv_player *p = &g->player[0];
	if (t->phase == WAITING) {
		try_catch(g, d, t, p);
	} else if (t->phase == SPENT) {
		line->x = grip_of(t)->end_x;
		line->y = DROP;
	} else if (p->flags & ADV_DEAD) {
		run_empty(g, d, t);
	} else {
		carry(g, d, t, p);
	}
	int x = t->place.x + line->x;
	int y = t->place.y + line->y;
	if (adv_out_of_range(g, x, y)) {
		adv_let_off(t, p);
		adv_task_despawn(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, x, y);
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_zip_line_kind = {
	.name = "zip-line", .spawn = spawn, .step = step, .heap_size = 84
};
