/* A song for SMPS as a list of steps, which has no address yet. */
#ifndef MD_MUSIC_SCORE_H
#define MD_MUSIC_SCORE_H

#include "md/smps/bank.h"

/* In the order of a song's head. */
enum {
	SCORE_DRUMS,
	SCORE_FIRST_FM,
	SCORE_SIXTH_FM = SCORE_FIRST_FM + 5, /* the drums have its channel, so most heads leave it out */
	SCORE_FIRST_PSG,
	SCORE_TRACKS = SCORE_FIRST_PSG + 3
};

enum score_step {
	STEP_NOTE, /* or a rest, with its duration */
	STEP_FLAG,
	STEP_FLAG_WITH_BYTE,
	/* The rest take or leave the straight line, so they are never folded. */
	STEP_LAST_FLAG,
	STEP_LABEL, /* each track begins with the one of its number */
	STEP_JUMP,
	STEP_CALL,
};

struct score {
	const struct smps_dialect *dialect;
	const char *path; /* of the file that it came from; NULL if the song stays as it is */
	uint8_t tempo, hurried_tempo;
	bool has_sixth_fm;
	uint8_t voices[SMPS_MAX_VOICES * SMPS_VOICE_SIZE];
	size_t voices_len;
	uint16_t driver_voices; /* the address of voices that the driver has, if it brings none */
	uint32_t *steps;
	size_t count, room;
	uint32_t labels; /* how many are in use */
	bool lacked_memory;
};

/* `value` is a label, a byte, or two bytes with the first above. A failure sets `lacked_memory`. */
void score_add(struct score *score, enum score_step kind, uint32_t value);
/* Makes subroutines of the phrases that are repeated. */
void score_fold(struct score *score);
size_t score_size(const struct score *score);
/* `origin` is the address at which the Z80 will see `out`, and 0 for the 68000. */
bool score_assemble(const struct score *score, uint8_t *out, uint16_t origin, struct error *err);
void score_free(struct score *score);

#endif
