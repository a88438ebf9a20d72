/* Sonic Advance's songs as songrender sees them. */
#ifndef ADVANCE_AUDIO_MUSIC_H
#define ADVANCE_AUDIO_MUSIC_H

#include "game/music.h"

extern const struct game_music adv_music;

#endif
