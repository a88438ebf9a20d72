/* Only the first operator of a channel depends on its own past. So those six run side by side, sample by
 * sample, and every other operator then runs through the whole block, a row at a time. */
#include "md/sound/channels.h"

#include "md/sound/lanes.h"
#include "md/sound/wave.h"

enum { CHANNEL_LOW = -256, CHANNEL_HIGH = 255, CARRIER_SHIFT = 5, DAC_CHANNEL = 5 };

/* What can modulate an operator. The chip works on operators in the order 1, 3, 2, 4 and takes a while over
 * each, so some outputs arrive a sample late. */
enum source { NONE, OP1, OP1_LATE, OP2_LATE, OP3, SOURCES };

static const struct algorithm {
	uint8_t into[YM_OPERATORS][2];
	uint8_t carriers;
} algorithms[8] = {
	{ { [YM_OP2] = { OP1 }, [YM_OP3] = { OP2_LATE }, [YM_OP4] = { OP3 } }, 0x8 },
	{ { [YM_OP3] = { OP1_LATE, OP2_LATE }, [YM_OP4] = { OP3 } }, 0x8 },
	{ { [YM_OP3] = { OP2_LATE }, [YM_OP4] = { OP1, OP3 } }, 0x8 },
	{ { [YM_OP2] = { OP1 }, [YM_OP4] = { OP2_LATE, OP3 } }, 0x8 },
	{ { [YM_OP2] = { OP1 }, [YM_OP4] = { OP3 } }, 0xC },
	{ { [YM_OP2] = { OP1 }, [YM_OP3] = { OP1_LATE }, [YM_OP4] = { OP1 } }, 0xE },
	{ { [YM_OP2] = { OP1 } }, 0xE },
	{ { { NONE } }, 0xF },
};

/* Samples, with room before them for those of the block before. */
struct row {
	_Alignas(64) int16_t cells[YM_SLACK + YM_ROW];
};

static const int16_t silence[YM_ROW];

static int16_t *samples_of(struct row *row)
{
	return row->cells + YM_SLACK;
}

unsigned ym2612_carriers(unsigned algorithm)
{
	return algorithms[algorithm % 8].carriers;
}

static void clear(int16_t *samples, unsigned count)
{
	for (unsigned i = 0; i < count; i += LANES)
		lanes_store(samples + i, lanes_of(0));
}

static int feedback_of(const struct ym_channel *c, int sum)
{
	return c->feedback ? sum >> (10 - c->feedback) : 0;
}

/* Each of these is one long chain of lookups, which the processor can overlap only with the others'. */
static void run_first_operators(struct ym2612 *chip, struct row out[YM_CHANNELS], unsigned count)
{
	const struct ym_wave *wave = ym_wave();
	struct ym_trace trace[YM_CHANNELS];
	struct chain {
		const struct ym_trace *trace;
		int16_t *out;
		int bend, shift;
	} chain[YM_CHANNELS];
	unsigned chains = 0;

	for (unsigned i = 0; i < YM_CHANNELS; i++) {
		struct ym_channel *c = &chip->channel[i];
		int16_t *samples = samples_of(&out[i]);
		samples[-2] = c->op1_past[1];
		samples[-1] = c->op1_past[0];
		if (!ym_operator_run(&c->op[YM_OP1], chip->now, count, &trace[i])) {
			clear(samples, count);
		} else if (c->feedback) {
			chain[chains++] = (struct chain){ &trace[i], samples, c->op1_bend, 10 - c->feedback };
		} else {
			trace[i].angle[0] += (uint16_t)c->op1_bend;
			ym_wave_fill(samples, &trace[i], silence, count);
		}
	}
	for (size_t at = 0; at < count; at++) {
		for (struct chain *k = chain; k < chain + chains; k++) {
			int16_t *sample = k->out + at;
			int value = ym_wave_at(wave, k->trace->angle[at] + (unsigned)k->bend,
			                       k->trace->attenuation[at]);
			k->bend = (value + sample[-1]) >> k->shift;
			*sample = (int16_t)value;
		}
	}
	for (unsigned i = 0; i < YM_CHANNELS; i++) {
		struct ym_channel *c = &chip->channel[i];
		const int16_t *end = samples_of(&out[i]) + count;
		c->op1_past[0] = end[-1];
		c->op1_past[1] = end[-2];
		c->op1_bend = (int16_t)feedback_of(c, end[-1] + end[-2]);
	}
}

static void run_operator(struct ym_channel *c, unsigned op, const int16_t *const source[SOURCES],
                         int16_t *out, uint64_t now, unsigned count)
{
	const uint8_t *into = algorithms[c->algorithm].into[op];
	const int16_t *modulation = source[into[0]];
	struct ym_trace trace;
	int16_t both[YM_ROW];

	if (!ym_operator_run(&c->op[op], now, count, &trace)) {
		clear(out, count);
		return;
	}
	if (into[1] != NONE) {
		for (unsigned i = 0; i < count; i += LANES)
			lanes_store(both + i,
			            lanes_add(lanes_load(modulation + i), lanes_load(source[into[1]] + i)));
		modulation = both;
	}
	ym_wave_fill(out, &trace, modulation, count);
}

/* The sum is clamped after each carrier. */
static void run_channel(struct ym_channel *c, const int16_t *op1, int16_t *sum, uint64_t now, unsigned count)
{
	struct row rows[3];
	int16_t *op2 = samples_of(&rows[0]), *op3 = samples_of(&rows[1]), *op4 = samples_of(&rows[2]);
	const int16_t *const source[SOURCES] = { silence, op1, op1 - 1, op2 - 1, op3 };
	const int16_t *const output[YM_OPERATORS] = { op1, op3, op2, op4 };

	op2[-1] = c->op2_past;
	run_operator(c, YM_OP2, source, op2, now, count);
	c->op2_past = op2[count - 1];
	run_operator(c, YM_OP3, source, op3, now, count);
	run_operator(c, YM_OP4, source, op4, now, count);

	const int16_t *so_far = silence;
	for (unsigned op = 0; op < YM_OPERATORS; op++) {
		if (!(algorithms[c->algorithm].carriers >> op & 1))
			continue;
		for (unsigned i = 0; i < count; i += LANES) {
			lanes more = lanes_load(so_far + i) + (lanes_load(output[op] + i) >> CARRIER_SHIFT);
			lanes_store(sum + i, lanes_clamp(more, CHANNEL_LOW, CHANNEL_HIGH));
		}
		so_far = sum;
	}
}

/* The discrete chip leaks a channel's sign to both sides, whatever its panning. */
static void add_to_sides(const struct ym2612 *chip, unsigned pan, const int16_t *samples,
                         int16_t side[2][YM_ROW], unsigned count)
{
	lanes rest = lanes_of(chip->model == YM_DISCRETE ? YM_REST_LEVEL : 0);
	lanes gap = lanes_of(chip->model == YM_DISCRETE ? -1 : 0);
	lanes to_left = lanes_of(pan & YM_PAN_LEFT ? -1 : 0),
	      to_right = lanes_of(pan & YM_PAN_RIGHT ? -1 : 0);

	for (unsigned i = 0; i < count; i += LANES) {
		lanes value = lanes_load(samples + i);
		lanes negative = value >> 15 & gap;
		lanes leak = (rest ^ negative) - negative;
		value -= negative;
		lanes_store(side[0] + i,
		            lanes_add(lanes_load(side[0] + i), lanes_add(leak, value & to_left)));
		lanes_store(side[1] + i,
		            lanes_add(lanes_load(side[1] + i), lanes_add(leak, value & to_right)));
	}
}

static void fill_dac(int16_t *samples, const uint8_t *dac, uint8_t held, unsigned count)
{
	typedef uint8_t byte_lanes __attribute__((vector_size(LANES)));
	uint8_t bytes[YM_ROW];

	memset(bytes, held, count + LANES);
	if (dac)
		memcpy(bytes, dac, count);
	for (unsigned i = 0; i < count; i += LANES) {
		byte_lanes some;
		memcpy(&some, bytes + i, sizeof some);
		lanes_store(samples + i, (__builtin_convertvector(some, lanes) - YM_DAC_CENTRE) * 2);
	}
}

void ym_channels_run(struct ym2612 *chip, const uint8_t *dac, int16_t *left, int16_t *right, unsigned count)
{
	struct row first[YM_CHANNELS], row;
	int16_t side[2][YM_ROW];

	clear(side[0], count);
	clear(side[1], count);
	run_first_operators(chip, first, count);

	for (unsigned i = 0; i < YM_CHANNELS; i++) {
		struct ym_channel *c = &chip->channel[i];
		int16_t *sum = samples_of(&row);
		run_channel(c, samples_of(&first[i]), sum, chip->now, count);

		/* The channels take turns at the output, and the turn of every second one comes too early. */
		memcpy(sum - 2, c->delayed, sizeof c->delayed);
		memcpy(c->delayed, sum + count - 2, sizeof c->delayed);
		sum -= 1 + i % 2;

		bool is_dac = i == DAC_CHANNEL && chip->dac_enabled;
		if (is_dac)
			fill_dac(sum, dac, chip->dac, count);
		if (chip->heard & (is_dac ? YM_HEARS_DAC : 1 << i))
			add_to_sides(chip, c->pan, sum, side, count);
	}
	memcpy(left, side[0], count * sizeof *left);
	memcpy(right, side[1], count * sizeof *right);
}
