/* The picture of a fan; an updraft above it does the lifting. Original: Task_PropellerMain. */
#include "advance/object/object.h"

enum { ANIM = 515, TILES = 54 };

extern const struct adv_kind adv_propeller_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_object_add(g, &adv_propeller_kind, place, TILES, ANIM, 0)->sprite.keeps_palette = true;
}

const struct adv_kind adv_propeller_kind = {
	.name = "propeller", .spawn = spawn, .step = adv_ornament_step, .heap_size = 60
};
