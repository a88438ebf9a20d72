/* A random sound of up to six tracks that uses every command, with arguments in their valid ranges. */
#include "base/random.h"
#include "nds/sound/command.h"
#include "parts.h"

struct composer {
	struct builder *out;
	struct random random;
	uint32_t phrase; /* where the commands to call lie */
};

/* The range of the last argument of the commands from `code` to `last`. */
static const struct range {
	uint8_t code, last, size;
	int low, high;
} ranges[] = {
	{ SSEQ_REST, SSEQ_REST, 1, 0, 12 },
	{ SSEQ_PROGRAM, SSEQ_PROGRAM, 1, 0, 11 },
	{ SSEQ_PROGRAM, SSEQ_PROGRAM, 1, 5, 9 },
	{ SSEQ_SET, SSEQ_DRAW, 2, -9, 9 },
	{ SSEQ_EQUAL, SSEQ_UNEQUAL, 2, -3, 3 },
	{ SSEQ_PAN, SSEQ_PAN, 1, 0, 127 },
	{ SSEQ_VOLUME, SSEQ_MASTER_VOLUME, 1, 70, 127 },
	{ SSEQ_EXPRESSION, SSEQ_EXPRESSION, 1, 0, 127 },
	{ SSEQ_TRANSPOSE, SSEQ_TRANSPOSE, 1, -24, 24 },
	{ SSEQ_BEND, SSEQ_BEND, 1, -128, 127 },
	{ SSEQ_BEND_RANGE, SSEQ_BEND_RANGE, 1, 0, 24 },
	{ SSEQ_PRIORITY, SSEQ_PRIORITY, 1, 62, 66 },
	{ SSEQ_NOTES_WAIT, SSEQ_TIE, 1, 0, 1 },
	{ SSEQ_GLIDE_FROM, SSEQ_VIBRATO_SPEED, 1, 0, 127 },
	{ SSEQ_VIBRATO_TARGET, SSEQ_VIBRATO_RANGE, 1, 0, 2 },
	{ SSEQ_GLIDE, SSEQ_GLIDE, 1, 0, 1 },
	{ SSEQ_GLIDE_TIME, SSEQ_GLIDE_TIME, 1, 0, 20 },
	{ SSEQ_ATTACK, SSEQ_RELEASE, 1, 0, 127 },
	{ SSEQ_ATTACK, SSEQ_RELEASE, 1, 105, 127 },
	{ SSEQ_MUTE, SSEQ_MUTE, 1, 0, 3 },
	{ SSEQ_VIBRATO_DELAY, SSEQ_VIBRATO_DELAY, 2, 0, 30 },
	{ SSEQ_TEMPO, SSEQ_TEMPO, 2, 60, 600 },
	{ SSEQ_SWEEP, SSEQ_SWEEP, 2, -2000, 2000 },
};

static uint32_t between(struct composer *c, int low, int high)
{
	return (uint32_t)low + random_below(&c->random, (uint32_t)(high - low + 1));
}

static void put_byte(struct composer *c, uint32_t byte)
{
	file_put(c->out, 1, byte);
}

static void put_rest(struct composer *c, uint32_t ticks)
{
	put_byte(c, SSEQ_REST);
	put_byte(c, ticks);
}

static void put_control(struct composer *c)
{
	const struct range *range = &ranges[between(c, 0, COUNT_OF(ranges) - 1)];
	uint32_t code = between(c, range->code, range->last), source = between(c, 0, 5);
	const uint32_t scratch = 31;
	if (source == 0) {
		put_byte(c, SSEQ_SET);
		put_byte(c, scratch);
		file_put(c->out, 2, between(c, range->low, range->high));
	}
	if (between(c, 0, 4) == 0)
		put_byte(c, SSEQ_IF);
	if (source < 2)
		put_byte(c, source == 0 ? SSEQ_FROM_VARIABLE : SSEQ_RANDOM);
	put_byte(c, code);
	if (code >= SSEQ_SET && code < SSEQ_PAN)
		put_byte(c, between(c, 15, 16));
	if (source == 0)
		put_byte(c, scratch);
	else if (source == 1)
		file_put(c->out, 4, (uint32_t)range->high << 16 | (uint16_t)range->low);
	else
		file_put(c->out, range->size, between(c, range->low, range->high));
	if (code == SSEQ_MUTE) {
		put_rest(c, 4);
		file_put(c->out, 2, SSEQ_MUTE);
	}
}

static void put_run(struct composer *c, uint32_t length)
{
	while (length-- > 0) {
		if (between(c, 0, 2) != 0) {
			put_control(c);
			continue;
		}
		put_byte(c, between(c, 36, 84));
		put_byte(c, between(c, 60, 127));
		if (between(c, 0, 30) == 0)
			put_byte(c, 0x81);
		put_byte(c, between(c, 0, 16));
	}
}

static void put_track(struct composer *c)
{
	uint32_t start = (uint32_t)c->out->size, depth = 0;
	for (int i = 0; i < 8; i++) {
		put_run(c, between(c, 2, 12));
		uint32_t choice = between(c, 0, 3);
		if (choice == 0) {
			file_put(c->out, 4, c->phrase << 8 | SSEQ_CALL);
		} else if (choice == 1 && depth < 4) {
			file_put(c->out, 2, between(c, 1, 3) << 8 | SSEQ_REPEAT);
			put_rest(c, 1);
			depth++;
		} else if (depth > 0) {
			put_byte(c, SSEQ_REPEAT_END);
			depth--;
		}
	}
	put_rest(c, 2);
	file_put(c->out, 4, between(c, 0, 1) ? start << 8 | SSEQ_JUMP : SSEQ_END);
}

/* Sets the address of a command that was written earlier to the next command's. */
static void point_here(struct builder *out, size_t address)
{
	put_le16(out->bytes + address, (uint16_t)out->size);
	out->bytes[address + 2] = (uint8_t)(out->size >> 16);
}

void put_random_sound(struct builder *commands, unsigned seed)
{
	struct composer c = { commands, random_seeded(seed), 0 };
	uint32_t tracks = between(&c, 1, 6);
	put_byte(&c, SSEQ_TRACKS);
	file_put(commands, 2, (1U << tracks) - 1);
	size_t openings = commands->size;
	for (uint32_t i = 1; i < tracks; i++)
		builder_put(commands, (const uint8_t[]){ SSEQ_OPEN_TRACK, (uint8_t)i, 0, 0, 0 }, 5);
	file_put(commands, 4, SSEQ_JUMP);
	c.phrase = (uint32_t)commands->size;
	put_run(&c, 6);
	put_byte(&c, SSEQ_RETURN);
	for (size_t i = 0; i < tracks; i++) {
		point_here(commands, i == 0 ? c.phrase - 3 : openings + 5 * i - 3);
		put_track(&c);
	}
}
