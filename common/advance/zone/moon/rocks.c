/* What flies about on the Moon: the rocks that the robot digs up, the shells of a trap, and eruptions.
 * Original: Task_804AAC4, Task_804B0D8 and Task_804B420. */
#include "advance/zone/moon/moon.h"

enum { SHELL = ADV_CHIP + 1 }; /* a task's phase is a rock's size, or this */
enum { FIRST_ROCK_ANIM = 676, SHELL_ANIM = 671, GRAVITY = 7, SOUND_SHATTER = 126, DENT = Q8(0.25) };
enum { ERUPTION_ANIM = 672, ERUPTION_TILES = 24, FAR_EDGE = ADV_MOON_WIDTH + ADV_MOON_MARGIN };

static const uint16_t tiles[] = {
	[ADV_LARGE_ROCK] = 372, [ADV_SMALL_ROCK] = 388, [ADV_CHIP] = 392, [SHELL] = 300
};

struct rock {
	q8 x, y;
	int16_t vx, vy;
	uint16_t turn; /* 65,536 steps a turn */
	int16_t spin, scale_x, scale_y;
};

extern const struct adv_kind adv_moon_rock_kind, adv_eruption_kind;

static int draw(struct game_state *g, unsigned range)
{
	return (int)((adv_random(g) >> 8) % range);
}

static struct rock *add(struct game_state *g, q8 x, q8 y, unsigned which)
{
	struct adv_task *t = adv_moon_task_add(g, &adv_moon_rock_kind);
	t->phase = (uint8_t)which;
	adv_sprite_init_at(&t->sprite, tiles[which], which == SHELL ? SHELL_ANIM : FIRST_ROCK_ANIM + which, 0,
	                   ADV_MOON_SHOT_ORDER);
	t->sprite.look.priority = ADV_IN_FRONT_OF_GROUND;
	struct rock *rock = ADV_STATE(struct rock, t);
	*rock = (struct rock){ .x = x, .y = y, .scale_x = Q8(1), .scale_y = Q8(1) };
	return rock;
}

void adv_rock_add(struct game_state *g, q8 x, q8 y, enum adv_rock_size size)
{
	enum { SPIN_RANGE = 0x2000, RANDOM_DENT = 1 << 14, RANDOM_FLIP = 1 << 16 };
	struct rock *rock = add(g, x, y, size);
	int slowness = size == ADV_CHIP ? 2 : 0;
	/* One that starts exactly at the far edge falls in from there. */
	rock->vx = (int16_t)((x == FAR_EDGE ? -draw(g, Q8(4)) : draw(g, Q8(4)) - Q8(3)) >> slowness);
	rock->vy = (int16_t)((x == FAR_EDGE ? draw(g, Q8(1)) : -draw(g, Q8(4)) - Q8(0.5)) >> slowness);
	rock->turn = (uint16_t)(adv_random(g) >> 8);
	rock->spin = (int16_t)(draw(g, SPIN_RANGE) - SPIN_RANGE / 2);
	if (size == ADV_LARGE_ROCK) {
		rock->spin >>= 1;
		rock->scale_x -= adv_random(g) & RANDOM_DENT ? DENT : 0;
		rock->scale_y -= adv_random(g) & RANDOM_DENT ? DENT : 0;
	}
	if (adv_random(g) & RANDOM_FLIP)
		rock->scale_y = (int16_t)-rock->scale_y;
}

void adv_trap_shells_add(struct game_state *g, q8 x, q8 y)
{
	enum { SPIN_RANGE = 0x800 };
	for (int side = -1; side <= 1; side += 2) {
		struct rock *shell = add(g, x, y, SHELL);
		shell->vx = (int16_t)(side * (Q8(0.5) + draw(g, Q8(0.5))));
		shell->vy = (int16_t)(Q8(0.25) + draw(g, Q8(0.5)));
		shell->spin = (int16_t)(draw(g, SPIN_RANGE) - SPIN_RANGE / 2);
		shell->scale_x = (int16_t)(-side * Q8(1));
	}
}

/* A dash breaks a rock into chips, the more the larger it is. Even a chip gives one. */
static bool shatters(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                     const struct rock *rock)
{
	if (!g->player[0].attack) {
		adv_super_sonic_harm(g, d, &t->sprite, rock->x, rock->y);
		return false;
	}
	if (!adv_super_sonic_touches(g, &t->sprite, rock->x, rock->y))
		return false;
	for (int i = t->phase; i <= ADV_CHIP; i++)
		adv_rock_add(g, rock->x, rock->y, ADV_CHIP);
	adv_sound(g, d, SOUND_SHATTER);
	return true;
}

static void step_rock(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct rock *rock = ADV_STATE(struct rock, t);
	if (min32(rock->x, rock->y) < -ADV_MOON_MARGIN || rock->x > FAR_EDGE ||
	    rock->y > ADV_MOON_HEIGHT + ADV_MOON_MARGIN || (t->phase != SHELL && shatters(g, d, t, rock))) {
		adv_task_remove(g, t);
		return;
	}
	adv_moon_show_posed(g, d, &t->sprite, rock->x, rock->y,
	                    (struct adv_pose_matrix){ rock->turn >> 6, rock->scale_x, rock->scale_y });
	rock->x += rock->vx;
	rock->y += rock->vy;
	rock->vy += GRAVITY;
	rock->turn = (uint16_t)(rock->turn + rock->spin);
}

void adv_eruption_add(struct game_state *g, q8 x, q8 y)
{
	struct adv_task *t = adv_moon_task_add(g, &adv_eruption_kind);
	t->place = (struct adv_place){ .x = (int16_t)q8_to_px(x), .y = (int16_t)q8_to_px(y) };
	adv_sprite_init(g, &t->sprite, ERUPTION_TILES, ERUPTION_ANIM, 0, ADV_MOON_SHOT_ORDER);
	t->sprite.look.priority = ADV_IN_FRONT_OF_GROUND;
}

/* It keeps its place on the screen, and rides the ground that rolls by. A dash passes through it. */
static void step_eruption(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_place *at = &t->place;
	if (t->sprite.ended) {
		adv_task_remove(g, t);
		return;
	}
	at->y = (int16_t)(at->y + adv_room_below(g, d, at->x + adv_moon_roll(g), at->y, ADV_LAYER_BACK));
	if (!g->player[0].attack)
		adv_super_sonic_harm(g, d, &t->sprite, q8_from_px(at->x), q8_from_px(at->y));
	adv_sprite_place(g, &t->sprite, at->x, at->y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_moon_rock_kind = {
	.name = "moon-rock", .step = step_rock, .of_enemy = true, .heap_size = 124
};
const struct adv_kind adv_eruption_kind = {
	.name = "eruption", .step = step_eruption, .of_enemy = true, .heap_size = 124
};
