/* Colours of the scenery that change: an animation whose script loads them and shows nothing. */
#include "advance/engine/task.h"
#include "advance/stage/scenery.h"

extern const struct adv_kind adv_palette_cycle_kind;

void adv_palette_cycle_create(struct game_state *g, unsigned anim, unsigned variant)
{
	struct adv_sprite *s = &adv_task_add(g, &adv_palette_cycle_kind, ADV_PRIORITY_OBJECT)->sprite;
	adv_sprite_init_at(s, 0, anim, variant, 0);
	s->colours_scenery = s->keeps_tiles = true; /* the original copies its tiles to address 0 */
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!adv_sprite_step(g, d, &t->sprite))
		adv_task_remove(g, t);
}

const struct adv_kind adv_palette_cycle_kind = { .name = "palette cycle", .step = step, .heap_size = 48 };
