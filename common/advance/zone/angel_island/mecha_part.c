/* The parts that Mecha Knuckles bursts into. Original: Task_MechaKnucklesPartsInit. */
#include "advance/zone/angel_island/mecha_knuckles.h"

enum { ANIM = 658, PARTS = 5, TILES = 16, ORDER = 19 };
enum { SPREAD = Q8(8), TOSS = Q8(2), GRAVITY_SPREAD = 32, SPIN_SPREAD = Q8(16), SPIN_DRAG = 8 };
enum { SIDE_MARGIN = 32, BOTTOM_MARGIN = 64 };

struct part {
	q8 x, y;
	int16_t vx, vy, gravity, spin;
	uint16_t turn; /* 65,536 steps a turn */
};

extern const struct adv_kind adv_mecha_part_kind;

static int roll(struct game_state *g, unsigned range)
{
	return (int)((adv_random(g) >> 8) % range);
}

void adv_mecha_parts_add(struct game_state *g, q8 x, q8 y)
{
	for (unsigned i = 0; i < PARTS; i++) {
		struct adv_task *t = adv_task_add(g, &adv_mecha_part_kind, ADV_PRIORITY_EFFECT);
		struct part *part = ADV_STATE(struct part, t);
		adv_sprite_init(g, &t->sprite, TILES, ANIM, i, ORDER);
		t->sprite.look.flags = ADV_AFFINE;
		part->x = x;
		part->y = y;
		part->vx = (int16_t)(roll(g, SPREAD) - SPREAD / 2);
		part->vy = (int16_t)(-TOSS - roll(g, TOSS));
		part->gravity = (int16_t)(ADV_GRAVITY - roll(g, GRAVITY_SPREAD));
		part->turn = (uint16_t)roll(g, UINT16_MAX + 1);
		part->spin = (int16_t)(roll(g, SPIN_SPREAD) - SPIN_SPREAD / 2);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct part *part = ADV_STATE(struct part, t);
	struct adv_sprite *s = &t->sprite;
	part->x += part->vx;
	part->y += part->vy;
	part->vy = (int16_t)(part->vy + part->gravity);
	part->turn = (uint16_t)(part->turn + part->spin);
	part->spin = (int16_t)(part->spin - clamp32(part->spin, -SPIN_DRAG, SPIN_DRAG));
	adv_sprite_place(g, s, q8_to_px(part->x), q8_to_px(part->y));
	if (!adv_near_screen(s, SIDE_MARGIN, -INT16_MIN, SIDE_MARGIN - 1, BOTTOM_MARGIN - 1)) {
		adv_task_remove(g, t);
		return;
	}
	s->look.matrix = adv_next_matrix(g);
	adv_sprite_step(g, d, s);
	adv_sprite_transform(g, d, s, (struct adv_pose_matrix){ part->turn >> 6, Q8(1), Q8(1) });
	adv_show(g, s);
}

const struct adv_kind adv_mecha_part_kind = {
	.name = "mecha-part", .step = step, .of_enemy = true, .heap_size = 84
};
