/* The flashing sign before the fight, in four pieces. Original: Task_804A71C. */
#include "advance/zone/moon/moon.h"

enum { ANIM = 719, TILES = 16, PIECES = 4, PRIORITY = 0x2181, WAKES_ROBOT = 128, FRAMES = 192 };
enum { PERIOD = 32, OPENS_UNTIL = 8, CLOSES_FROM = 28 };

struct warning {
	uint8_t age;
};

extern const struct adv_kind adv_warning_kind;

void adv_warning_add(struct game_state *g, const struct game_data *d)
{
	(void)d;
	for (unsigned i = 0; i < PIECES; i++) {
		struct adv_sprite *s = &adv_task_add(g, &adv_warning_kind, PRIORITY)->sprite;
		adv_sprite_init(g, s, TILES, ANIM, i, 0);
		s->keeps_palette = i != 0;
		s->look.flags = ADV_DOUBLE_SIZE;
		s->look.priority = 0;
		s->look.pin = ADV_PIN_MIDDLE;
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int age = ADV_STATE(struct warning, t)->age++;
	if (age == FRAMES) {
		adv_task_remove(g, t);
		return;
	}
	if (age == WAKES_ROBOT)
		g->boss.robot.awake = true;
	int time = age % PERIOD;
	struct adv_pose_matrix pose = { 0, Q8(1), Q8(1) };
	if (time > 0 && time < OPENS_UNTIL) {
		pose.scale_y = (int16_t)adv_sin(d, time * ADV_TURN / 4 / OPENS_UNTIL);
	} else if (time >= CLOSES_FROM) {
		int squash = adv_sin(d, (time - CLOSES_FROM) * ADV_TURN / 4 / (PERIOD - CLOSES_FROM));
		pose.scale_x = (int16_t)(Q8(1) + squash);
		pose.scale_y = (int16_t)(Q8(1) - squash);
	}
	adv_moon_show_posed(g, d, &t->sprite, q8_from_px(g->camera.x + GBA_WIDTH / 2),
	                    q8_from_px(g->camera.y + GBA_HEIGHT / 2), pose);
}

const struct adv_kind adv_warning_kind = { .name = "warning", .step = step, .heap_size = 96 };
