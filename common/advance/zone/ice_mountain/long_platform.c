/* A ledge that rises under a player until it crushes them, at the height of its last data byte.
 * Original: Task_Platform089. */
#include "advance/object/object.h"

enum { ANIM = 523, TILES = 18, SPEED = Q8(0.75), GRIP = 4 };

struct platform {
	q8 risen;
};

extern const struct adv_kind adv_long_platform_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_object_add(g, &adv_long_platform_kind, place, TILES, ANIM, 0)->sprite);
}

static void carry(const struct adv_task *t, int risen, struct adv_player *p)
{
	if (!adv_sprite_touches(&t->sprite, t->place.x, t->place.y - risen - GRIP, p)) {
		p->flags &= ~ADV_ON_OBJECT;
		return;
	}
	p->y -= SPEED;
	if (risen > adv_place_length(&t->place, 3))
		p->flags = (p->flags & ~ADV_ON_OBJECT) | ADV_DEAD;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct platform *platform = ADV_STATE(struct platform, t);
	int risen = q8_to_px(platform->risen);
	bool loaded = false, missed = false;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_stands_on(t, p)) {
			loaded = true;
			carry(t, risen, p);
		} else {
			missed |= !adv_solid_ledge(g, d, t, t->place.x, t->place.y - risen, p);
		}
	}
	if (loaded)
		platform->risen += SPEED;
	else if (missed)
		platform->risen = max32(platform->risen - SPEED, 0);
	if (adv_object_stays_at(g, t, t->place.x, t->place.y - risen))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_long_platform_kind = {
	.name = "long-platform", .spawn = spawn, .step = step, .heap_size = 84
};
