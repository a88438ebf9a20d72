/* Scenery that flickers: a torch, or in the sixth zone a pair of lamps, which a first data byte other than
 * 0 makes a single one. Original: torch.c. */
#include "advance/object/object.h"
#include "advance/stage/act.h"

enum { TORCH_ANIM = 558, TORCH_TILES = 15, LAMP_ANIM = 511, LAMP_TILES = 4, PAIR_ANIM = 512, PAIR_TILES = 8 };
enum { ORDER = 28 };

extern const struct adv_kind adv_torch_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_sprite *s = &adv_task_place(g, &adv_torch_kind, ADV_PRIORITY_OBJECT, place)->sprite;
	if (adv_zone_of(g) != ADV_ZONE_EGG_ROCKET)
		adv_sprite_init(g, s, TORCH_TILES, TORCH_ANIM, 0, ORDER);
	else if (place->data[0])
		adv_sprite_init(g, s, LAMP_TILES, LAMP_ANIM, 0, ORDER);
	else
		adv_sprite_init(g, s, PAIR_TILES, PAIR_ANIM, 0, ORDER);
}

const struct adv_kind adv_torch_kind = {
	.name = "torch", .spawn = spawn, .step = adv_ornament_step, .heap_size = 60
};
