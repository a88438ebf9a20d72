/* Makes room for a grown list in a ROM that cannot grow, and has no padding that large. Sonic 3's lists lie
 * in runs, each right after the one before. Small ones leave for the padding, and the others close up. */
#ifndef CLASSIC_PACK_SHELF_H
#define CLASSIC_PACK_SHELF_H

#include "classic/pack/packer.h"

struct classic_shelved {
	size_t pointer;         /* where its entry of the table lies */
	size_t was_at, was_len; /* in the base */
	struct slice list;      /* as it is to be; not in the image */
	struct slice mark;      /* what must lie before it, if anything */
	bool is_waiting;        /* for room */
};

/* Stores a list, after its mark, where there is room, and points its entry at it. */
bool classic_move_list(struct classic_packer *p, const struct classic_shelved *item);

/* Finds room for those that wait; `items` is every list that the base has. On failure p->err is unchanged. */
bool classic_close_up_lists(struct classic_packer *p, struct classic_shelved *items, size_t count);

#endif
