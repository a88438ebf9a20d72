/* What the game needs to know of a song to tell when it ends. */
#ifndef ADVANCE_AUDIO_TIMING_H
#define ADVANCE_AUDIO_TIMING_H

#include "gba/sound/timing.h"

struct adv_song_timing {
	uint32_t header;
	uint32_t end_tick;    /* the first with no track left, or MP2K_NEVER */
	uint32_t first_tempo; /* its changes of tempo, closed by one at MP2K_NEVER; a song that never ends
	                         needs none */
	uint8_t player, priority;
};

#endif
