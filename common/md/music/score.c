#include "md/music/score.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "md/bytes.h"

enum { KIND_SHIFT = 28, VALUE_BITS = (1 << KIND_SHIFT) - 1 };
enum { HEAD_START = 6, FM_ENTRY = 4, PSG_ENTRY = 6, PSG_TRACKS = SCORE_TRACKS - SCORE_FIRST_PSG };
enum { BYTE_JUMP = 0xF6, BYTE_CALL = 0xF8, EARLY_RETURN = 0xE3, LATE_RETURN = 0xF9 };

static enum score_step kind_of(uint32_t step)
{
	return (enum score_step)(step >> KIND_SHIFT);
}

void score_add(struct score *score, enum score_step kind, uint32_t value)
{
	uint32_t *steps = score->lacked_memory
	                          ? NULL
	                          : array_make_room(score->steps, score->count, &score->room, sizeof *steps);
	score->lacked_memory = !steps;
	if (!steps)
		return;
	score->steps = steps;
	score->steps[score->count++] = (uint32_t)kind << KIND_SHIFT | value;
}

void score_free(struct score *score)
{
	free(score->steps);
}

/* One pass of folding, for the phrases of one length. */
struct folding {
	const uint32_t *steps;
	size_t count, length;
	uint32_t *seen; /* a hash table of phrases: where each starts, plus 1 */
	size_t slots;
	struct fate {
		uint32_t label; /* of the subroutine that is called in place of the phrase from here on, or 0
		                 */
		bool is_folded, is_first;
	} * fate;
};

static void give_label(const struct folding *f, size_t at, uint32_t label)
{
	f->fate[at].label = label;
	for (size_t i = at; i < at + f->length; i++)
		f->fate[i].is_folded = true;
}

/* Folds the phrase at `at` together with the one in `seen`, or else notes it there. */
static bool fold_phrase(const struct folding *f, size_t at, uint32_t *seen, uint32_t *labels)
{
	size_t first = *seen ? *seen - 1 : at;
	struct fate *fate = &f->fate[first];
	bool is_intact = fate->label || (!fate->is_folded && !fate[f->length - 1].is_folded);
	if (!*seen || !is_intact ||
	    memcmp(f->steps + first, f->steps + at, f->length * sizeof *f->steps) != 0) {
		*seen = (uint32_t)at + 1;
		return false;
	}
	if (first + f->length > at)
		return false;
	if (!fate->label) {
		fate->is_first = true;
		give_label(f, first, (*labels)++);
	}
	give_label(f, at, fate->label);
	return true;
}

static void find_repeats(const struct folding *f, uint32_t *labels)
{
	const uint64_t factor = 0x9E3779B97F4A7C15;
	uint64_t hash = 0, oldest = 1;
	for (size_t i = 0; i < f->length; i++)
		oldest *= factor;
	for (size_t i = 0, straight = 0; i < f->count; i++) {
		hash = (hash + f->steps[i] - (i < f->length ? 0 : oldest * f->steps[i - f->length])) * factor;
		straight = kind_of(f->steps[i]) < STEP_LAST_FLAG ? straight + 1 : 0;
		if (straight >= f->length &&
		    fold_phrase(f, i + 1 - f->length, &f->seen[(hash >> 32) % f->slots], labels))
			straight = 0;
	}
}

static void copy_step(struct score *score, uint32_t step)
{
	score_add(score, kind_of(step), step & VALUE_BITS);
}

static void write_folded(struct score *score, const struct folding *f)
{
	for (size_t i = 0; i < f->count; i++) {
		if (f->fate[i].label)
			score_add(score, STEP_CALL, f->fate[i].label);
		else if (!f->fate[i].is_folded)
			copy_step(score, f->steps[i]);
	}
	for (size_t at = 0; at < f->count; at++) {
		if (!f->fate[at].is_first)
			continue;
		score_add(score, STEP_LABEL, f->fate[at].label);
		for (size_t i = at; i < at + f->length; i++)
			copy_step(score, f->steps[i]);
		score_add(score, STEP_LAST_FLAG,
		          score->dialect->version == SMPS_SONIC3 ? LATE_RETURN : EARLY_RETURN);
	}
}

/* A later pass folds the subroutines too, so calls nest once for each length. Every driver has room for
 * three. */
void score_fold(struct score *score)
{
	static const size_t lengths[] = { 64, 24, 8 };
	for (size_t pass = 0; pass < COUNT_OF(lengths) && !score->lacked_memory; pass++) {
		uint32_t *steps = score->steps;
		struct folding f = { steps, score->count, lengths[pass], .slots = 4 * score->count + 1 };
		f.seen = calloc(f.slots, sizeof *f.seen);
		f.fate = calloc(f.count + 1, sizeof *f.fate);
		score->lacked_memory = !f.seen || !f.fate;
		score->steps = NULL;
		score->count = score->room = 0;
		if (!score->lacked_memory) {
			find_repeats(&f, &score->labels);
			write_folded(score, &f);
		}
		free(f.fate);
		free(f.seen);
		free(steps);
	}
}

/* A note that has no duration lasts as long as the one before it. `duration` is that, or 0 if it is unknown.
 * Sonic 1's songs have room enough without. */
static size_t size_of_step(const struct score *score, uint32_t step, uint8_t *duration)
{
	static const uint8_t sizes[] = { [STEP_NOTE] = 2,      [STEP_FLAG] = 1, [STEP_FLAG_WITH_BYTE] = 2,
		                         [STEP_LAST_FLAG] = 1, [STEP_JUMP] = 3, [STEP_CALL] = 3 };
	enum score_step kind = kind_of(step);
	if (kind == STEP_NOTE && *duration == (uint8_t)step && score->dialect->version != SMPS_SONIC1)
		return 1;
	if (kind == STEP_NOTE || kind >= STEP_LAST_FLAG)
		*duration = kind == STEP_NOTE ? (uint8_t)step : 0;
	return sizes[kind];
}

static uint8_t fm_count(const struct score *score)
{
	return score->has_sixth_fm ? SCORE_FIRST_PSG : SCORE_SIXTH_FM;
}

static size_t head_size(const struct score *score)
{
	return HEAD_START + (size_t)FM_ENTRY * fm_count(score) + (size_t)PSG_ENTRY * PSG_TRACKS;
}

/* Returns the size. `label_at` may be NULL. */
static size_t place_labels(const struct score *score, size_t *label_at)
{
	size_t at = head_size(score) + score->voices_len;
	uint8_t duration = 0;
	for (size_t i = 0; i < score->count; i++) {
		if (label_at && kind_of(score->steps[i]) == STEP_LABEL)
			label_at[score->steps[i] & VALUE_BITS] = at;
		at += size_of_step(score, score->steps[i], &duration);
	}
	return at;
}

size_t score_size(const struct score *score)
{
	return place_labels(score, NULL);
}

static void put_pointer(const struct score *score, uint8_t *out, size_t value)
{
	if (score->dialect->version == SMPS_SONIC1)
		put_be16(out, (uint16_t)value);
	else
		put_le16(out, (uint16_t)value);
}

static void put_head(const struct score *score, uint8_t *out, uint16_t origin, const size_t *label_at)
{
	const uint8_t start[HEAD_START] = { [2] = fm_count(score), PSG_TRACKS, 1, score->tempo };
	size_t size = head_size(score);
	memset(out, 0, size);
	memcpy(out, start, sizeof start);
	memcpy(out + size, score->voices, score->voices_len);
	put_pointer(score, out, score->voices_len ? origin + size : score->driver_voices);
	out += HEAD_START;
	for (unsigned track = 0; track < fm_count(score); track++, out += FM_ENTRY)
		put_pointer(score, out, origin + label_at[track]);
	for (unsigned track = SCORE_FIRST_PSG; track < SCORE_TRACKS; track++, out += PSG_ENTRY)
		put_pointer(score, out, origin + label_at[track]);
}

bool score_assemble(const struct score *score, uint8_t *out, uint16_t origin, struct error *err)
{
	size_t *label_at = calloc(score->labels, sizeof *label_at), at = head_size(score) + score->voices_len;
	uint8_t duration = 0;
	if (!label_at)
		return error_from_errno(err);
	place_labels(score, label_at);
	put_head(score, out, origin, label_at);
	for (size_t i = 0; i < score->count; i++) {
		uint32_t value = score->steps[i] & VALUE_BITS;
		enum score_step kind = kind_of(score->steps[i]);
		size_t size = size_of_step(score, score->steps[i], &duration);
		uint8_t bytes[3] = { (uint8_t)value };
		if (kind == STEP_NOTE || kind == STEP_FLAG_WITH_BYTE) {
			put_be16(bytes, (uint16_t)value);
		} else if (kind == STEP_JUMP || kind == STEP_CALL) {
			bytes[0] = kind == STEP_JUMP ? BYTE_JUMP : BYTE_CALL;
			/* The 68000's counts from its own last byte. */
			put_pointer(score, bytes + 1,
			            origin ? origin + label_at[value] : label_at[value] - (at + 2));
		}
		memcpy(out + at, bytes, size);
		at += size;
	}
	free(label_at);
	return true;
}
