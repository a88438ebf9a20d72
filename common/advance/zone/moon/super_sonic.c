/* Super Sonic, who takes the leader's place on the Moon. He always faces right, moves twice in each frame,
 * and spends a ring a second. Original: Task_8049898. */
#include "advance/engine/mode.h"
#include "advance/player/rules.h"
#include "advance/zone/moon/moon.h"

enum { ALIVE, FALLING, GONE };
enum { POSE_CRUISE = 2, POSE_DASH = 3, POSE_REEL = 4, ANIM = 399, DEAD_ANIM = 21, CHANGE_ANIM = 398 };
enum { VIEW_HEIGHT = 200, CAMERA_LEAD = 64, FRAMES_A_RING = 60, FEW_RINGS = 10, GONE_FRAMES = 60 };
enum { TOP_SPEED = Q8(2), ACCELERATION = 36, FRICTION = 96, JUMP_SPEED = Q8(4.25), CUT_JUMP = Q8(-1.5) };
enum { GRAVITY = 32, DASH_SPEED = Q8(4), DASH_DRAG = Q8(0.25), DASH_REST = 8, STEP_REACH = 11, FOOT_GAP = 2 };
enum { REEL_SPEED = Q8(-3), REEL_FRAMES = 24, REEL_SPIN = 12, BLINK_FRAMES = 30 };
enum { TRAIL = 8, ECHOES = 3, ECHO_DELAY = 2, ECHO_GAP = 8, EFFECT_ORDER = 8 };
enum { AURA_ANIM = 400, AURA_TILES = 40, AURA_FADING = 1 };
enum {
	SPARKLE_ANIM = 775,
	SPARKLE_TILES = 4,
	MOST_SPARKLES = 4,
	SPARKLE_PULL = Q8(-0.25),
	SPARKLE_MARGIN = 16
};

struct super_sonic {
	struct {
		int16_t x, y;
	} trail[TRAIL];
	uint8_t age, ring_time, wait;
};

struct sparkle {
	q8 x;
	int16_t vx;
};

extern const struct adv_kind adv_aura_kind, adv_super_sparkle_kind;

bool adv_super_sonic_touches(const struct game_state *g, const struct adv_sprite *s, q8 x, q8 y)
{
	const struct adv_player *p = &g->player[0];
	return s->has_hitbox[ADV_HITBOX_BODY] && !(p->flags & ADV_DEAD) &&
	       adv_attack_touches(p, adv_rect_at(s->hitbox[ADV_HITBOX_BODY], q8_to_px(x), q8_to_px(y)));
}

void adv_super_sonic_harm(struct game_state *g, const struct game_data *d, const struct adv_sprite *s, q8 x,
                          q8 y)
{
	struct adv_player *p = &g->player[0];
	if (p->blink_time != 0 || g->boss.robot.beaten || g->setup.extras & EXTRA_NO_HARM ||
	    !adv_armour_touches(s, q8_to_px(x), q8_to_px(y), p))
		return;
	p->blink_time = BLINK_FRAMES;
	p->control_lock = REEL_FRAMES;
	p->vx = p->speed = REEL_SPEED;
	p->vy = 0;
	p->pose = POSE_REEL;
	p->air_move = p->attack = 0;
	adv_sound(g, d, ADV_SONG_HURT);
}

static int room_below(const struct game_state *g, const struct game_data *d, const struct adv_player *p)
{
	const struct adv_level *level = adv_level_of(g, d);
	int x = adv_player_px(p) + adv_moon_roll(g);
	int y = adv_player_py(p) + p->half_height;
	int reach = p->half_width + FOOT_GAP;
	return min32(adv_terrain_sense(level, x - reach, y, p->layer, ADV_DOWN, NULL),
	             adv_terrain_sense(level, x + reach, y, p->layer, ADV_DOWN, NULL));
}

void adv_super_sonic_follow_ground(const struct game_state *g, const struct game_data *d,
                                   struct adv_player *p)
{
	int room = room_below(g, d, p);
	if (abs(room) <= STEP_REACH)
		p->y += q8_from_px(room);
	else if (room > 0 && !(p->flags & ADV_TRAPPED))
		p->flags |= ADV_IN_AIR;
}

static void travel(struct adv_player *p)
{
	q8 x = clamp32(p->x, 0, ADV_MOON_WIDTH);
	if (x != p->x) {
		p->vx = 0;
		if (!(p->flags & ADV_IN_AIR))
			p->speed = 0;
	}
	p->x = x;
	adv_move(p);
	adv_move(p);
}

static int16_t steer(const struct adv_player *p, int speed, int acceleration)
{
	switch (p->held & ADV_SIDEWAYS) {
	case BUTTON_LEFT: return (int16_t)max32(speed - acceleration, -TOP_SPEED);
	case BUTTON_RIGHT: return (int16_t)min32(speed + acceleration, TOP_SPEED);
	default: return (int16_t)speed;
	}
}

static void add_effect_sprite(struct game_state *g, struct adv_task *t, unsigned tiles, unsigned anim,
                              unsigned variant)
{
	adv_sprite_init(g, &t->sprite, tiles, anim, variant, EFFECT_ORDER);
	t->sprite.look.flags = ADV_FLIP_X;
	t->sprite.look.priority = ADV_IN_FRONT_OF_GROUND;
}

/* `air_move` counts the frames until he may dash again. */
static bool starts_dash(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->air_move != 0 && --p->air_move != 0)
		return false;
	if (!(p->pressed & ADV_ATTACK))
		return false;
	p->air_move = DASH_REST;
	p->attack = 1;
	p->speed = DASH_SPEED;
	p->vx = p->vy = 0;
	add_effect_sprite(g, adv_moon_task_add(g, &adv_aura_kind), AURA_TILES, AURA_ANIM, 0);
	adv_sound(g, d, ADV_SONG_SOMERSAULT);
	return true;
}

static void dash(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->speed -= DASH_DRAG;
	p->vx = (int16_t)max32(p->speed, 0);
	if (p->speed <= 0)
		p->vy = p->attack = 0;
	travel(p);
	adv_super_sonic_follow_ground(g, d, p);
	p->pose = POSE_DASH;
}

static void skim(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->pressed & ADV_JUMP) {
		p->flags |= ADV_IN_AIR | ADV_JUMPED;
		p->vy -= JUMP_SPEED;
		adv_sound(g, d, ADV_SONG_JUMP);
		return;
	}
	if (!(p->held & ADV_SIDEWAYS))
		p->speed = (int16_t)adv_toward_zero(p->speed, FRICTION);
	p->vx = p->speed = steer(p, p->speed, ACCELERATION);
	travel(p);
	adv_super_sonic_follow_ground(g, d, p);
	p->pose = POSE_CRUISE;
}

static void fly(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_JUMPED && !(p->held & ADV_JUMP))
		p->vy = (int16_t)max32(p->vy, CUT_JUMP);
	p->vx = steer(p, p->vx, 2 * ACCELERATION);
	travel(p);
	p->vy = (int16_t)(p->vy + GRAVITY);
	p->angle = (uint8_t)adv_toward_zero((int8_t)p->angle, 2);
	int room = p->vy >= 0 ? room_below(g, d, p) : 0;
	if (room < 0) {
		int8_t rest = p->air_move;
		p->y += q8_from_px(room);
		p->speed = p->vx;
		p->vy = 0;
		p->flags &= ~(ADV_IN_AIR | ADV_JUMPED);
		adv_player_cancel_moves(g, d, p);
		p->air_move = rest;
	}
	p->pose = POSE_CRUISE;
}

static unsigned count_sparkles(const struct game_state *g)
{
	unsigned count = 0;
	for (unsigned at = g->tasks.slot[g->tasks.running].next; at != ADV_TASK_TAIL;
	     at = g->tasks.slot[at].next)
		count += adv_task_kind(&g->tasks.slot[at]) == &adv_super_sparkle_kind;
	return count;
}

static void sparkle(struct game_state *g, const struct adv_player *p)
{
	enum { PERIOD = 4, SPREAD = 16 };
	if (g->stage.ticks % PERIOD != 0 || !(adv_random(g) >> 16 & 1))
		return;
	q8 x = p->x + q8_from_px((int)(adv_random(g) >> 16) % SPREAD);
	int y = adv_player_py(p) + (int)(adv_random(g) >> 16) % SPREAD - SPREAD / 2;
	unsigned variant = adv_random(g) >> 16 & 1;
	if (count_sparkles(g) == MOST_SPARKLES)
		return;
	struct adv_task *t = adv_moon_task_add(g, &adv_super_sparkle_kind);
	ADV_STATE(struct sparkle, t)->x = x;
	t->place.y = (int16_t)y;
	add_effect_sprite(g, t, SPARKLE_TILES, SPARKLE_ANIM, variant);
}

static void move(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->control_lock != 0) {
		p->angle -= REEL_SPIN;
		adv_move(p);
		adv_move(p);
		adv_super_sonic_follow_ground(g, d, p);
		return;
	}
	if (p->attack) {
		dash(g, d, p);
	} else if (!starts_dash(g, d, p)) {
		if (p->flags & ADV_IN_AIR)
			fly(g, d, p);
		else
			skim(g, d, p);
	}
	sparkle(g, p);
}

static void show_at(struct game_state *g, const struct game_data *d, struct adv_player *p, int x, int y,
                    unsigned matrix)
{
	struct adv_sprite *s = &p->body;
	adv_sprite_place(g, s, x, y);
	if (p->pose == POSE_REEL) {
		s->look.flags = ADV_AFFINE;
		s->look.matrix = (uint8_t)matrix;
		adv_sprite_transform(g, d, s, (struct adv_pose_matrix){ p->angle * 4, Q8(-1), Q8(1) });
	}
	adv_show(g, s);
}

/* In every other pair of frames, three echoes of where he was trail behind him. */
static void animate(struct game_state *g, const struct game_data *d, struct adv_player *p,
                    struct super_sonic *super)
{
	struct adv_sprite *s = &p->body;
	bool flies = p->pose >= POSE_CRUISE && p->pose <= POSE_REEL;
	s->anim = flies ? ANIM : p->pose == ADV_POSE_DEAD ? DEAD_ANIM : CHANGE_ANIM;
	s->variant = (uint8_t)(flies ? p->pose - POSE_CRUISE : 0);
	s->look.flags = ADV_FLIP_X;
	s->look.priority = ADV_IN_FRONT_OF_GROUND;
	adv_sprite_step(g, d, s);

	unsigned now = ++super->age;
	super->trail[now % TRAIL].x = (int16_t)adv_player_px(p);
	super->trail[now % TRAIL].y = (int16_t)adv_player_py(p);
	bool off_beat = g->stage.ticks & 2;
	bool blinks = p->control_lock == 0 && p->blink_time != 0 && off_beat;
	if (!(p->flags & ADV_DEAD) && (p->flags & ADV_HIDDEN || blinks))
		return;
	for (unsigned i = 0; i <= (off_beat ? 0 : ECHOES); i++) {
		unsigned then = (now - i * ECHO_DELAY) % TRAIL;
		show_at(g, d, p, super->trail[then].x - (int)i * ECHO_GAP, super->trail[then].y, i);
	}
}

static void spend_rings(struct game_state *g, const struct game_data *d, struct super_sonic *super)
{
	if (g->stage.clock_stopped || ++super->ring_time < FRAMES_A_RING)
		return;
	super->ring_time = 0;
	if (--g->stage.rings <= FEW_RINGS)
		adv_sound(g, d, ADV_SONG_TIMER);
	if (g->stage.rings == 0)
		g->player[0].flags |= ADV_DEAD;
}

static void begin_dying(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->pose = ADV_POSE_DEAD;
	p->vx = 0;
	p->blink_time = 2;
	g->camera.locked_x = g->camera.locked_y = true;
	g->stage.clock_stopped = true;
	adv_sound_stop(g, d, ADV_SONG_TAILS_FLY);
}

static void step_alive(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct super_sonic *super)
{
	struct adv_player *p = &g->player[0];
	if (g->camera.shift_x != CAMERA_LEAD) { /* the first frame */
		for (size_t i = 0; i < TRAIL; i++) {
			super->trail[i].x = (int16_t)adv_player_px(p);
			super->trail[i].y = (int16_t)adv_player_py(p);
		}
		g->camera.top = (int16_t)(adv_level_of(g, d)->collision.height - VIEW_HEIGHT);
		g->camera.right = (int16_t)q8_to_px(ADV_MOON_WIDTH);
		g->camera.shift_x = CAMERA_LEAD;
	}
	uint16_t held = p->flags & ADV_NO_CONTROL ? p->held : g->held;
	p->pressed = held & ~p->held;
	p->held = held;
	if (p->flags & ADV_DEAD) {
		t->phase = FALLING;
		begin_dying(g, d, p);
	} else if (!(p->flags & ADV_HELD)) {
		move(g, d, p);
	}
	animate(g, d, p, super);
	if (p->control_lock != 0)
		p->control_lock--;
	else if (p->blink_time > 0)
		p->blink_time--;
	spend_rings(g, d, super);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct super_sonic *super = ADV_STATE(struct super_sonic, t);
	if (t->phase == ALIVE) {
		step_alive(g, d, t, super);
	} else if (t->phase == FALLING) {
		t->phase = adv_player_fall_dead(g, d, &g->player[0]) ? FALLING : GONE;
	} else if (super->wait++ == GONE_FRAMES) {
		adv_task_remove(g, t);
		adv_mode_report(g, d, ADV_EVENT_LIFE_LOST);
	}
}

/* The glow of a dash flickers between in front of the ground and behind it. */
static void step_aura(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_player *p = &g->player[0];
	struct adv_sprite *s = &t->sprite;
	if (p->flags & ADV_DEAD || (s->variant == AURA_FADING && s->ended)) {
		adv_task_remove(g, t);
		return;
	}
	if (!p->attack || p->flags & ADV_TRAPPED)
		s->variant = AURA_FADING;
	s->look.priority = ADV_IN_FRONT_OF_GROUND + !!(g->stage.ticks & 2);
	adv_sprite_place(g, s, adv_player_px(p), adv_player_py(p));
	adv_step_and_show(g, d, s);
}

static void step_sparkle(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct sparkle *sparkle = ADV_STATE(struct sparkle, t);
	struct adv_sprite *s = &t->sprite;
	adv_sprite_place(g, s, q8_to_px(sparkle->x), t->place.y);
	if (s->ended || s->look.x < -SPARKLE_MARGIN || s->look.x >= GBA_WIDTH + SPARKLE_MARGIN) {
		adv_task_remove(g, t);
		return;
	}
	adv_step_and_show(g, d, s);
	sparkle->x += sparkle->vx;
	sparkle->vx += SPARKLE_PULL;
}

const struct adv_kind adv_super_sonic_kind = {
	.name = "super-sonic", .step = step, .drop = adv_player_drop, .heap_size = 140
};
const struct adv_kind adv_aura_kind = { .name = "aura", .step = step_aura, .heap_size = 96 };
const struct adv_kind adv_super_sparkle_kind = { .name = "super-sparkle",
	                                         .step = step_sparkle,
	                                         .heap_size = 96 };
