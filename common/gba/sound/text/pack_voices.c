/* Reads samples and groups of voices. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "gba/rom.h"
#include "gba/sound/psg.h"
#include "gba/sound/text/packer.h"
#include "io/wav.h"

enum { SAMPLE_LOOPS = 0x40000000 };

static bool put_sample(struct mp2k_packer *p, const float *samples, const struct wav_format *format,
                       struct error *err)
{
	const struct wav_sampler *sampler = &format->sampler;
	double semitones = sampler->present
	                           ? (double)sampler->key - MP2K_MIDDLE_C + ldexp(sampler->key_fraction, -32)
	                           : 0;
	double pitch = round(1024.0 * format->rate * exp2(-semitones / 12));
	if (format->frames < 2)
		return error_set(err, "has fewer than 2 frames");
	if (pitch < 1 || pitch > UINT32_MAX)
		return error_set(err, "its key, %u, is too far from middle C for its rate", sampler->key);
	if (sampler->loops &&
	    (sampler->loop_start >= sampler->loop_end || sampler->loop_end > format->frames))
		return error_set(err, "its loop, %u to %u, does not lie inside it", sampler->loop_start,
		                 sampler->loop_end - 1);

	/* The driver reads one byte past the end. */
	uint32_t length = sampler->loops ? sampler->loop_end : (uint32_t)format->frames - 1;
	builder_put_word(p->image, sampler->loops ? SAMPLE_LOOPS : 0);
	builder_put_word(p->image, (uint32_t)pitch);
	builder_put_word(p->image, sampler->loops ? sampler->loop_start : 0);
	builder_put_word(p->image, length);
	for (uint32_t i = 0; i <= length; i++) {
		float value = samples[i < format->frames ? i : sampler->loop_start];
		int8_t byte = (int8_t)fmaxf(fminf(roundf(value * 128), INT8_MAX), INT8_MIN);
		builder_put(p->image, &byte, 1);
	}
	return true;
}

bool mp2k_pack_sample(struct mp2k_packer *p, const char *path, struct error *err)
{
	struct wav_format format;
	float *samples = wav_load(path, ROM_MAX_SIZE / 4, &format, err);
	bool ok = samples && put_sample(p, samples, &format, err);
	free(samples);
	return ok;
}

struct reader {
	struct mp2k_packer *p;
	struct lines *in;
	struct error *err;
	struct mp2k_voice voice;
};

static bool read_wave(struct reader *r, const char *digits)
{
	enum { DIGITS = 2 * MP2K_WAVE_SIZE };
	if (strlen(digits) != DIGITS || strspn(digits, "0123456789abcdefABCDEF") != DIGITS)
		return lines_fail(r->in, r->err, "a wave is %d hexadecimal digits", DIGITS);
	r->voice.source = mp2k_begin_piece(r->p);
	for (const char *d = digits; *d; d += 2)
		builder_put(r->p->image,
		            &(uint8_t){ (uint8_t)strtoul((char[]){ d[0], d[1], '\0' }, NULL, 16) }, 1);
	return true;
}

static bool is_option(const char *word)
{
	return strpbrk(word, "=:") || strcasecmp(word, "fixed") == 0 || strcasecmp(word, "reverse") == 0;
}

/* The name runs up to the first option. `*count` becomes the number of its words. */
static bool read_file_name(struct reader *r, char **words, size_t *count)
{
	bool is_group = mp2k_is_group(&r->voice);
	char stem[NAME_MAX + 1];
	while (words[*count] && !is_option(words[*count]))
		++*count;
	r->voice.source = mp2k_find_file(is_group ? &r->p->groups : &r->p->samples, words, count, stem);
	return r->voice.source ||
	       lines_fail(r->in, r->err, "there is no %s/%s.%s%s", is_group ? "songs" : "samples", stem,
	                  is_group ? "voices" : "wav",
	                  !is_group && !r->p->samples.count ? "; extract samples together with songs" : "");
}

static bool read_source(struct reader *r, char **words, size_t *count)
{
	unsigned kind = r->voice.type;
	const char *word = words[0];
	*count = 1;
	if (kind == 1 + PSG_WAVE)
		return read_wave(r, word);
	if (kind == 0 || mp2k_is_group(&r->voice))
		return read_file_name(r, words, count);
	bool noise = kind == 1 + PSG_NOISE;
	int index = mp2k_word_index(noise ? mp2k_noise_names : mp2k_duty_names, word);
	r->voice.source = (uint32_t)index;
	return index >= 0 ||
	       lines_fail(r->in, r->err, "%s, not \"%s\"",
	                  noise ? "noise is wide or narrow" : "a square's duty is 12, 25, 50 or 75", word);
}

static bool read_envelope(struct reader *r, char *list)
{
	int part[4];
	for (size_t i = 0; i < COUNT_OF(part); i++) {
		const char *word = strsep(&list, ",");
		if (!word || (list && i == COUNT_OF(part) - 1))
			return lines_fail(r->in, r->err, "an envelope is attack,decay,sustain,release");
		if (!mp2k_parse_number(r->in, "each part of an envelope", word, 0, UINT8_MAX, &part[i],
		                       r->err))
			return false;
	}
	r->voice.envelope = (struct mp2k_envelope){ (uint8_t)part[0], (uint8_t)part[1], (uint8_t)part[2],
		                                    (uint8_t)part[3] };
	return true;
}

static bool read_byte(struct reader *r, const char *what, const char *word, int low, int high, int offset,
                      uint8_t *byte)
{
	int value;
	bool ok = mp2k_parse_number(r->in, what, word, low, high, &value, r->err);
	*byte = (uint8_t)(value + offset);
	return ok;
}

static bool read_option(struct reader *r, char *value)
{
	enum { FIXED, REVERSE, ENVELOPE, KEY, LENGTH, PAN, SWEEP };
	static const char *const names[] = { "fixed",  "reverse", "envelope", "key",
		                             "length", "pan",     "sweep",    NULL };
	const char *name = strsep(&value, "=");
	struct mp2k_voice *voice = &r->voice;
	int option = mp2k_word_index(names, name);

	if (option < 0 || (option == FIXED || option == REVERSE) != !value)
		return lines_fail(
			r->in, r->err,
			"\"%s\" is none of fixed, reverse, envelope=, key=, length=, pan= and sweep=", name);
	switch (option) {
	case FIXED: voice->type |= MP2K_VOICE_FIXED; return true;
	case REVERSE:
		voice->type |= MP2K_VOICE_REVERSED;
		return !(voice->type & MP2K_VOICE_TONE) ||
		       lines_fail(r->in, r->err, "only a sample can be reversed");
	case ENVELOPE: return read_envelope(r, value);
	case KEY:
		return mp2k_parse_key(value, &voice->key) ||
		       lines_fail(r->in, r->err, "\"%s\" is not a key", value);
	case LENGTH: return read_byte(r, name, value, 0, UINT8_MAX, 0, &voice->length);
	case PAN: return read_byte(r, name, value, -64, 63, MP2K_PAN_CENTRE, &voice->pan_or_sweep);
	default: return read_byte(r, name, value, 0, INT8_MAX, 0, &voice->pan_or_sweep);
	}
}

static bool read_key_map(struct reader *r, char **words, size_t count)
{
	uint8_t map[MP2K_KEYS];
	memset(map, MP2K_GROUP_SLOTS, sizeof map);
	for (size_t i = 0; i < count; i++) {
		char *slot = words[i], *keys = strsep(&slot, ":");
		int range[2];
		if (!slot)
			return lines_fail(r->in, r->err,
			                  "a split's part is keys:slot, as in 0-59:3, not \"%s\"", keys);
		if (!mp2k_parse_range(r->in, "a key", keys, MP2K_KEYS - 1, range, r->err) ||
		    !read_byte(r, "a slot", slot, 0, MP2K_GROUP_SLOTS - 1, 0, &map[range[0]]))
			return false;
		memset(map + range[0], map[range[0]], (size_t)range[1] - (size_t)range[0] + 1);
	}
	r->voice.key_map = mp2k_begin_piece(r->p);
	builder_put(r->p->image, map, sizeof map);
	return true;
}

/* The words after the slot: a kind, its source, and options. */
static bool read_voice(struct reader *r, char **words, size_t count)
{
	int kind = mp2k_word_index(mp2k_kind_names, words[0]);
	if (strcasecmp(words[0], "split") == 0)
		kind = MP2K_VOICE_SPLIT;
	if (strcasecmp(words[0], "drums") == 0)
		kind = MP2K_VOICE_DRUMS;
	if (kind < 0)
		return lines_fail(r->in, r->err,
		                  "\"%s\" is none of sample, square1, square2, wave, noise, split and drums",
		                  words[0]);
	r->voice = (struct mp2k_voice){ .type = (uint8_t)kind,
		                        .key = MP2K_MIDDLE_C,
		                        .envelope = mp2k_plain_envelope((unsigned)kind) };
	size_t source_words;
	if (!read_source(r, words + 1, &source_words))
		return false;
	size_t first = 1 + source_words;
	if (kind == MP2K_VOICE_SPLIT)
		return read_key_map(r, words + first, count - first);
	if (kind == MP2K_VOICE_DRUMS && count > first)
		return lines_fail(r->in, r->err, "a drum set takes no options");
	for (size_t i = first; i < count; i++)
		if (!read_option(r, words[i]))
			return false;
	return true;
}

static void store_voice(struct mp2k_packer *p, uint8_t *to, const struct mp2k_voice *v)
{
	size_t at = (size_t)(to - p->image->bytes);
	unsigned tone = v->type & MP2K_VOICE_TONE;
	mp2k_mark_pointer(p, at + 4, tone == 0 || tone == 1 + PSG_WAVE);
	mp2k_mark_pointer(p, at + 8, v->type & MP2K_VOICE_SPLIT);
	memcpy(to, (uint8_t[]){ v->type, v->key, v->length, v->pan_or_sweep }, 4);
	put_le32(to + 4, v->source);
	if (mp2k_is_group(v))
		put_le32(to + 8, v->key_map);
	else
		memcpy(to + 8,
		       (uint8_t[]){ v->envelope.attack, v->envelope.decay, v->envelope.sustain,
		                    v->envelope.release },
		       4);
}

bool mp2k_pack_group(struct mp2k_packer *p, struct lines *in, uint8_t *group, struct error *err)
{
	struct reader r = { .p = p, .in = in, .err = err };
	bool taken[MP2K_GROUP_SLOTS] = { 0 };
	enum read_result got;

	while ((got = lines_next(in, err)) == READ_OK) {
		struct mp2k_statement statement;
		if (!mp2k_split(in, &(char *){ in->text }, false, &statement, err))
			return false;
		char **words = statement.word;
		size_t count = statement.count;
		uint8_t slot;
		if (count == 0)
			continue;
		if (count < 3)
			return lines_fail(in, err,
			                  "a voice is a slot, a kind and its source, as in \"0 square1 50\"");
		if (!mp2k_parse_key(words[0], &slot) || slot >= MP2K_GROUP_SLOTS)
			return lines_fail(in, err, "a slot is a key or a number below %d, not \"%s\"",
			                  MP2K_GROUP_SLOTS, words[0]);
		if (taken[slot])
			return lines_fail(in, err, "slot %u is filled twice", slot);
		taken[slot] = true;
		if (!read_voice(&r, words + 1, count - 1))
			return false;
		store_voice(p, group + (size_t)slot * MP2K_VOICE_SIZE, &r.voice);
	}
	return got == READ_END;
}
