/* Takes down what the original's sound driver does: its mix, its stores to the tone channels' registers,
 * and the sound that mGBA makes of both. */
#ifndef REF_SOUND_H
#define REF_SOUND_H

#include "io/soundfiles.h"
#include "options.h"

struct sound {
	struct machine *console;
	const struct options *options;
	const enum act_phase *phase; /* it records while this is ACT_PLAYING */
	struct sound_files files;
	uint32_t mixes; /* begun so far */
	uint32_t block; /* where the mix in hand goes, or 0 */
};

/* A failure's message names the file. sound_close() keeps the files only if `keep` is set. */
bool sound_open(struct sound *sound, const struct adv_landmarks *marks, struct error *err);
bool sound_after_refresh(struct sound *sound, struct error *err);
bool sound_close(struct sound *sound, bool keep, struct error *err);

#endif
