/* The capsule of animals. It shoots up out of the wreck and drops into the middle of the screen, and its
 * switch ends the act. Original: Task_BossCapsuleInit. */
#include "advance/boss/boss.h"
#include "advance/object/solid.h"

enum { RISING, FALLING, SHUT, OPENING, OPEN };
enum { SMALL_ANIM = 578, ANIM = 575, TILES = 81, ORDER = 19, VARIANT_OPENING = 1, VARIANT_OPEN = 2 };
enum { SWITCH_ANIM = 576, SWITCH_TILES = 6, SWITCH_TRAVEL = 4, SWITCH_FLOOR_SHIFT = 36 };
enum { SHELL_ANIM = 577, SHELL_TILES = 64, SHELL_SPIN = 4 };
enum { SOUND_LAND = 136, SOUND_OPEN = 137 };
enum { LAUNCH = Q8(8), GRAVITY = 16, FIRST_SCALE = Q8(0.25), GROWTH = 8, SPIN = 16, OUT_OF_SIGHT = 224 };
enum { LANDS_BELOW = 96, FOOT = 8, SHOVE_X = Q8(2) };

struct capsule {
	int16_t height, lift; /* above its place; `lift` is its speed upward */
	uint8_t age;
};

extern const struct adv_kind adv_capsule_kind;

/* The switch is no task, but what a player stands on must have a slot. It borrows the end marker's. */
static struct adv_task *the_switch(struct game_state *g)
{
	return &g->tasks.slot[ADV_TASK_TAIL];
}

void adv_capsule_add(struct game_state *g, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_capsule_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	ADV_STATE(struct capsule, t)->lift = LAUNCH;
	adv_sprite_init(g, &t->sprite, TILES, SMALL_ANIM, 0, ORDER);
	adv_sprite_init(g, &the_switch(g)->sprite, SWITCH_TILES, SWITCH_ANIM, 0, ORDER + 1);
	the_switch(g)->block.address = t->block.address;
	the_switch(g)->floor_shift = SWITCH_FLOOR_SHIFT;
	t->sprite.look.flags = ADV_AFFINE;
	t->sprite.look.matrix = ADV_BOSS_MATRIX;
}

static void fly(struct capsule *capsule)
{
	capsule->lift = (int16_t)(capsule->lift - GRAVITY);
	capsule->height = (int16_t)(capsule->height + q8_to_px(capsule->lift));
}

static void rise(struct game_state *g, const struct game_data *d, struct adv_task *t, struct capsule *capsule)
{
	int age = ++capsule->age;
	int16_t scale = (int16_t)min32(FIRST_SCALE + age * GROWTH, Q8(1));
	adv_sprite_step(g, d, &t->sprite);
	adv_show_posed(g, d, &t->sprite, t->place.x, t->place.y - capsule->height,
	               (struct adv_pose_matrix){ (uint16_t)(age * SPIN), scale, scale });
	fly(capsule);
	if (capsule->height > OUT_OF_SIGHT) {
		t->phase = FALLING;
		t->sprite.look.flags = 0;
		adv_sprite_play(&t->sprite, ANIM, 0);
	}
}

static void play(struct game_state *g, const struct game_data *d, struct adv_task *t, int y, int pressed)
{
	struct adv_sprite *button = &the_switch(g)->sprite;
	adv_sprite_place(g, &t->sprite, t->place.x, y);
	adv_sprite_place(g, button, t->place.x, y + pressed);
	adv_step_and_show(g, d, &t->sprite);
	adv_step_and_show(g, d, button);
}

static struct adv_rect bulk(const struct adv_task *t)
{
	return adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y);
}

/* It does no harm to whoever it lands on. */
static void shove(const struct adv_task *t, struct adv_player *p)
{
	bool leftward = adv_player_px(p) < t->place.x;
	int clear = leftward ? bulk(t).left - p->half_width : bulk(t).right + p->half_width;
	if (leftward ? adv_player_px(p) > clear : adv_player_px(p) < clear)
		p->x = q8_from_px(clear);
	adv_knock_back(p, leftward ? -SHOVE_X : SHOVE_X, -adv_jump_speed(p));
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t, struct capsule *capsule)
{
	int x = t->place.x = (int16_t)(g->camera.x + GBA_WIDTH / 2);
	int y = t->place.y - capsule->height;
	if (y >= g->camera.y)
		play(g, d, t, y, 0);
	fly(capsule);
	int room = y - g->camera.y < LANDS_BELOW ? 1 : adv_room_below(g, d, x, y + FOOT, ADV_LAYER_BACK);
	if (room > 0)
		return;

	t->place.y = (int16_t)(t->place.y - capsule->height + room);
	t->phase = SHUT;
	adv_quake_add(g);
	adv_sound(g, d, SOUND_LAND);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		if (adv_sprite_touches(&t->sprite, x, t->place.y, p) ||
		    adv_sprite_touches(&the_switch(g)->sprite, x, t->place.y, p))
			shove(t, p);
}

/* True if the player presses the switch. */
static bool meet_shut(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	const struct adv_player *leader = &g->player[0];
	int x = t->place.x;
	int y = t->place.y;
	int before = adv_player_py(leader);
	adv_solid_block(g, d, t, x, y, p);
	/* A leader who is pushed down by it, or is lower than its base, is put to its left, and so is the
	 * follower wherever he is. */
	if (!(leader->flags & ADV_DEAD) && adv_player_py(leader) > min32(before, y)) {
		p->x = q8_from_px(bulk(t).left - p->half_width);
		p->y = q8_from_px(y - p->half_height);
	}
	return adv_solid_block(g, d, the_switch(g), x, y, p) & ADV_MET_TOP ||
	       adv_solid_hammered(the_switch(g), x, y, p);
}

static void stand_shut(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	play(g, d, t, t->place.y, 0);
	adv_boss_set_goal(g, t->place.x, t->place.y + the_switch(g)->sprite.hitbox[ADV_HITBOX_BODY].top, 0);
	bool pressed = false;
	for (int i = 0; i < g->player_count; i++)
		pressed |= g->player[i].pose != ADV_POSE_HURT && meet_shut(g, d, t, &g->player[i]);
	if (!pressed)
		return;
	t->phase = OPENING;
	t->sprite.variant = VARIANT_OPENING;
	g->stage.clock_stopped = g->stage.spawning_stopped = true;
	adv_sound(g, d, SOUND_OPEN);
	for (int i = 0; i < g->player_count; i++)
		adv_victory_add(g, &g->player[i]);
}

static void burst(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_solid_give_way(g, the_switch(g));
	t->phase = OPEN;
	t->sprite.variant = VARIANT_OPEN;
	for (int8_t side = -1; side <= 1; side += 2)
		adv_scrap_add(g, d,
		              (struct adv_scrap){ .x = t->place.x,
		                                  .y = t->place.y,
		                                  .anim = SHELL_ANIM,
		                                  .tiles = SHELL_TILES,
		                                  .vx = side,
		                                  .spin = SHELL_SPIN,
		                                  .mirrored = side > 0 });
	adv_captives_add(g, t->place.x, t->place.y);
}

static void stand_open(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	bool opening = t->phase == OPENING;
	int x = t->place.x;
	int y = t->place.y;
	if (opening) {
		play(g, d, t, y, SWITCH_TRAVEL);
	} else {
		adv_sprite_place(g, &t->sprite, x, y);
		adv_step_and_show(g, d, &t->sprite);
	}
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->pose == ADV_POSE_HURT)
			continue;
		adv_solid_block(g, d, t, x, y, p);
		if (opening)
			adv_solid_block(g, d, the_switch(g), x, y + SWITCH_TRAVEL, p);
	}
	if (opening && t->sprite.ended)
		burst(g, d, t);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct capsule *capsule = ADV_STATE(struct capsule, t);
	if (t->phase < SHUT)
		adv_boss_set_goal(g, g->camera.x + GBA_WIDTH / 2, t->place.y, 0);
	switch (t->phase) {
	case RISING: rise(g, d, t, capsule); break;
	case FALLING: fall(g, d, t, capsule); break;
	case SHUT: stand_shut(g, d, t); break;
	default: stand_open(g, d, t); break;
	}
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_sprite_release(g, &the_switch(g)->sprite);
	g->boss.goal.known = false;
}

const struct adv_kind adv_capsule_kind = {
	.name = "capsule", .step = step, .drop = drop, .heap_size = 120, .floor_shift = -12
};
