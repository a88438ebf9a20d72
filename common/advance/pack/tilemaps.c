/* Packs the folders under tilemaps/. */
#include <stdlib.h>

#include "advance/pack/cut.h"
#include "advance/pack/room.h"

static bool pack_tilemap(struct packer *p, unsigned number, const char *folder, struct error *err)
{
	static const struct draft_files files = { "/cells.txt", "/tiles.png", "/palette.gpl", NULL };
	if (number < ADV_LEVEL_COUNT * ADV_LAYER_COUNT)
		return error_set(err, "%s: tilemap %u is part of a level", folder, number);
	struct draft *draft = malloc(sizeof *draft);
	if (!draft)
		return error_from_errno(err);
	draft_start(draft, p, number);
	const struct draft_picture picture = { "/picture.png", draft, NULL, adv_room_for_tilemap(number) };
	bool ok = draft_read(draft, folder, &files, err) && draft_cut(draft, folder, &picture, err);
	if (ok)
		draft_recolour(draft);
	ok = ok && draft_put_picture(draft, p, err);
	free(draft);
	return ok;
}

bool pack_tilemaps(struct packer *p, struct error *err)
{
	size_t limit = p->base ? p->tables.row[ADV_TABLE_TILEMAPS].count : PACKER_TILEMAPS;
	return packer_each(p, "/tilemaps", NULL, limit, pack_tilemap, err);
}
