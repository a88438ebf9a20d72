#include "nds/sound/command.h"

#include "nds/rom/fields.h"

enum { VARIABLE_LENGTH = 5, ADDRESS = 3 }; /* beside the sizes in bytes */

struct reader {
	struct slice commands;
	uint64_t at;
};

static uint32_t take(struct reader *in, unsigned size)
{
	in->at += size;
	return nds_field(in->commands, in->at - size, size);
}

static uint32_t take_variable_length(struct reader *in)
{
	uint32_t value = 0, byte = 0x80;
	for (int i = 0; i < VARIABLE_LENGTH && byte & 0x80; i++) {
		byte = take(in, 1);
		value = value << 7 | (byte & 0x7F);
	}
	return value;
}

/* The code's high digit decides, so that a code with no meaning is skipped with its arguments. */
static unsigned last_argument_size(unsigned code)
{
	switch (code >> 4) {
	case 0x9: return code >= SSEQ_OPEN_TRACK && code <= SSEQ_CALL ? ADDRESS : 0;
	case 0xA:
	case 0xF: return 0;
	case 0xB:
	case 0xE: return 2;
	case 0xC:
	case 0xD: return 1;
	default: return VARIABLE_LENGTH;
	}
}

bool sseq_read_command(struct slice commands, uint32_t *at, struct sseq_command *command)
{
	struct reader in = { commands, *at };
	struct sseq_command c = { .code = (uint8_t)take(&in, 1) };
	static const uint8_t prefixes[] = { SSEQ_IF, SSEQ_RANDOM, SSEQ_FROM_VARIABLE };
	for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
		if (c.code != prefixes[i])
			continue;
		if (c.code == SSEQ_IF)
			c.is_conditional = true;
		else
			c.source = c.code == SSEQ_RANDOM ? SSEQ_BETWEEN : SSEQ_VARIABLE;
		c.code = (uint8_t)take(&in, 1);
	}
	if (c.code < SSEQ_REST || c.code == SSEQ_OPEN_TRACK || c.code >> 4 == SSEQ_SET >> 4)
		c.first = (uint8_t)take(&in, 1);

	unsigned size = last_argument_size(c.code);
	if (size == 0 || size == ADDRESS)
		c.source = SSEQ_LITERAL;
	if (c.source == SSEQ_BETWEEN) {
		c.value = (int16_t)take(&in, 2);
		c.highest = (int16_t)take(&in, 2);
	} else if (c.source == SSEQ_VARIABLE) {
		c.value = (int32_t)take(&in, 1);
	} else {
		c.value = (int32_t)(size == VARIABLE_LENGTH ? take_variable_length(&in) : take(&in, size));
	}
	*command = c;
	*at = (uint32_t)in.at;
	return in.at <= commands.len;
}
