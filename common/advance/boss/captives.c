/* The animals that come out of the capsule, in four waves: some hop about it and some circle above it. */
#include "advance/boss/boss.h"
#include "advance/engine/table.h"

enum { WAVES = 4, WAVE_PERIOD = 4, THIN_WAVE = 1, DOOR_HEIGHT = 32, TILES = 4, ANIMALS_A_ZONE = 3 };
enum { HOPPER_ORDER = 15, HOP_VX = Q8(1), HOP_VY = Q8(-4), HOP_RANGE = 32 };
enum { FIRST_BIRD_ANIM = 448, SECOND_BIRD_ANIM = 442, NEAR_ORDER = 15, FAR_ORDER = 17 };
enum { BIRD_SPEEDS = 8, BOB_SPEED = 16, ABOVE_LEADER = 32 };

struct door {
	uint8_t time;
};

struct hopper {
	q8 x, y; /* from its place */
	int16_t vx, vy, hop;
};

struct bird {
	uint16_t bob, orbit; /* 1,024 steps a turn */
	int16_t speed, level;
};

extern const struct adv_kind adv_captives_kind, adv_hopper_kind, adv_bird_kind;

void adv_captives_add(struct game_state *g, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_captives_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)(y - DOOR_HEIGHT) };
}

static struct adv_task *let_out(struct game_state *g, const struct adv_task *door,
                                const struct adv_kind *kind, unsigned anim)
{
	struct adv_task *t = adv_task_add(g, kind, ADV_PRIORITY_OBJECT);
	t->place = door->place;
	adv_sprite_init(g, &t->sprite, TILES, anim, 0, HOPPER_ORDER);
	return t;
}

/* Returns the random number that it drew. */
static uint32_t add_hopper(struct game_state *g, const struct game_data *d, const struct adv_task *door,
                           unsigned which, bool leftward)
{
	size_t row = (g->stage.level / 2U * ANIMALS_A_ZONE + which) %
	             adv_table_row(ADV_TABLE_CAPSULEANIMALS)->count;
	int anim = adv_table_number(g, d, ADV_TABLE_CAPSULEANIMALS, row);
	uint32_t random = adv_random(g);
	if (anim < 0)
		return random;
	struct adv_task *t = let_out(g, door, &adv_hopper_kind, anim);
	int vx = HOP_VX + (uint8_t)random;
	int16_t hop = (int16_t)(HOP_VY + (int)(random >> 8 & 31) * 16);
	*ADV_STATE(struct hopper, t) =
		(struct hopper){ .vx = (int16_t)(leftward ? -vx : vx), .vy = hop, .hop = hop };
	return random;
}

static void add_bird(struct game_state *g, const struct adv_task *door, unsigned anim, uint32_t random,
                     bool backward)
{
	struct adv_task *t = let_out(g, door, &adv_bird_kind, anim);
	int speed = 1 + (int)(random % BIRD_SPEEDS);
	t->sprite.look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
	*ADV_STATE(struct bird, t) = (struct bird){
		.orbit = backward ? ADV_TURN / 2 : 0,
		.speed = (int16_t)(backward ? -speed : speed),
		.level = (int16_t)(adv_player_py(&g->player[0]) - ABOVE_LEADER),
	};
}

static void step_door(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int time = ADV_STATE(struct door, t)->time++;
	if (time % WAVE_PERIOD != 0)
		return;
	int wave = time / WAVE_PERIOD;
	bool odd = wave % 2;
	if (wave != THIN_WAVE)
		add_hopper(g, d, t, 0, odd);
	uint32_t random = add_hopper(g, d, t, 1, !odd);
	if (wave != THIN_WAVE) {
		random = adv_random(g);
		add_bird(g, t, FIRST_BIRD_ANIM, random, odd);
	}
	add_bird(g, t, SECOND_BIRD_ANIM, random >> 8, odd);
	if (wave == WAVES - 1)
		adv_task_remove(g, t);
}

static void step_hopper(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct hopper *hopper = ADV_STATE(struct hopper, t);
	hopper->vy = (int16_t)(hopper->vy + ADV_ENEMY_GRAVITY);
	hopper->x += hopper->vx;
	hopper->y += hopper->vy;
	int away = q8_to_px(hopper->x);
	int x = t->place.x + away;
	int y = t->place.y + q8_to_px(hopper->y);
	if (hopper->vy > 0 && adv_room_below(g, d, x, y, ADV_LAYER_BACK) < 0) {
		hopper->vy = hopper->hop;
		if ((hopper->vx > 0 ? away : -away) > HOP_RANGE)
			hopper->vx = (int16_t)-hopper->vx;
	}
	adv_face_right(t, hopper->vx > 0);
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
}

/* The circle is seen from the side, so a bird grows as it comes round the front. */
static void step_bird(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct bird *bird = ADV_STATE(struct bird, t);
	bird->bob += BOB_SPEED;
	bird->orbit = (uint16_t)(bird->orbit + bird->speed);
	t->place.y = (int16_t)(t->place.y + clamp32(bird->level - t->place.y, -1, 1));

	int16_t scale = (int16_t)(Q8(1) + (adv_fine_cos(d, bird->orbit) >> 8));
	bool in_front = (bird->orbit - ADV_TURN / 4) & ADV_TURN / 2;
	bool mirrored = in_front == (bird->speed > 0);
	t->sprite.look.order = scale > Q8(1) ? NEAR_ORDER : FAR_ORDER;
	t->sprite.look.matrix = adv_next_matrix(g);
	adv_sprite_step(g, d, &t->sprite);
	adv_show_posed(g, d, &t->sprite, t->place.x + (adv_fine_sin(d, bird->orbit) >> 8),
	               t->place.y + (adv_fine_sin(d, bird->bob) >> 10),
	               (struct adv_pose_matrix){ 0, (int16_t)(mirrored ? -scale : scale), scale });
}

const struct adv_kind adv_captives_kind = { .name = "captives", .step = step_door, .heap_size = 12 };
const struct adv_kind adv_hopper_kind = {
	.name = "hopper", .step = step_hopper, .of_enemy = true, .heap_size = 68
};
const struct adv_kind adv_bird_kind = {
	.name = "bird", .step = step_bird, .of_enemy = true, .heap_size = 84
};
