#include "advance/data/plain.h"

#include "advance/scan/shapes.h"

enum { SPINDASH_OWN_BYTES = 36 };

struct adv_plain adv_plain_of(enum adv_table_id id)
{
	size_t size = adv_shape_of(id)->size;
	switch (id) {
	case ADV_TABLE_SPRITES:
	case ADV_TABLE_TILEMAPS:
	case ADV_TABLE_COLLISION:
	case ADV_TABLE_STARTS:
	case ADV_TABLE_RINGS:
	case ADV_TABLE_INTERACTABLES:
	case ADV_TABLE_ITEMBOXES:
	case ADV_TABLE_ENEMIES:
	case ADV_TABLE_UIGRAPHICS:
	case ADV_TABLE_PLAYERS:
	case ADV_TABLE_SONGS: return (struct adv_plain){ 0 };
	case ADV_TABLE_SPINDASH: return (struct adv_plain){ size, SPINDASH_OWN_BYTES, 2, 9 };
	case ADV_TABLE_ANIMSTATES:
	case ADV_TABLE_LOOPS: return (struct adv_plain){ size, size, 2, 2 };
	case ADV_TABLE_TITLECARD:
	case ADV_TABLE_HUDTEXTS: return (struct adv_plain){ size, size, 1, 16 };
	default: return (struct adv_plain){ size, size, size % 2 ? 1 : 2, 8 };
	}
}
