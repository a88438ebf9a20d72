/* A DS game's sound archives as albums. */
#ifndef NDS_SOUND_MUSIC_H
#define NDS_SOUND_MUSIC_H

#include "game/music.h"
#include "nds/sound/archive.h"
#include "nds/sound/spu.h"

/* An album's bank is a struct sdat. */
extern const struct music_driver sdat_music_driver;
/* For a game that we do not know. */
extern const struct game_music nds_music;

/* Opens the archive that the request asks for; or else `usual`, if that was found; or else the ROM's first.
 */
bool nds_open_album(struct music_album *album, const struct music_request *request, const struct table *usual,
                    struct error *err);

#endif
