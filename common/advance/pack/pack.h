/* Packs a folder of editable files into a cartridge image. See onsoku-folder(5). */
#ifndef ADVANCE_PACK_PACK_H
#define ADVANCE_PACK_PACK_H

#include "advance/tables/tables.h"
#include "game/assets.h"

extern const struct folder_view adv_folder_views[];

/* `base` is NULL for an image that stands alone; else `tables` says where the base keeps its own.
 * A failure's message names the file. Release `image` with rom_close. */
bool adv_pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
              struct error *err);

#endif
