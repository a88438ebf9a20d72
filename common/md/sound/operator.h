/* The envelope and the phase of one of the YM2612's operators. An envelope moves seldom, so an operator
 * sleeps between its moves, and its samples are filled in by the run. */
#ifndef MD_SOUND_OPERATOR_H
#define MD_SOUND_OPERATOR_H

#include <stdbool.h>
#include <stdint.h>

enum {
	YM_BLOCK = 256, /* the most samples that are worked on at once */
	YM_SLACK = 32,  /* room after a block, so that vectors may run over its end */
	YM_ROW = YM_BLOCK + YM_SLACK,
	YM_QUIETEST = 0x3FF,    /* attenuation is in steps of 3/32 dB */
	YM_INAUDIBLE = 13 * 64, /* from here on an operator puts out 0 */
};

enum ym_stage { YM_ATTACK, YM_DECAY, YM_SUSTAIN, YM_RELEASE, YM_STAGES };

struct ym_operator {
	/* From its registers. */
	uint8_t detune, multiple, total_level, key_scaling, sustain_level, ssg;
	uint8_t rate[YM_STAGES]; /* 0 to 31 */
	bool has_tremolo;

	/* From its channel. */
	bool key;
	bool struck;      /* by timer A, in CSM mode */
	uint8_t key_code; /* the octave and the quarter of it */
	uint16_t damping; /* the total level and the tremolo */
	uint32_t step;    /* of the phase; a turn is 2^32 */

	uint32_t phase;
	uint16_t envelope;    /* its attenuation */
	uint16_t attenuation; /* all told, while it sleeps */
	uint8_t stage;
	bool held;      /* the key, as the envelope last saw it */
	bool mirrored;  /* SSG-EG has turned round */
	uint64_t wakes; /* the sample; set it to 0 after changing anything above */
};

/* What an operator does over a block. */
struct ym_trace {
	_Alignas(64) uint16_t angle[YM_ROW]; /* a turn is 1024 */
	_Alignas(64) uint16_t attenuation[YM_ROW];
};

void ym_operator_init(struct ym_operator *op);

/* Sets the step and the key code. `vibrato` is added to twice the F-number. */
void ym_operator_tune(struct ym_operator *op, unsigned pitch, int vibrato);

/* Runs from sample `now`. Returns false if it is inaudible throughout; `trace` then holds nothing. */
bool ym_operator_run(struct ym_operator *op, uint64_t now, unsigned count, struct ym_trace *trace);

#endif
