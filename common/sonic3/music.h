/* The songs and effects of Sonic 3 & Knuckles. */
#ifndef SONIC3_MUSIC_H
#define SONIC3_MUSIC_H

#include "classic/extract/extract.h"
#include "game/music.h"

extern const struct game_music s3_music;

classic_extractor s3_extract_sound;

#endif
