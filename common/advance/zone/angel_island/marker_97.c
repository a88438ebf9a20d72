/* A speck of grit that whirls in an updraft. The first data byte chooses among three.
 * Original: Task_Interactable097. */
#include "advance/object/object.h"

extern const struct adv_kind adv_marker_97_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	static const struct {
		uint16_t anim;
		uint8_t tiles;
	} specks[] = { { 564, 1 }, { 566, 1 }, { 565, 2 } };
	int i = min32(place->data[0], COUNT_OF(specks) - 1);
	adv_object_add(g, &adv_marker_97_kind, place, specks[i].tiles, specks[i].anim, 0);
}

const struct adv_kind adv_marker_97_kind = {
	.name = "marker-97", .spawn = spawn, .step = adv_ornament_step, .heap_size = 60
};
