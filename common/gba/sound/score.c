#include "gba/sound/score.h"

#include <string.h>

#include "gba/rom.h"

enum { LONGEST_COMMAND = 8 };

const uint8_t mp2k_lengths[MP2K_LENGTHS] = {
	0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24,
	28, 30, 32, 36, 40, 42, 44, 48, 52, 54, 56, 60, 64, 66, 68, 72, 76, 78, 80, 84, 88, 90, 92, 96,
};

const char *mp2k_fault_text(enum mp2k_fault fault)
{
	switch (fault) {
	case MP2K_FAULT_OUTSIDE: return "runs outside the ROM";
	case MP2K_FAULT_NO_COMMAND: return "has a value with no command before it";
	case MP2K_FAULT_STUCK: return "loops without ever waiting";
	case MP2K_FAULT_VOICE: return "has no sound for a note";
	case MP2K_FAULT_SAMPLE: return "has a sample that is empty, packed or outside the ROM";
	default: return "is sound";
	}
}

/* Each of these takes the bytes after the code, and returns how many it used. */
static unsigned take_args(struct mp2k_command *command, const uint8_t *p, unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		command->arg[i] = p[i];
	command->arg_count = (uint8_t)count;
	return count;
}

static unsigned take_optional_args(struct mp2k_command *command, const uint8_t *p, unsigned most)
{
	unsigned count = 0;
	while (count < most && p[count] < MP2K_CODE_WAIT)
		count++;
	return take_args(command, p, count);
}

static unsigned take_args_and_target(struct mp2k_command *command, const uint8_t *p, unsigned count)
{
	command->has_target = true;
	command->target = le32(p + count) - ROM_BASE;
	return take_args(command, p, count) + 4;
}

static unsigned take_extension(struct mp2k_command *command, const uint8_t *p)
{
	if (p[0] == MP2K_SET_SOURCE)
		return take_args_and_target(command, p, 1);
	if (p[0] == MP2K_SET_TYPE || (p[0] >= MP2K_SET_ATTACK && p[0] <= MP2K_SET_SWEEP))
		return take_args(command, p, 2);
	command->code = MP2K_CODE_END;
	return 1;
}

static unsigned take_operands(struct mp2k_command *command, const uint8_t *p)
{
	unsigned code = command->code;
	if (code >= MP2K_CODE_NOTE) {
		command->code = MP2K_CODE_NOTE;
		command->ticks = mp2k_lengths[code - MP2K_CODE_NOTE];
		return take_optional_args(command, p, 3);
	}
	if (code < MP2K_CODE_END) {
		command->code = MP2K_CODE_WAIT;
		command->ticks = mp2k_lengths[code - MP2K_CODE_WAIT];
		return 0;
	}
	if ((code >= MP2K_CODE_PRIORITY && code <= MP2K_CODE_LFO_TARGET) || code == MP2K_CODE_TUNE)
		return take_args(command, p, 1);
	switch (code) {
	case MP2K_CODE_JUMP:
	case MP2K_CODE_CALL: return take_args_and_target(command, p, 0);
	case MP2K_CODE_RETURN: return 0;
	case MP2K_CODE_REPEAT: return take_args_and_target(command, p, 1);
	case MP2K_CODE_MEMORY:
		if (p[0] >= MP2K_FIRST_MEMORY_TEST && p[0] < MP2K_MEMORY_OPS)
			return take_args_and_target(command, p, 3);
		return take_args(command, p, 3);
	case MP2K_CODE_PORT: return take_args(command, p, 2);
	case MP2K_CODE_EXTENDED: return take_extension(command, p);
	case MP2K_CODE_RELEASE: return take_optional_args(command, p, 1);
	default: command->code = MP2K_CODE_END; return 0;
	}
}

static void fail(struct mp2k_cursor *cursor, struct mp2k_command *command, enum mp2k_fault fault)
{
	*command = (struct mp2k_command){ .code = MP2K_CODE_END };
	cursor->fault = (uint8_t)fault;
}

void mp2k_decode(const struct rom *rom, struct mp2k_cursor *cursor, struct mp2k_command *command)
{
	if (cursor->at >= rom->size) {
		fail(cursor, command, MP2K_FAULT_OUTSIDE);
		return;
	}
	const uint8_t *p = rom->bytes + cursor->at;
	uint8_t padded[LONGEST_COMMAND];
	if (!rom_holds(rom, cursor->at, sizeof padded)) {
		memset(padded, MP2K_CODE_END, sizeof padded);
		p = memcpy(padded, p, rom->size - cursor->at);
	}
	bool implied = p[0] < MP2K_CODE_WAIT;
	if (implied && !cursor->last_code) {
		fail(cursor, command, MP2K_FAULT_NO_COMMAND);
		return;
	}
	if (p[0] >= MP2K_CODE_VOICE)
		cursor->last_code = p[0];
	*command = (struct mp2k_command){ .code = implied ? cursor->last_code : p[0], .implied = implied };
	cursor->at += !implied + take_operands(command, p + !implied);
}

/* Six ways to assign, then twelve to compare; the later half of each takes its operand from memory. */
static bool access_memory(const uint8_t arg[3], uint8_t memory[MP2K_MEMORY_SIZE])
{
	unsigned op = arg[0];
	uint8_t *cell = &memory[arg[1]];
	if (op < MP2K_FIRST_MEMORY_TEST) {
		uint8_t operand = op < 3 ? arg[2] : memory[arg[2]];
		const int results[] = { operand, *cell + operand, *cell - operand };
		*cell = (uint8_t)results[op % 3];
		return false;
	}
	int gap = *cell - (op < 12 ? arg[2] : memory[arg[2]]);
	const bool results[] = { gap == 0, gap != 0, gap > 0, gap >= 0, gap <= 0, gap < 0 };
	return op < MP2K_MEMORY_OPS && results[op % 6];
}

bool mp2k_follow(struct mp2k_cursor *cursor, struct mp2k_command *command, uint8_t memory[MP2K_MEMORY_SIZE])
{
	bool jumps = true;
	switch (command->code) {
	case MP2K_CODE_JUMP: break;
	case MP2K_CODE_CALL:
		if (cursor->depth == MP2K_CALL_DEPTH) {
			command->code = MP2K_CODE_END;
			return false;
		}
		cursor->caller[cursor->depth++] = cursor->at;
		break;
	case MP2K_CODE_RETURN:
		if (cursor->depth) {
			cursor->at = cursor->caller[--cursor->depth];
			cursor->caller[cursor->depth] = 0;
		}
		return true;
	case MP2K_CODE_REPEAT:
		if (command->arg[0] && ++cursor->repeats >= command->arg[0]) {
			cursor->repeats = 0;
			jumps = false;
		}
		break;
	case MP2K_CODE_MEMORY: jumps = access_memory(command->arg, memory); break;
	default: return false;
	}
	if (jumps)
		cursor->at = command->target;
	return true;
}
