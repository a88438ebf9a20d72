/* Turns the driver's frames into stereo sound at any rate. */
#ifndef GBA_SOUND_SYNTH_H
#define GBA_SOUND_SYNTH_H

#include "gba/sound/driver.h"

/* Out of 1, as mGBA has them: one step of a driver's byte, and one of a tone channel's 16 levels. */
#define MP2K_BYTE_GAIN (192.0f / 32768)
#define MP2K_TONE_GAIN (4 * MP2K_BYTE_GAIN)

/* A plain value. By itself it gives the console's sound. */
struct mp2k_synth {
	uint16_t volume[MP2K_SOURCES]; /* the caller's to change; MP2K_FULL_VOLUME at first */
	int8_t held[MP2K_SIDES];
	struct psg psg;
	struct mp2k_ring ring;
	struct steps steps;
};

/* With this beside it, it gives the clean sound: samples are mixed at the output's rate, in floating point.
 */
struct mp2k_clean {
	struct mp2k_stroke last[MP2K_MAX_CHANNELS]; /* serial 0 where a channel was silent */
	float level[2];                             /* of the last frame's last pair */
	uint32_t echo_at;
	float echo[1 << 16]; /* the sum of both sides, for reverb: a lap of the ring at any rate */
};

void mp2k_synth_init(struct mp2k_synth *synth, unsigned rate);

/* Renders the frame that the driver has just run, as pairs of left and right, and returns how many: at most
 * STEPS_MAX_FRAME. `clean` is NULL or starts as zeros. The caller then empties the driver's list of writes.
 */
size_t mp2k_synth_frame(struct mp2k_synth *synth, struct mp2k_clean *clean, const struct mp2k *d,
                        const struct rom *rom, float *out);

/* Takes in the frame's writes to the tone channels, but lets no time pass. */
void mp2k_synth_skip(struct mp2k_synth *synth, const struct mp2k *d);

/* For mp2k_synth_frame: the sampled channels' part of the frame in hand, as left and right apart. */
void mp2k_clean_frame(struct mp2k_clean *clean, const struct mp2k_synth *synth, const struct mp2k *d,
                      const struct rom *rom, float out[2][STEPS_MAX_FRAME]);

#endif
