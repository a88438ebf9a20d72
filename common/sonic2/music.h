/* The songs and effects of Sonic 2. */
#ifndef SONIC2_MUSIC_H
#define SONIC2_MUSIC_H

#include "classic/extract/extract.h"
#include "game/music.h"

extern const struct game_music s2_music;

classic_extractor s2_extract_sound;

#endif
