/* The DS's usual sound driver, playing one sound by itself. */
#ifndef NDS_SOUND_PLAYER_H
#define NDS_SOUND_PLAYER_H

#include "nds/sound/state.h"

enum { SSEQ_FRAME_CYCLES = 174592, SSEQ_MAX_FRAME_SAMPLES = 171 };

/* A bit for each track that the sound may use. */
uint16_t sseq_tracks_of(const struct sdat_sound *sound);

void sseq_start(struct sseq_player *p, const struct sdat_sound *sound);
/* Runs a frame, and returns how many pairs of left and right it lasts. `tracks` has a bit for each that is
 * heard. With no `pairs` it runs much faster, but then none can be had from later frames either. */
size_t sseq_frame(struct sseq_player *p, unsigned tracks, int16_t pairs[2 * SSEQ_MAX_FRAME_SAMPLES]);

/* The samples that the first so many frames last. */
static inline uint64_t sseq_samples_in(uint64_t frames)
{
	return (frames * SSEQ_FRAME_CYCLES + SPU_SAMPLE_CYCLES - 1) / SPU_SAMPLE_CYCLES;
}

#endif
