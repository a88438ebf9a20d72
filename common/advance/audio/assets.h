/* The game's samples, instruments and songs, out of a ROM and into one. See onsoku-song(5). */
#ifndef ADVANCE_AUDIO_ASSETS_H
#define ADVANCE_AUDIO_ASSETS_H

#include "advance/tables/tables.h"
#include "base/builder.h"
#include "gba/sound/text/export.h"

/* These make `dir`/samples and `dir`/songs. They fail only where a file cannot be written, and name it. */
bool adv_audio_export_samples(const struct rom *rom, const struct table_map *tables, const char *dir,
                              const struct mp2k_sink *sink, struct error *err);
bool adv_audio_export_songs(const struct rom *rom, const struct table_map *tables, const char *dir,
                            const struct mp2k_sink *sink, struct error *err);

/* As mp2k_pack: over the song table if `tables` has one,
 * else it makes that and the table of players, and fills their rows. */
bool adv_audio_pack(struct builder *image, struct table_map *tables, const char *dir, struct error *err);

#endif
