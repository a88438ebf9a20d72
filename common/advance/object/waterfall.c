/* Falling water that presses a player down and splashes on them. Original: Task_Waterfall. */
#include "advance/object/waterfall.h"

#include "advance/object/object.h"
#include "advance/stage/act.h"

enum { TILES = 18, ORDER = 5, SPLASH_BELOW = 10 };

extern const struct adv_kind adv_waterfall_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	unsigned anim = adv_act_of(g)->objects->waterfall.anim;
	adv_object_add(g, &adv_waterfall_kind, place, TILES, anim, 0)->sprite.look.order = ORDER;
}

struct adv_rect adv_waterfall_area(const struct adv_place *place)
{
	struct adv_rect water = adv_place_area(place);
	water.top += adv_place_offset(place, 1);
	water.bottom += adv_place_offset(place, 1);
	return water;
}

void adv_waterfall_place_splash(const struct game_state *g, struct adv_task *t, const struct adv_player *p)
{
	adv_sprite_place(g, &t->sprite, adv_player_px(p), adv_player_py(p) + SPLASH_BELOW);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_object_settings *settings = adv_act_of(g)->objects;
	if (settings->waterfall.step) {
		settings->waterfall.step(g, d, t);
		return;
	}
	if (adv_task_despawn_if_far(g, t))
		return;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (p->flags & ADV_DEAD || !adv_player_within(p, adv_waterfall_area(&t->place)))
			continue;
		if (!adv_leader_climbs(g))
			p->vy = (int16_t)(p->vy + settings->waterfall.weight);
		adv_waterfall_place_splash(g, t, p);
		adv_step_and_show(g, d, &t->sprite);
	}
}

const struct adv_kind adv_waterfall_kind = {
	.name = "waterfall", .spawn = spawn, .step = step, .area = adv_waterfall_area, .heap_size = 64
};
