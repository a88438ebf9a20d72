/* One song by itself, from a fresh driver: how long it is, and its sound. */
#ifndef GBA_SOUND_SOLO_H
#define GBA_SOUND_SOLO_H

#include "gba/sound/driver.h"

/* It plays on the driver's first player, which is set up as the song's own. */
void mp2k_start_solo(struct mp2k *d, const struct mp2k_bank *bank, unsigned song);

/* In frames from the song's start. */
struct mp2k_survey {
	enum {
		MP2K_ENDS,    /* `length` is where it has fallen silent */
		MP2K_LOOPS,   /* `length` is the end of the last pass asked for */
		MP2K_STALLS,  /* `length` is where its tempo became 0 */
		MP2K_GOES_ON, /* `length` is the limit */
	} fate;
	uint32_t length;
	uint32_t pass[3]; /* where the first three passes of its loop begin; UINT32_MAX if not reached */
	struct mp2k_trouble trouble;
};

/* Runs the driver without mixing, for `loops` passes (0 is for ever) and at most `limit` frames. */
struct mp2k_survey mp2k_survey(const struct mp2k_bank *bank, unsigned song, unsigned loops, uint32_t limit);

/* In samples. */
struct mp2k_recipe {
	unsigned rate;
	bool clean;
	uint16_t tracks; /* a bit for each that is heard */
	uint64_t length, fade;
	uint64_t loop_start, loop_end; /* the seam is smoothed if they differ */
};

/* Takes pairs of left and right. Returning false stops the song. */
typedef bool mp2k_listener(void *context, const int16_t *samples, size_t count, struct error *err);

bool mp2k_render(const struct mp2k_bank *bank, unsigned song, const struct mp2k_recipe *recipe,
                 mp2k_listener *listen, void *context, struct error *err);

#endif
