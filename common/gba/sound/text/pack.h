/* Packs the files of onsoku-song(5) into an image. */
#ifndef GBA_SOUND_TEXT_PACK_H
#define GBA_SOUND_TEXT_PACK_H

#include "base/builder.h"
#include "gba/sound/bank.h"

/* Appends `dir`/samples and `dir`/songs to `image`. `bank` needs no `rom`. If its `songs_at` is 0, tables of
 * `song_count` slots are made and it is filled in. Otherwise only what differs is written, in place if
 * it can be, and if nothing does the image stays as it was. A failure's message names the file and the line.
 */
bool mp2k_pack(struct builder *image, struct mp2k_bank *bank, const char *dir, struct error *err);

#endif
