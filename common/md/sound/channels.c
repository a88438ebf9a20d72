/* Only the first operator of a channel depends on its own past. So those six run side by side, sample by
 * sample, and every other operator then runs through the whole block, a row at a time. */
#include "md/sound/channels.h"

#include "base/vectors.h"
#include "md/sound/wave.h"

enum { CHANNEL_LOW = -256, CHANNEL_HIGH = 255, CARRIER_SHIFT = 5, FEEDBACK_SHIFT = 10, DAC_CHANNEL = 5 };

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

struct block {
	uint64_t start;
	unsigned count;
	ym_wave_filler *fill;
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
	for (unsigned i = 0; i < count; i += SHORT_LANES)
		shorts_store(samples + i, shorts_of(0));
}

/* The first operators of all channels. Those with feedback come first, and the others fill in from the end.
 */
struct first_operators {
	struct ym_trace trace[YM_CHANNELS];
	struct row row[YM_CHANNELS];
	int bend[YM_CHANNELS], shift[YM_CHANNELS];
	int16_t *of_channel[YM_CHANNELS];
};

/* Each is one long chain of lookups, which the processor can overlap only with the others'. `chains` is a
 * constant at each call, so that they stay in registers. */
static inline __attribute__((always_inline)) void run_chains(struct first_operators *f, unsigned chains,
                                                             size_t count)
{
	const struct ym_wave *wave = ym_wave();
	int bend[YM_CHANNELS];
	for (unsigned k = 0; k < chains; k++)
		bend[k] = f->bend[k];
	for (size_t at = 0; at < count; at++) {
#pragma GCC unroll 6
		for (unsigned k = 0; k < chains; k++) {
			int16_t *sample = samples_of(&f->row[k]) + at;
			int value = ym_wave_at(wave, f->trace[k].angle[at] + (unsigned)bend[k],
			                       f->trace[k].attenuation[at]);
			bend[k] = (value + sample[-1]) >> f->shift[k];
			*sample = (int16_t)value;
		}
	}
}

static void run_first_operators(struct ym2612 *chip, struct first_operators *f, const struct block *b)
{
	unsigned chains = 0, others = YM_CHANNELS;

	for (unsigned i = 0; i < YM_CHANNELS; i++) {
		struct ym_channel *c = &chip->channel[i];
		struct ym_trace *trace = &f->trace[chains];
		bool audible = ym_operator_run(&c->op[YM_OP1], b->start, b->count, trace);
		unsigned place = audible && c->feedback ? chains++ : --others;
		int16_t *samples = f->of_channel[i] = samples_of(&f->row[place]);

		samples[-2] = c->op1_past[1];
		samples[-1] = c->op1_past[0];
		f->bend[place] = c->op1_bend;
		f->shift[place] = FEEDBACK_SHIFT - c->feedback;
		if (!audible) {
			clear(samples, b->count);
		} else if (!c->feedback) {
			trace->angle[0] += (uint16_t)c->op1_bend;
			b->fill(samples, trace, silence, b->count);
		}
	}
	switch (chains) {
	case 1: run_chains(f, 1, b->count); break;
	case 2: run_chains(f, 2, b->count); break;
	case 3: run_chains(f, 3, b->count); break;
	case 4: run_chains(f, 4, b->count); break;
	case 5: run_chains(f, 5, b->count); break;
	case 6: run_chains(f, 6, b->count); break;
	default: break;
	}
	for (unsigned i = 0; i < YM_CHANNELS; i++) {
		struct ym_channel *c = &chip->channel[i];
		const int16_t *end = f->of_channel[i] + b->count;
		c->op1_past[0] = end[-1];
		c->op1_past[1] = end[-2];
		c->op1_bend =
			(int16_t)(c->feedback ? (end[-1] + end[-2]) >> (FEEDBACK_SHIFT - c->feedback) : 0);
	}
}

static void run_operator(struct ym_channel *c, unsigned op, const int16_t *const source[SOURCES],
                         int16_t *out, const struct block *b)
{
	unsigned count = b->count;
	const uint8_t *into = algorithms[c->algorithm].into[op];
	const int16_t *modulation = source[into[0]];
	struct ym_trace trace;
	int16_t both[YM_ROW];

	if (!ym_operator_run(&c->op[op], b->start, count, &trace)) {
		clear(out, count);
		return;
	}
	if (into[1] != NONE) {
		for (unsigned i = 0; i < count; i += SHORT_LANES)
			shorts_store(both + i, shorts_add(shorts_load(modulation + i),
			                                  shorts_load(source[into[1]] + i)));
		modulation = both;
	}
	b->fill(out, &trace, modulation, count);
}

/* The sum is clamped after each carrier. */
static void run_channel(struct ym_channel *c, const int16_t *op1, int16_t *sum, const struct block *b)
{
	unsigned count = b->count;
	struct row rows[3];
	int16_t *op2 = samples_of(&rows[0]), *op3 = samples_of(&rows[1]), *op4 = samples_of(&rows[2]);
	const int16_t *const source[SOURCES] = { silence, op1, op1 - 1, op2 - 1, op3 };
	const int16_t *const output[YM_OPERATORS] = { op1, op3, op2, op4 };

	op2[-1] = c->op2_past;
	run_operator(c, YM_OP2, source, op2, b);
	c->op2_past = op2[count - 1];
	run_operator(c, YM_OP3, source, op3, b);
	run_operator(c, YM_OP4, source, op4, b);

	const int16_t *so_far = silence;
	for (unsigned op = 0; op < YM_OPERATORS; op++) {
		if (!(algorithms[c->algorithm].carriers >> op & 1))
			continue;
		for (unsigned i = 0; i < count; i += SHORT_LANES) {
			short_lanes more =
				shorts_load(so_far + i) + (shorts_load(output[op] + i) >> CARRIER_SHIFT);
			shorts_store(sum + i, shorts_clamp(more, CHANNEL_LOW, CHANNEL_HIGH));
		}
		so_far = sum;
	}
}

/* The discrete chip leaks a channel's sign to both sides, whatever its panning. */
static void add_to_sides(const struct ym2612 *chip, unsigned channel, const int16_t *samples,
                         int16_t side[2][YM_ROW], unsigned count)
{
	unsigned pan = chip->channel[channel].pan;
	short_lanes gain = shorts_of((int16_t)(YM_MUFFLED - chip->muffled[channel]));
	short_lanes rest = shorts_of(chip->model == YM_DISCRETE ? YM_REST_LEVEL : 0);
	short_lanes gap = shorts_of(chip->model == YM_DISCRETE ? -1 : 0);
	short_lanes to_left = shorts_of(pan & YM_PAN_LEFT ? -1 : 0),
		    to_right = shorts_of(pan & YM_PAN_RIGHT ? -1 : 0);

	for (unsigned i = 0; i < count; i += SHORT_LANES) {
		short_lanes value = shorts_load(samples + i);
		short_lanes negative = value >> 15 & gap;
		short_lanes leak = (rest ^ negative) - negative;
		value -= negative;
		shorts_store(side[0] + i,
		             shorts_add(shorts_load(side[0] + i),
		                        shorts_add(leak, value & to_left) * gain >> YM_MUFFLED_BITS));
		shorts_store(side[1] + i,
		             shorts_add(shorts_load(side[1] + i),
		                        shorts_add(leak, value & to_right) * gain >> YM_MUFFLED_BITS));
	}
}

static void fill_dac(int16_t *samples, const uint8_t *dac, uint8_t held, unsigned count)
{
	typedef uint8_t byte_lanes __attribute__((vector_size(SHORT_LANES)));
	uint8_t bytes[YM_ROW];

	memset(bytes, held, count + SHORT_LANES);
	if (dac)
		memcpy(bytes, dac, count);
	for (unsigned i = 0; i < count; i += SHORT_LANES) {
		byte_lanes some;
		memcpy(&some, bytes + i, sizeof some);
		shorts_store(samples + i, (__builtin_convertvector(some, short_lanes) - YM_DAC_CENTRE) * 2);
	}
}

void ym_channels_run(struct ym2612 *chip, const uint8_t *dac, int16_t *left, int16_t *right, unsigned count)
{
	const struct block b = { chip->now, count, ym_wave_choose(chip->plain) };
	struct first_operators first;
	struct row row;
	int16_t side[2][YM_ROW];

	clear(side[0], count);
	clear(side[1], count);
	run_first_operators(chip, &first, &b);

	for (unsigned i = 0; i < YM_CHANNELS; i++) {
		struct ym_channel *c = &chip->channel[i];
		int16_t *sum = samples_of(&row);
		run_channel(c, first.of_channel[i], sum, &b);

		/* The channels take turns at the output, and the turn of every second one comes too early. */
		memcpy(sum - 2, c->delayed, sizeof c->delayed);
		memcpy(c->delayed, sum + count - 2, sizeof c->delayed);
		sum -= 1 + i % 2;

		bool is_dac = i == DAC_CHANNEL && chip->dac_enabled;
		if (is_dac)
			fill_dac(sum, dac, chip->dac, count);
		if (chip->heard & (is_dac ? YM_HEARS_DAC : 1 << i))
			add_to_sides(chip, i, sum, side, count);
	}
	memcpy(left, side[0], count * sizeof *left);
	memcpy(right, side[1], count * sizeof *right);
}
