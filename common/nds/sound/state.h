/* All that changes while the sound driver plays a sound. */
#ifndef NDS_SOUND_STATE_H
#define NDS_SOUND_STATE_H

#include "nds/sound/command.h"
#include "nds/sound/voice.h"

enum { SSEQ_TRACKS_MAX = 16, SSEQ_VARIABLES = 32, SSEQ_DEPTH = 3, SSEQ_INSTRUMENTS_OWN = 255 };

struct sseq_track {
	enum { SSEQ_ABSENT, SSEQ_RESERVED, SSEQ_RUNNING } life;
	uint32_t at;
	int32_t rest;   /* in ticks */
	bool hears_out; /* it waits until its notes have died away */
	bool condition, muted;
	uint8_t depth;
	struct sseq_return {
		uint32_t at;
		uint8_t repeats; /* 0 is for ever */
	} stack[SSEQ_DEPTH];

	/* Most commands from SSEQ_PAN to SSEQ_EXPRESSION only store their byte, which is kept by its code. */
	uint8_t control[SSEQ_EXPRESSION - SSEQ_PAN + 1];
	uint16_t program, vibrato_delay;
	int16_t sweep;

	uint8_t voice_count, voices[SPU_CHANNELS]; /* those that it still steers, the newest last */

	/* The last jump back that was certain, for a survey. */
	struct sseq_loop {
		uint32_t from, count;
		uint32_t frame[2]; /* of its first two times */
	} loop;
};

#define SSEQ_CONTROL(track, code) ((track)->control[(code)-SSEQ_PAN])

struct sseq_player {
	struct sdat_sound sound;
	int gain;
	uint32_t frame, random;
	uint16_t tempo, tempo_count;
	uint8_t master_volume;
	int16_t variable[SSEQ_VARIABLES];
	int32_t allowance; /* of work, which a loop with no rest would use up */
	struct sseq_track track[SSEQ_TRACKS_MAX];
	struct sdat_voice voice[SPU_CHANNELS];
	struct spu_channel channel[SPU_CHANNELS];
	const char *fault; /* the first, or NULL */
	unsigned faulty_track;
};

static inline void sseq_note_fault(struct sseq_player *p, const struct sseq_track *t, const char *fault)
{
	if (p->fault)
		return;
	p->fault = fault;
	p->faulty_track = (unsigned)(t - p->track);
}

/* From 0 to 65535. */
static inline int32_t sseq_random(struct sseq_player *p)
{
	p->random = p->random * 1664525U + 1013904223U;
	return (int32_t)(p->random >> 16);
}

#endif
