/* The run's sound: -a, -x, -t and a video. Without them no mixer is made, and these calls do nothing. */
#ifndef SIM_SOUND_H
#define SIM_SOUND_H

#include "film.h"
#include "io/soundfiles.h"
#include "options.h"
#include "scan/cartridge.h"

struct sound {
	const struct game_mixing *mixing;
	struct game_mixer *mixer;
	struct sound_files files;
	struct film *film;
	unsigned long runs;
	struct error *err; /* during a call */
	bool failed;
};

bool sound_open(struct sound *sound, const struct options *o, const struct cartridge *c, struct film *film,
                struct error *err);
/* After the start and after each step. */
bool sound_take(struct sound *sound, const struct game_state *state, struct error *err);
/* Where the input ends and the game would go on. */
/* Writes one more refresh if the game stands still for its sound. A failure shows as for the last frame. */
bool sound_lingers(struct sound *sound);
void sound_finish(struct sound *sound);
bool sound_close(struct sound *sound, bool keep, struct error *err);

#endif
