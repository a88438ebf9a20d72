/* Reads an MP2K track's commands. */
#ifndef GBA_SOUND_SCORE_H
#define GBA_SOUND_SCORE_H

#include "gba/sound/bank.h"

enum mp2k_code {
	MP2K_CODE_WAIT = 0x80, /* plus a length's index */
	MP2K_CODE_END = 0xB1,
	MP2K_CODE_JUMP,
	MP2K_CODE_CALL,
	MP2K_CODE_RETURN,
	MP2K_CODE_REPEAT,
	MP2K_CODE_MEMORY = 0xB9,
	MP2K_CODE_PRIORITY,
	MP2K_CODE_TEMPO,
	MP2K_CODE_TRANSPOSE,
	MP2K_CODE_VOICE, /* from here on a command may be left out where it repeats */
	MP2K_CODE_VOLUME,
	MP2K_CODE_PAN,
	MP2K_CODE_BEND,
	MP2K_CODE_BEND_RANGE,
	MP2K_CODE_LFO_SPEED,
	MP2K_CODE_LFO_DELAY,
	MP2K_CODE_LFO_DEPTH,
	MP2K_CODE_LFO_TARGET,
	MP2K_CODE_TUNE = 0xC8,
	MP2K_CODE_PORT = 0xCC,
	MP2K_CODE_EXTENDED,
	MP2K_CODE_RELEASE,
	MP2K_CODE_NOTE, /* plus a length's index; alone, it holds until MP2K_CODE_RELEASE */
};

/* The first argument of MP2K_CODE_EXTENDED. */
enum mp2k_extension {
	MP2K_SET_SOURCE = 1,
	MP2K_SET_TYPE,
	MP2K_SET_ATTACK = 4,
	MP2K_SET_DECAY,
	MP2K_SET_SUSTAIN,
	MP2K_SET_RELEASE,
	MP2K_SET_ECHO_VOLUME,
	MP2K_SET_ECHO_LENGTH,
	MP2K_SET_LENGTH,
	MP2K_SET_SWEEP,
};

enum {
	MP2K_LENGTHS = 49,
	MP2K_CALL_DEPTH = 3,
	MP2K_MEMORY_SIZE = 256,
	MP2K_FIRST_MEMORY_TEST = 6,
	MP2K_MEMORY_OPS = 18,
	MP2K_CENTRE = 64, /* of pan, bend and tune */
	/* Past this many commands without a wait a track is taken to be stuck; the console would hang. */
	MP2K_MAX_COMMANDS_A_TICK = 4096,
};

/* The ticks that a wait or a note can last. */
extern const uint8_t mp2k_lengths[MP2K_LENGTHS];

struct mp2k_command {
	uint8_t code;  /* MP2K_CODE_WAIT and MP2K_CODE_NOTE stand for all their lengths */
	uint8_t ticks; /* of a wait or a note */
	uint8_t arg_count, arg[3];
	bool has_target;
	bool implied;    /* its code was left out */
	uint32_t target; /* file offset */
};

enum mp2k_fault {
	MP2K_SOUND,
	MP2K_FAULT_OUTSIDE,
	MP2K_FAULT_NO_COMMAND,
	MP2K_FAULT_STUCK,
	MP2K_FAULT_VOICE,
	MP2K_FAULT_SAMPLE,
};

struct mp2k_cursor {
	uint32_t at; /* file offset */
	uint32_t caller[MP2K_CALL_DEPTH];
	uint8_t depth, repeats, last_code;
	uint8_t fault; /* enum mp2k_fault, once it has read MP2K_CODE_END for one */
};

const char *mp2k_fault_text(enum mp2k_fault fault);

/* Reads one command and moves past it. A code that the driver does not know reads as MP2K_CODE_END. */
void mp2k_decode(const struct rom *rom, struct mp2k_cursor *cursor, struct mp2k_command *command);

/* Carries out a jump, call, return, repeat or memory command; a call too deep becomes MP2K_CODE_END.
 * Returns whether it was one of these. */
bool mp2k_follow(struct mp2k_cursor *cursor, struct mp2k_command *command, uint8_t memory[MP2K_MEMORY_SIZE]);

#endif
