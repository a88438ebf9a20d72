/* The commands of a sequence, and how one is read. */
#ifndef NDS_SOUND_COMMAND_H
#define NDS_SOUND_COMMAND_H

#include <stdbool.h>

#include "base/bytes.h"

/* Below the first of these, a code is the key of a note. */
enum sseq_code {
	SSEQ_REST = 0x80,
	SSEQ_PROGRAM,
	SSEQ_OPEN_TRACK = 0x93,
	SSEQ_JUMP,
	SSEQ_CALL,
	SSEQ_RANDOM = 0xA0,
	SSEQ_FROM_VARIABLE,
	SSEQ_IF, /* prefixes */
	SSEQ_SET = 0xB0,
	SSEQ_ADD,
	SSEQ_SUBTRACT,
	SSEQ_MULTIPLY,
	SSEQ_DIVIDE,
	SSEQ_SHIFT,
	SSEQ_DRAW,
	SSEQ_EQUAL = 0xB8,
	SSEQ_AT_LEAST,
	SSEQ_ABOVE,
	SSEQ_AT_MOST,
	SSEQ_BELOW,
	SSEQ_UNEQUAL,
	SSEQ_PAN = 0xC0,
	SSEQ_VOLUME,
	SSEQ_MASTER_VOLUME,
	SSEQ_TRANSPOSE,
	SSEQ_BEND,
	SSEQ_BEND_RANGE,
	SSEQ_PRIORITY,
	SSEQ_NOTES_WAIT,
	SSEQ_TIE,
	SSEQ_GLIDE_FROM,
	SSEQ_VIBRATO_DEPTH,
	SSEQ_VIBRATO_SPEED,
	SSEQ_VIBRATO_TARGET,
	SSEQ_VIBRATO_RANGE,
	SSEQ_GLIDE,
	SSEQ_GLIDE_TIME,
	SSEQ_ATTACK,
	SSEQ_DECAY,
	SSEQ_SUSTAIN,
	SSEQ_RELEASE,
	SSEQ_REPEAT,
	SSEQ_EXPRESSION,
	SSEQ_MUTE = 0xD7,
	SSEQ_VIBRATO_DELAY = 0xE0,
	SSEQ_TEMPO,
	SSEQ_SWEEP = 0xE3,
	SSEQ_REPEAT_END = 0xFC,
	SSEQ_RETURN,
	SSEQ_TRACKS,
	SSEQ_END,
};

struct sseq_command {
	uint8_t code;
	bool is_conditional;
	uint8_t first; /* a note's velocity, a track to open, or a variable to work on */
	enum sseq_source { SSEQ_LITERAL, SSEQ_BETWEEN, SSEQ_VARIABLE } source;
	int32_t value; /* the last argument itself, its lowest value, or the variable that holds it */
	int32_t highest;
};

/* Moves `at` past it. False if it runs past the end. */
bool sseq_read_command(struct slice commands, uint32_t *at, struct sseq_command *command);

#endif
