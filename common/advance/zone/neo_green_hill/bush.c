/* A bush, drawn by the planes, that sheds leaves when a player enters it. Original: shrubbery.c. */
#include "advance/object/object.h"

enum { LEAVES_ANIM = 467, LEAVES_TILES = 16, LEAVES_FRAMES = 52, SPREAD_X = 32, SPREAD_Y = 16 };

struct bush {
	bool holds[2];
};

struct leaves {
	int16_t x, y;
	uint8_t age;
};

extern const struct adv_kind adv_bush_kind, adv_leaves_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_bush_kind, ADV_PRIORITY_OBJECT, place);
}

static int16_t scatter(struct game_state *g, int middle, int spread)
{
	return (int16_t)(middle + (int)(adv_random(g) >> 8) % spread - spread / 2);
}

static void shed(struct game_state *g, const struct game_data *d, const struct adv_player *p)
{
	struct adv_task *t = adv_task_add(g, &adv_leaves_kind, ADV_PRIORITY_PLAYER);
	struct leaves *leaves = ADV_STATE(struct leaves, t);
	leaves->x = scatter(g, adv_player_px(p), SPREAD_X);
	leaves->y = scatter(g, adv_player_py(p), SPREAD_Y);
	adv_sprite_init(g, &t->sprite, LEAVES_TILES, LEAVES_ANIM, 0, 0);
	t->sprite.look.priority = 0;
	adv_sound(g, d, ADV_SONG_SHRUB);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (int i = 0; i < g->player_count; i++) {
		const struct adv_player *p = &g->player[i];
		bool *holds = &ADV_STATE(struct bush, t)->holds[i];
		if (!adv_player_within(p, adv_place_area(&t->place))) {
			*holds = false;
		} else if (!*holds && !(p->flags & ADV_DEAD)) {
			*holds = true;
			shed(g, d, p);
		}
	}
	adv_task_despawn_if_far(g, t);
}

static void step_leaves(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct leaves *leaves = ADV_STATE(struct leaves, t);
	if (adv_out_of_range(g, leaves->x, leaves->y) || ++leaves->age == LEAVES_FRAMES) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, leaves->x, leaves->y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_bush_kind = {
	.name = "bush", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 64
};
const struct adv_kind adv_leaves_kind = { .name = "leaves", .step = step_leaves, .heap_size = 84 };
