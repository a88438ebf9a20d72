/* The run's sound: -a, -x and -t. Without them no mixer is made, and these calls do nothing. */
#ifndef SIM_SOUND_H
#define SIM_SOUND_H

#include "game_sound.h"
#include "io/soundfiles.h"
#include "options.h"

struct sound {
	struct game_mixer *mixer;
	struct sound_files files;
	unsigned long runs;
	struct error *err; /* during a call */
	bool failed;
};

bool sound_open(struct sound *sound, const struct options *o, const struct game_data *data,
                struct error *err);
/* After the start and after each step. */
bool sound_take(struct sound *sound, const struct game_state *state, struct error *err);
/* Where the input ends and the game would go on. */
void sound_finish(struct sound *sound);
bool sound_close(struct sound *sound, bool keep, struct error *err);

#endif
