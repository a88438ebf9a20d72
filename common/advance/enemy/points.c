/* The figure that rises from a beaten enemy. */
#include "advance/enemy/remains.h"
#include "advance/stage/counters.h"

enum { ANIM = 709, TILES = 2, ORDER = 0, RISE_FRAMES = 60, HOLD_FRAMES = 30 };
enum { FIRST_POINTS = 100, MOST_POINTS = 1000, LONGEST_COMBO = 4 };

struct points {
	uint8_t age;
};

extern const struct adv_kind adv_points_kind;

/* The points double with each enemy until the leader lands, whoever beats it. */
void adv_points_add(struct game_state *g, const struct game_data *d, int x, int y)
{
	int8_t *combo = &g->player[0].combo;
	adv_sound(g, d, ADV_SONG_ENEMY_POP);
	adv_add_score(g, min32(FIRST_POINTS << *combo, MOST_POINTS));

	struct adv_task *t = adv_task_add(g, &adv_points_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	adv_sprite_init(g, &t->sprite, TILES, ANIM, *combo, ORDER);
	adv_sprite_step(g, d, &t->sprite);
	if (*combo < LONGEST_COMBO)
		++*combo;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	int age = ++ADV_STATE(struct points, t)->age;
	if (age > RISE_FRAMES + HOLD_FRAMES) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y - min32(age, RISE_FRAMES));
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_points_kind = { .name = "points", .step = step, .of_enemy = true, .heap_size = 52 };
