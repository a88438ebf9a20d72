/* SMPS as a music_driver: its sequencer, played through the console's chips or written out as files. */
#ifndef MD_MUSIC_DRIVER_H
#define MD_MUSIC_DRIVER_H

#include "md/smps/smps.h"

extern const struct music_driver smps_music_driver;

/* What the `open` of a game's game_music calls. */
bool smps_open_album(struct music_album *album, const struct smps_game *game,
                     const struct music_request *request, struct error *err);

#endif
