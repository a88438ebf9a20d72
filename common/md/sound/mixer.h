/* A console's whole sound: writes to its two chips and samples for the DAC go in, and a frame of sound at any
 * rate comes out. It is plain data, and knows nothing of the driver that feeds it. */
#ifndef MD_SOUND_MIXER_H
#define MD_SOUND_MIXER_H

#include "base/resampler.h"
#include "md/sound/clocks.h"
#include "md/sound/sn76489.h"
#include "md/sound/ym2612.h"

enum { MD_MIXER_QUEUE = 768 }; /* fewer than a frame has samples */

/* Bits of `heard`. The six lowest are the FM channels. */
enum { MD_HEARS_DAC = YM_HEARS_DAC, MD_HEARS_PSG_SHIFT = 7, MD_HEARS_ALL = (1 << 11) - 1 };

struct md_mixer_settings {
	unsigned rate; /* from 4000 to 192000 */
	bool is_50_hz;
	enum ym_model model;
	bool low_pass; /* the first consoles' filter */
	bool plain;    /* no instructions that some processors lack; the sound is the same */
};

/* A sample that the Z80 sends to the DAC byte by byte. */
struct md_dac_run {
	uint32_t number, length; /* a length of 0 stops the one before */
	uint32_t period;         /* of a byte, in master cycles */
};

struct md_mixer {
	struct md_mixer_settings settings;
	uint64_t frames;
	struct ym2612 fm;
	struct sn76489 psg;

	struct ym_write queue[MD_MIXER_QUEUE];
	unsigned queued;

	struct md_dac_run dac, next_dac;
	bool dac_changes;
	uint64_t dac_time; /* master cycles since `dac` began */

	float psg_tail[PSG_EDGE_TAPS];
	float coupled[2], smoothed[2]; /* the two filters' memory, for each side */
	int16_t last_fm[2];
	struct resampler resampler;
};

void md_mixer_init(struct md_mixer *m, const struct md_mixer_settings *settings);
void md_mixer_hear(struct md_mixer *m, unsigned heard);
/* Turns the channels of `channels`, which are bits as in `heard`, down to `gain`, from 0 to 1. The DAC goes
 * with the sixth FM channel. */
void md_mixer_set_gain(struct md_mixer *m, unsigned channels, float gain);

/* These three belong to the next frame. The YM2612 takes one write in each of the frame's first samples, as
 * its busy flag would have it, and the DAC's run starts after the last of them. */
void md_mixer_write_fm(struct md_mixer *m, unsigned part, uint8_t reg, uint8_t value);
void md_mixer_write_psg(struct md_mixer *m, uint8_t value);
void md_mixer_start_dac(struct md_mixer *m, struct md_dac_run run);

/* Makes a frame as pairs of left and right, from -1 to 1, and returns how many: the counts so far add up to
 * the frames' time, rounded down. `samples` has the bytes of each `number`. With no `pairs` it only runs the
 * chips. */
size_t md_mixer_frame(struct md_mixer *m, const uint8_t *const *samples, float *pairs);

bool md_mixer_is_silent(const struct md_mixer *m);

#endif
