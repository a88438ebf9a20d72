/* The trap that the robot sends out. It finds Super Sonic's height, flies at him and shuts him in, until he
 * has struggled free. A dash breaks it open for its rings. Original: Task_804AC4C. */
#include "advance/player/rules.h"
#include "advance/ring/rings.h"
#include "advance/zone/moon/moon.h"

enum { LEAVING, SEEKING, CHARGING, CLOSING, HOLDING };
enum { ANIM = 670, TILES = 8, SHUT = 1, OPEN = 2, SNAPPING = 3 };
enum { LEAVE_FRAMES = 48, SLOW = Q8(1), FAST = Q8(3), LEVEL_WITHIN = Q8(8), RINGS = 8 };
enum { HOLD_FRAMES = 240, STRUGGLE_WORTH = 20, JOLT = Q8(4) };

struct trap {
	q8 x, y;
	int16_t vy, time, jolt;
};

extern const struct adv_kind adv_trap_kind;

void adv_trap_add(struct game_state *g, q8 x, q8 y)
{
	struct adv_task *t = adv_moon_task_add(g, &adv_trap_kind);
	*ADV_STATE(struct trap, t) = (struct trap){ .x = x, .y = y, .time = LEAVE_FRAMES };
	adv_sprite_init(g, &t->sprite, TILES, ANIM, 0, ADV_MOON_SHOT_ORDER);
	t->sprite.look.priority = ADV_IN_FRONT_OF_GROUND;
}

/* The art is its upper half. */
static void show(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                 const struct trap *trap)
{
	adv_sprite_place(g, s, q8_to_px(trap->x), q8_to_px(trap->y));
	adv_sprite_step(g, d, s);
	s->look.flags = ADV_FLIP_Y;
	adv_show(g, s);
	s->look.flags = 0;
	adv_show(g, s);
}

static void burst(struct game_state *g, struct adv_task *t, const struct trap *trap)
{
	adv_trap_shells_add(g, trap->x, trap->y);
	adv_task_remove(g, t);
}

static void hunt(struct game_state *g, const struct game_data *d, struct adv_task *t, struct trap *trap)
{
	struct adv_player *p = &g->player[0];
	bool touched = !(p->flags & ADV_TRAPPED) && adv_super_sonic_touches(g, &t->sprite, trap->x, trap->y);
	if (touched && p->attack) {
		adv_sound(g, d, ADV_SONG_ENEMY_POP);
		adv_spill_rings(g, d, q8_to_px(trap->x), q8_to_px(trap->y), RINGS);
		burst(g, t, trap);
		return;
	}
	if (touched && p->blink_time == 0 && !g->boss.robot.beaten && !(g->setup.extras & EXTRA_NO_HARM)) {
		p->flags |= ADV_TRAPPED;
		adv_sprite_play(&t->sprite, ANIM, SNAPPING);
		t->phase = CLOSING;
	}
	show(g, d, &t->sprite, trap);
	if (t->phase == CHARGING) {
		trap->x -= FAST;
	} else if (t->phase == SEEKING) {
		trap->y += trap->vy;
		trap->vy = p->y < trap->y ? -SLOW : SLOW;
		if (abs(p->y - trap->y) <= LEVEL_WITHIN)
			t->phase = CHARGING;
	}
}

static void close_round(struct game_state *g, const struct game_data *d, struct adv_task *t,
                        struct trap *trap)
{
	struct adv_player *p = &g->player[0];
	trap->x = p->x;
	trap->y = p->y;
	show(g, d, &t->sprite, trap);
	if (!t->sprite.ended)
		return;
	p->vx = p->vy = p->speed = p->attack = 0;
	p->flags |= ADV_HELD | ADV_HIDDEN;
	trap->time = HOLD_FRAMES;
	adv_sprite_play(&t->sprite, ANIM, SHUT);
	t->phase = HOLDING;
}

/* Each press of left or right jolts it, and shortens the wait. */
static void hold(struct game_state *g, const struct game_data *d, struct adv_task *t, struct trap *trap)
{
	struct adv_player *p = &g->player[0];
	if (p->pressed & ADV_SIDEWAYS)
		trap->time -= STRUGGLE_WORTH;
	adv_super_sonic_follow_ground(g, d, p);
	trap->x = p->x + trap->jolt;
	trap->y = p->y;
	trap->jolt = (int16_t)(JOLT * (!!(p->pressed & BUTTON_RIGHT) - !!(p->pressed & BUTTON_LEFT)));
	show(g, d, &t->sprite, trap);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct trap *trap = ADV_STATE(struct trap, t);
	struct adv_player *p = &g->player[0];
	if (t->phase >= CLOSING && (p->blink_time != 0 || (t->phase == HOLDING && --trap->time < 0))) {
		p->flags &= ~(ADV_TRAPPED | ADV_HELD | ADV_HIDDEN);
		burst(g, t, trap);
	} else if (t->phase == HOLDING) {
		hold(g, d, t, trap);
	} else if (t->phase == CLOSING) {
		close_round(g, d, t, trap);
	} else if (trap->x < -ADV_MOON_MARGIN || trap->x > ADV_MOON_WIDTH) {
		adv_task_remove(g, t);
	} else if (t->phase != LEAVING) {
		hunt(g, d, t, trap);
	} else {
		show(g, d, &t->sprite, trap);
		trap->x -= SLOW;
		if (--trap->time == 0) {
			adv_sprite_play(&t->sprite, ANIM, OPEN);
			t->phase = SEEKING;
		}
	}
}

const struct adv_kind adv_trap_kind = { .name = "trap", .step = step, .of_enemy = true, .heap_size = 124 };
