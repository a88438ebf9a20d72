/* New art in a tilemap's whole picture, such as metatiles.png, is cut into tiles. */
#ifndef ADVANCE_PACK_CUT_H
#define ADVANCE_PACK_CUT_H

#include "advance/pack/tilemap.h"

struct tile_shapes;

struct draft_picture {
	const char *name;
	struct draft *colours;      /* whose palette it has */
	struct tile_shapes *shapes; /* of a level's planes, or NULL */
	size_t room;                /* for tiles; never less than the draft has */
};

/* Takes each cell that differs from the base's, if the picture was edited. A cell keeps its shape. */
bool draft_cut(struct draft *draft, const char *folder, const struct draft_picture *picture,
               struct error *err);

#endif
