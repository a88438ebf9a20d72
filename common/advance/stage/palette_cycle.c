/* Colours of the scenery that change: an animation whose script loads them and shows nothing. */
#include "advance/engine/task.h"
#include "advance/stage/scenery.h"

extern const struct adv_kind adv_palette_cycle_kind;

void adv_palette_cycle_create(struct game_state *g, unsigned anim, unsigned variant)
{
	struct adv_sprite *s = &adv_task_add(g, &adv_palette_cycle_kind, ADV_PRIORITY_OBJECT)->sprite;
	adv_sprite_init_at(s, ADV_NO_TILES, anim, variant, 0); /* its copies are queued, but go nowhere */
	s->colours_scenery = true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!adv_sprite_step(g, d, &t->sprite))
		adv_task_remove(g, t);
}

const struct adv_kind adv_palette_cycle_kind = { .name = "palette cycle", .step = step, .heap_size = 48 };
