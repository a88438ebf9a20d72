/* The instruments of a bank, and the waves that they play. */
#ifndef NDS_SOUND_BANK_H
#define NDS_SOUND_BANK_H

#include "nds/sound/archive.h"
#include "nds/sound/spu.h"

enum sdat_phase { SDAT_ATTACK, SDAT_DECAY, SDAT_SUSTAIN, SDAT_RELEASE, SDAT_PHASES };

struct sdat_instrument {
	uint16_t channels; /* a bit for each that can play it */
	bool has_wave;     /* else its sample is missing */
	struct spu_wave wave;
	uint16_t period; /* of the wave at the root key */
	uint8_t root_key, pan;
	uint8_t envelope[SDAT_PHASES];
};

/* False if the program has nothing for that key. */
bool sdat_find_instrument(const struct sdat_sound *sound, unsigned program, unsigned key,
                          struct sdat_instrument *found);

#endif
