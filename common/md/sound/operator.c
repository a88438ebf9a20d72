#include "md/sound/operator.h"

#include "base/fixed.h"
#include "base/vectors.h"

enum { SSG_HOLD = 1, SSG_ALTERNATE = 2, SSG_RISING = 4, SSG_ENABLED = 8 };
enum {
	SSG_FLOOR = 0x200, /* where an SSG-EG envelope ends or turns */
	FLOOR = 0x3F0,     /* where any other is cut off */
	TOP_RATE = 63,
	INSTANT_RATE = 62,
	EVERY_TICK_RATE = 48,
	TICK_SAMPLES = 3,      /* envelopes move on the second of every three samples */
	TICK_COUNTS = 4095,    /* their counter has 12 bits, and skips 0 when it wraps */
	PHASE_SPARE_BITS = 12, /* the chip's phase has 20 bits */
};

#define NEVER UINT64_MAX

void ym_operator_init(struct ym_operator *op)
{
	*op = (struct ym_operator){ .envelope = YM_QUIETEST, .stage = YM_RELEASE, .rate[YM_RELEASE] = 1 };
}

static unsigned detune_of(unsigned amount, unsigned key_code)
{
	/* It doubles every two octaves, and stops growing at the foot of the top one. */
	static const uint8_t curve[] = { 16, 17, 19, 20, 22, 24, 27, 29 };
	static const uint8_t head_start[] = { 0, 4, 12, 16 };
	if (amount == 0)
		return 0;
	unsigned place = (unsigned)min32((int32_t)key_code, 28) + head_start[amount];
	return curve[place % 8] >> (5 - place / 8);
}

void ym_operator_tune(struct ym_operator *op, unsigned pitch, int vibrato)
{
	unsigned block = pitch >> 11, number = pitch & 0x7FF;
	unsigned quarter = (number >= 0x380) + (number >= 0x400) + (number >= 0x480);
	op->key_code = (uint8_t)(4 * block + quarter);

	unsigned step = ((2 * number + (unsigned)vibrato) & 0xFFF) << block >> 2;
	unsigned detune = detune_of(op->detune & 3, op->key_code);
	step = (op->detune & 4 ? step - detune : step + detune) & 0x1FFFF;
	op->step = (op->multiple ? step * op->multiple : step / 2) << PHASE_SPARE_BITS;
}

/* From 2 to 63, or 0 for an envelope that stands still. */
static unsigned scaled_rate(const struct ym_operator *op, unsigned stage)
{
	if (op->rate[stage] == 0)
		return 0;
	return (unsigned)min32(2 * op->rate[stage] + (op->key_code >> (3 - op->key_scaling)), TOP_RATE);
}

static unsigned counter_at(uint64_t tick)
{
	return tick ? (unsigned)((tick - 1) % TICK_COUNTS) + 1 : 0;
}

/* A slow rate can move only on counts that are multiples of 2 to the power of this. */
static unsigned spacing_of(unsigned rate)
{
	return rate < EVERY_TICK_RATE ? 11 - rate / 4 : 0;
}

/* How far an envelope moves in a sample: 0, 1, 2, 4 or 8. Four rates make a doubling; the three between
 * are patterns of longer and shorter strides. */
static inline int stride_at(unsigned rate, uint64_t sample)
{
	static const uint8_t slow_pattern[] = { 0xAA, 0xBA, 0xEE, 0xFE };
	static const uint8_t fast_pattern[] = { 0x0, 0x1, 0x5, 0x7 };
	if (rate == 0 || sample % TICK_SAMPLES != 1)
		return 0;

	unsigned counter = counter_at(sample / TICK_SAMPLES), spacing = spacing_of(rate);
	if (rate >= EVERY_TICK_RATE) {
		unsigned doublings =
			(rate - EVERY_TICK_RATE) / 4 + (fast_pattern[rate % 4] >> counter % 4 & 1);
		return 1 << min32((int32_t)doublings, 3);
	}
	if (counter & ((1u << spacing) - 1))
		return 0;
	return slow_pattern[rate % 4] >> (counter >> spacing) % 8 & 1;
}

/* The first sample after `sample` in which an envelope at this rate might move. */
static uint64_t next_move(unsigned rate, uint64_t sample)
{
	if (rate == 0)
		return NEVER;
	uint64_t tick = (sample + 2) / TICK_SAMPLES;
	tick += -counter_at(tick) & ((1u << spacing_of(rate)) - 1);
	return tick * TICK_SAMPLES + 1;
}

/* What SSG-EG asks of an operator in one sample. */
struct ssg_orders {
	bool inverts, repeats, rewinds, holds;
};

static struct ssg_orders follow_ssg(struct ym_operator *op)
{
	if (!(op->ssg & SSG_ENABLED)) {
		op->mirrored = false;
		return (struct ssg_orders){ 0 };
	}
	bool at_floor = op->envelope >= SSG_FLOOR;
	bool once = op->ssg & SSG_HOLD, alternates = op->ssg & SSG_ALTERNATE, rising = op->ssg & SSG_RISING;
	if (at_floor && alternates)
		op->mirrored = once || !op->mirrored;
	op->mirrored &= op->held;
	return (struct ssg_orders){
		.inverts = op->held && op->mirrored != rising,
		.repeats = at_floor && !once,
		.rewinds = at_floor && !once && !alternates,
		.holds = op->key && once && alternates != rising,
	};
}

/* The attack is exponential: each stride takes a share of what is left. */
static int attack_move(const struct ym_operator *op, int level, unsigned rate, uint64_t sample)
{
	if (op->stage != YM_ATTACK || !op->key || level == 0 || rate >= INSTANT_RATE)
		return 0;
	return (-(level + 1) * stride_at(rate, sample)) >> 4;
}

static bool is_at_sustain(const struct ym_operator *op, int level)
{
	return level / 16 == 2 * op->sustain_level;
}

static void move_envelope(struct ym_operator *op, int level, bool restarts, bool holds, uint64_t sample)
{
	bool has_ssg = op->ssg & SSG_ENABLED;
	bool spent = !restarts && op->stage != YM_ATTACK && level >= (has_ssg ? SSG_FLOOR : FLOOR);
	unsigned rate = scaled_rate(op, restarts ? YM_ATTACK : op->stage);
	int move = 0;

	if (restarts) {
		move = attack_move(op, level, rate, sample);
		level = rate >= INSTANT_RATE ? 0 : level;
		op->stage = YM_ATTACK;
	} else if (op->stage == YM_ATTACK) {
		move = attack_move(op, level, rate, sample);
		op->stage = level == 0 ? YM_DECAY : YM_ATTACK;
	} else if (op->stage == YM_DECAY && is_at_sustain(op, level)) {
		op->stage = YM_SUSTAIN;
	} else if (!spent) {
		move = stride_at(rate, sample) * (has_ssg ? 4 : 1);
	}

	if (!restarts && !op->key)
		op->stage = YM_RELEASE;
	if (op->struck)
		level |= op->total_level * 8;
	if (spent && !holds) {
		op->stage = YM_RELEASE;
		level = YM_QUIETEST;
	}
	op->envelope = (uint16_t)((level + move) & YM_QUIETEST);
}

/* One sample in full. Returns whether the phase starts again after it. */
static bool wake(struct ym_operator *op, uint64_t sample)
{
	unsigned old_envelope = op->envelope, old_stage = op->stage;
	bool was_mirrored = op->mirrored;
	bool pressed = op->key && !op->held, released = op->held && !op->key;
	struct ssg_orders ssg = follow_ssg(op);

	int shown = ssg.inverts ? (SSG_FLOOR - op->envelope) & YM_QUIETEST : op->envelope;
	op->attenuation = (uint16_t)min32(shown + op->damping, YM_QUIETEST);
	move_envelope(op, released ? shown : op->envelope, pressed || (op->held && ssg.repeats), ssg.holds,
	              sample);
	op->held = op->key;

	/* A sample that changed nothing would be the same again, until the envelope's next stride. */
	if (pressed || released || ssg.repeats || op->envelope != old_envelope || op->stage != old_stage ||
	    op->mirrored != was_mirrored)
		op->wakes = sample + 1;
	else if (op->stage == YM_RELEASE && op->envelope == YM_QUIETEST)
		op->wakes = NEVER;
	else
		op->wakes = next_move(scaled_rate(op, op->stage), sample);
	return pressed || ssg.rewinds;
}

/* Whether nothing can happen but that the envelope sinks further, as is mostly so. */
static bool only_sinks(const struct ym_operator *op)
{
	if (op->ssg & SSG_ENABLED || op->mirrored || op->struck || op->key != op->held ||
	    op->envelope >= FLOOR)
		return false;
	if (op->stage == YM_RELEASE)
		return true;
	return op->key && op->stage != YM_ATTACK &&
	       !(op->stage == YM_DECAY && is_at_sustain(op, op->envelope));
}

/* The short way of waking such an operator. A stride that falls before `end` is taken in advance. */
static void sink(struct ym_operator *op, uint64_t sample, uint64_t end)
{
	unsigned rate = scaled_rate(op, op->stage);
	op->attenuation = (uint16_t)min32(op->envelope + op->damping, YM_QUIETEST);
	op->wakes = next_move(rate, sample - 1);
	if (op->wakes < end)
		op->envelope += (uint16_t)stride_at(rate, op->wakes++);
}

/* The phase is kept as two halves of 16 bits, so that eight samples fit in a vector. */
static void fill_angles(uint16_t *angle, uint32_t phase, uint32_t step, unsigned count)
{
	enum { LOW_BITS = 10, LOW_MASK = (1 << LOW_BITS) - 1 };
	const unsigned_short_lanes ramp = { 0, 1, 2, 3, 4, 5, 6, 7 };
	uint16_t step_high = (uint16_t)(step >> 22), step_low = step >> PHASE_SPARE_BITS & LOW_MASK;
	unsigned_short_lanes high = ramp * step_high + (uint16_t)(phase >> 22);
	unsigned_short_lanes low = ramp * step_low + (uint16_t)(phase >> PHASE_SPARE_BITS & LOW_MASK);

	for (unsigned i = 0; i < count; i += SHORT_LANES) {
		high += low >> LOW_BITS;
		shorts_store(angle + i, (short_lanes)high);
		high += (uint16_t)(SHORT_LANES * step_high);
		low = (low & LOW_MASK) + (uint16_t)(SHORT_LANES * step_low);
	}
}

bool ym_operator_run(struct ym_operator *op, uint64_t now, unsigned count, struct ym_trace *trace)
{
	if (op->wakes >= now + count && op->attenuation >= YM_INAUDIBLE) {
		op->phase += op->step * count;
		return false;
	}
	bool audible = false;
	unsigned traced = 0; /* angles are filled in as late as may be, since few wakings touch the phase */
	for (unsigned at = 0; at < count;) {
		bool is_due = op->wakes <= now + at;
		if (is_due && only_sinks(op)) {
			sink(op, now + at, now + count);
		} else if (is_due && wake(op, now + at)) {
			fill_angles(trace->angle + traced, op->phase, op->step, at + 1 - traced);
			traced = at + 1;
			op->phase = 0;
		}
		unsigned end = op->wakes < now + count ? (unsigned)(op->wakes - now) : count;
		for (short_lanes level = shorts_of(op->attenuation); at < end; at += SHORT_LANES)
			shorts_store(trace->attenuation + at, level);
		audible |= op->attenuation < YM_INAUDIBLE;
		at = end;
	}
	fill_angles(trace->angle + traced, op->phase, op->step, count - traced);
	op->phase += op->step * (count - traced);
	return audible;
}
