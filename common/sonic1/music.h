/* The songs and effects of Sonic 1. */
#ifndef SONIC1_MUSIC_H
#define SONIC1_MUSIC_H

#include "classic/extract/extract.h"
#include "game/music.h"

extern const struct game_music s1_music;

classic_extractor s1_extract_sound;

#endif
