/* SoundFont 2.01: a preset and an instrument for each voice of a song's group. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "gba/rom.h"
#include "gba/sound/convert.h"
#include "gba/sound/instrument.h"
#include "gba/sound/psg.h"

/* The chunks that grow, in the file's order. All but the first lie in the `pdta` list. */
enum part {
	DATA,
	PRESETS,
	PRESET_ZONES,
	PRESET_MODULATORS,
	PRESET_GENERATORS,
	INSTRUMENTS,
	ZONES,
	MODULATORS,
	GENERATORS,
	SAMPLES,
	PARTS
};
static const struct {
	char id[5];
	size_t record;
} parts[PARTS] = { { "smpl", 2 },  { "phdr", 38 }, { "pbag", 4 },  { "pmod", 10 }, { "pgen", 4 },
	           { "inst", 22 }, { "ibag", 4 },  { "imod", 10 }, { "igen", 4 },  { "shdr", 46 } };

enum generator {
	VIBRATO_DEPTH = 6,
	PAN = 17,
	VIBRATO_RATE = 24,
	ATTACK = 34,
	HOLD = 35,
	DECAY = 36,
	SUSTAIN = 37,
	RELEASE = 38,
	INSTRUMENT = 41,
	KEY_RANGE = 43,
	ATTENUATION = 48,
	COARSE_TUNE = 51,
	FINE_TUNE = 52,
	SAMPLE = 53,
	LOOP_MODE = 54,
	CENTS_A_KEY = 56,
};

enum {
	NAME_SIZE = 20,
	DRUM_BANK = 128,
	SILENT = 1440, /* centibels */
	GUARD_POINTS = 46,
	MAX_SOUNDS = 4096,
	MAX_POINTS = 1 << 26,
	MAX_GENERATORS = UINT16_MAX - 4096, /* the format counts them in 16 bits */
	TONE_RATE = 16744,                  /* 64 points to a cycle of middle C */
	TONE_POINTS = 512,
	TONE_STEP = 2100,  /* of 15, which puts a tone beside a sample as the console does */
	NOISE_RATE = 4096, /* its clock at key 60 */
};

struct font {
	const struct mp2k_bank *bank;
	FILE *stream[PARTS];
	char *bytes[PARTS];
	size_t size[PARTS];
	size_t sound_count;
	uint64_t sounds[MAX_SOUNDS]; /* each sample's kind and source */
};

static void put16(FILE *out, int value)
{
	putc(value & 0xFF, out);
	putc(value >> 8 & 0xFF, out);
}

static void put32(FILE *out, size_t value)
{
	put16(out, (int)(value & 0xFFFF));
	put16(out, (int)(value >> 16 & 0xFFFF));
}

static void put_name(FILE *out, const char *kind, size_t number)
{
	char name[2 * NAME_SIZE] = { 0 };
	snprintf(name, sizeof name, "%s %03zu", kind, number);
	fwrite(name, 1, NAME_SIZE, out);
}

static int count_of(const struct font *f, enum part part)
{
	return (int)((size_t)ftell(f->stream[part]) / parts[part].record);
}

/* A point of the tone, around 0. `noise` is the shift register. */
static int tone_point(const struct rom *rom, const struct mp2k_voice *voice, unsigned i, unsigned *noise)
{
	static const uint8_t eighths[] = { 1, 2, 4, 6 };
	switch ((voice->type & MP2K_VOICE_TONE) - 1) {
	case PSG_WAVE: {
		unsigned at = i / 4 % 32,
			 level = rom->bytes[voice->source - ROM_BASE + at / 2] >> (at % 2 ? 0 : 4) & 15;
		return (2 * (int)level - 15) * TONE_STEP / 2;
	}
	case PSG_NOISE:
		*noise = *noise >> 1 ^ (*noise & 1) * (voice->source ? 0x60 : 0x6000);
		return (*noise & 1 ? 15 : -15) * TONE_STEP / 2;
	default:
		return ((i / 8 % 8 < eighths[voice->source] ? 8 : 0) - eighths[voice->source]) * 15 *
		       TONE_STEP / 8;
	}
}

/* A tone is described as a sample that loops from its start. */
static struct mp2k_sample describe(const struct mp2k_bank *bank, const struct mp2k_voice *voice)
{
	struct mp2k_sample sample = { .pitch = 1024 * TONE_RATE, .length = TONE_POINTS, .loops = true };
	unsigned tone = voice->type & MP2K_VOICE_TONE;
	if (!tone)
		mp2k_read_sample(bank->rom, voice->source - ROM_BASE, &sample);
	if (voice->type & MP2K_VOICE_REVERSED && !bank->forwards_only)
		mp2k_reverse_sample(&sample);
	if (tone == 1 + PSG_NOISE) {
		sample.pitch = 1024 * NOISE_RATE;
		sample.length = voice->source ? 4 * 0x7F : 0x7FFF;
	}
	return sample;
}

static unsigned whole_rate(const struct mp2k_sample *sample)
{
	return (unsigned)max32((int32_t)(sample->pitch / 1024), 1);
}

/* Returns the number of the voice's sample, or -1 if there is no room for it. */
static int add_sample(struct font *f, const struct mp2k_voice *voice, const struct mp2k_sample *sample)
{
	static const char *const kinds[] = { "Sample", "Square", "Square", "Wave", "Noise" };
	const struct rom *rom = f->bank->rom;
	unsigned tone = voice->type & MP2K_VOICE_TONE, noise = 0x7F;
	uint64_t sound = (uint64_t)(2 * tone + sample->backwards) << 32 | voice->source;
	size_t start = (size_t)count_of(f, DATA), number = 0;

	while (number < f->sound_count && f->sounds[number] != sound)
		number++;
	if (number < f->sound_count)
		return (int)number;
	if (number == MAX_SOUNDS || start + sample->length > MAX_POINTS)
		return -1;
	f->sounds[f->sound_count++] = sound;

	/* Players interpolate past the loop's end, so the first points of the loop follow it. */
	uint32_t points = sample->length + (sample->loops ? 8 : 0),
		 loop_start = sample->loops ? sample->loop_start : 0;
	for (uint32_t i = 0, at = 0; i < points + GUARD_POINTS; i++, at++) {
		if (at == sample->length)
			at = loop_start;
		put16(f->stream[DATA],
		      i >= points ? 0
		      : tone      ? tone_point(rom, voice, i, &noise)
		                  : (int8_t)rom->bytes[sample->data + mp2k_sample_byte(sample, at)] * 256);
	}
	FILE *out = f->stream[SAMPLES];
	put_name(out, kinds[tone], number);
	put32(out, start);
	put32(out, start + points);
	put32(out, start + loop_start);
	put32(out, start + sample->length);
	put32(out, whole_rate(sample));
	put16(out, MP2K_MIDDLE_C);
	put16(out, 0);
	put16(out, 1); /* mono */
	return (int)number;
}

static void generate(struct font *f, enum generator which, double amount)
{
	put16(f->stream[GENERATORS], which);
	put16(f->stream[GENERATORS], (int)lround(amount));
}

static void generate_time(struct font *f, enum generator which, double frames)
{
	generate(f, which,
	         fmin(1200 * log2(fmax(frames * GBA_FRAME_CYCLES / (1 << GBA_CLOCK_BITS), 0.001)), 8000));
}

/* A SoundFont's slope is the time that 96 dB take. A tone's slopes are straight, so a slope is chosen that
 * meets them near half volume. */
static double slope_frames(bool tone, unsigned pace)
{
	if (tone)
		return pace % 8 * 15 * 8;
	return pace ? 96 / (-20 * log10(pace / 256.0)) : 0;
}

static void generate_envelope(struct font *f, const struct mp2k_voice *voice)
{
	const struct mp2k_envelope *e = &voice->envelope;
	bool tone = voice->type & MP2K_VOICE_TONE;
	double sustain = tone ? fmin(e->sustain / 15.0, 1) : e->sustain / 255.0;
	generate_time(f, ATTACK, tone ? e->attack % 8 * 15 : ceil(255.0 / fmax(e->attack, 1)) - 1);
	if (tone && voice->length) { /* the hardware cuts it off, after so many 256ths of a second */
		int full = (voice->type & MP2K_VOICE_TONE) == 1 + PSG_WAVE ? 256 : 64;
		generate_time(f, HOLD, (full - voice->length % full) * 60.0 / 256);
		generate(f, SUSTAIN, SILENT);
		return;
	}
	generate_time(f, DECAY, slope_frames(tone, e->decay));
	generate(f, SUSTAIN, sustain > 0 ? -200 * log10(sustain) : SILENT);
	generate_time(f, RELEASE, slope_frames(tone, e->release) / (tone ? 2 : 1));
}

static void generate_pitch(struct font *f, const struct mp2k_voice *voice, const struct mp2k_sample *sample,
                           bool drum)
{
	unsigned tone = voice->type & MP2K_VOICE_TONE;
	int cents_a_key = tone == 1 + PSG_NOISE ? 300 : 100;
	double rate = sample->pitch / 1024.0, cents = drum ? cents_a_key * (voice->key - MP2K_MIDDLE_C) : 0;
	if (!tone && (voice->type & MP2K_VOICE_FIXED)) {
		rate = ldexp(mp2k_decode_mode(f->bank->mode).frame_samples, GBA_CLOCK_BITS) /
		       GBA_FRAME_CYCLES;
		cents = cents_a_key = 0;
	}
	cents += 1200 * log2(rate / whole_rate(sample));
	generate(f, CENTS_A_KEY, drum ? 0 : cents_a_key);
	generate(f, COARSE_TUNE, round(cents / 100));
	generate(f, FINE_TUNE, cents - 100 * round(cents / 100));
}

static void begin_zone(struct font *f)
{
	put16(f->stream[ZONES], count_of(f, GENERATORS));
	put16(f->stream[ZONES], count_of(f, MODULATORS));
}

static void add_zone(struct font *f, const struct mp2k_voice *voice, unsigned low, unsigned high, bool drum)
{
	struct mp2k_sample sample = describe(f->bank, voice);
	int number = count_of(f, GENERATORS) < MAX_GENERATORS ? add_sample(f, voice, &sample) : -1;
	if (number < 0)
		return;
	begin_zone(f);
	generate(f, KEY_RANGE, low | high << 8);
	generate_pitch(f, voice, &sample, drum);
	generate_envelope(f, voice);
	if (drum && (voice->pan_or_sweep & MP2K_HAS_PAN))
		generate(f, PAN, (voice->pan_or_sweep - MP2K_PAN_CENTRE) * 500.0 / 64);
	generate(f, LOOP_MODE, sample.loops);
	generate(f, SAMPLE, number);
}

/* Makes velocity and volume linear, as the driver has them, and the wheel as deep as its vibrato. */
static void add_global_zone(struct font *f)
{
	static const int modulators[][3] = { { 0x0502, ATTENUATION, 480 },
		                             { 0x0587, ATTENUATION, 480 },
		                             { 0x0081, VIBRATO_DEPTH, 800 } };
	begin_zone(f);
	generate(f, VIBRATO_RATE, -800); /* 5.1 Hz, the driver's at first */
	for (size_t i = 0; i < COUNT_OF(modulators); i++)
		for (size_t field = 0; field < 5; field++)
			put16(f->stream[MODULATORS], field < 3 ? modulators[i][field] : 0);
}

static void begin_instrument(struct font *f, const char *kind, unsigned slot)
{
	put_name(f->stream[INSTRUMENTS], kind, slot);
	put16(f->stream[INSTRUMENTS], count_of(f, ZONES));
}

static void add_instrument(struct font *f, const struct mp2k_voice *voice, unsigned slot)
{
	const struct rom *rom = f->bank->rom;
	bool drums = voice->type == MP2K_VOICE_DRUMS;
	begin_instrument(f, drums ? "Drums" : "Voice", slot);
	add_global_zone(f);
	for (unsigned low = 0, high; low < MP2K_KEYS; low = high + 1) {
		struct mp2k_voice member, next;
		high = low;
		if (!mp2k_valid_member(rom, voice, low, &member))
			continue;
		while (high + 1 < MP2K_KEYS && mp2k_valid_member(rom, voice, high + 1, &next) &&
		       !memcmp(&member, &next, sizeof next))
			high++;
		add_zone(f, &member, low, high, drums);
	}
}

static void begin_preset(struct font *f, const char *kind, unsigned slot, int bank)
{
	FILE *out = f->stream[PRESETS];
	put_name(out, kind, slot);
	put16(out, (int)slot);
	put16(out, bank);
	put16(out, count_of(f, PRESET_ZONES));
	for (int i = 0; i < 3; i++)
		put32(out, 0);
	put32(f->stream[PRESET_ZONES], (size_t)count_of(f, PRESET_GENERATORS));
}

static void fill(struct font *f, uint32_t voices)
{
	static const char zeros[64];
	for (unsigned slot = 0; slot < MP2K_GROUP_SLOTS; slot++) {
		struct mp2k_voice voice;
		if (!mp2k_read_voice(f->bank->rom, voices + slot * MP2K_VOICE_SIZE, &voice) ||
		    !mp2k_voice_is_valid(f->bank->rom, &voice))
			continue;
		/* MIDI's tenth channel looks only in the drum bank, but is to the driver like any other. */
		for (int bank = 0; bank <= DRUM_BANK; bank += DRUM_BANK) {
			begin_preset(f, voice.type == MP2K_VOICE_DRUMS ? "Drums" : "Voice", slot, bank);
			put16(f->stream[PRESET_GENERATORS], INSTRUMENT);
			put16(f->stream[PRESET_GENERATORS], count_of(f, INSTRUMENTS));
		}
		add_instrument(f, &voice, slot);
	}
	/* Each list ends with one more record. */
	begin_preset(f, "EOP", 0, 0);
	begin_instrument(f, "EOI", 0);
	begin_zone(f);
	static const enum part blank[] = { PRESET_MODULATORS, PRESET_GENERATORS, MODULATORS, GENERATORS,
		                           SAMPLES };
	for (size_t i = 0; i < COUNT_OF(blank); i++)
		fwrite(zeros, 1, parts[blank[i]].record, f->stream[blank[i]]);
}

static void put_chunk(FILE *out, const char *id, const void *bytes, size_t len, size_t more)
{
	fputs(id, out);
	put32(out, len + more);
	fwrite(bytes, 1, len, out);
}

static void put_file(FILE *out, const struct font *f, const char *title)
{
	enum { HEAD = 8 };
	char name[64] = { 0 };
	size_t info = 3 * HEAD + 4 + sizeof "EMU8000" + sizeof name, data = HEAD + f->size[DATA], lists = 0;
	for (int i = PRESETS; i < PARTS; i++)
		lists += HEAD + f->size[i];
	snprintf(name, sizeof name, "%s", title);

	put_chunk(out, "RIFF", "sfbk", 4, (size_t)3 * (HEAD + 4) + info + data + lists);
	put_chunk(out, "LIST", "INFO", 4, info);
	put_chunk(out, "ifil", "\2\0\1\0", 4, 0);
	put_chunk(out, "isng", "EMU8000", sizeof "EMU8000", 0);
	put_chunk(out, "INAM", name, sizeof name, 0);
	for (int i = 0; i < PARTS; i++) {
		if (i <= PRESETS)
			put_chunk(out, "LIST", i == DATA ? "sdta" : "pdta", 4, i == DATA ? data : lists);
		put_chunk(out, parts[i].id, f->bytes[i], f->size[i], 0);
	}
}

bool mp2k_write_soundfont(FILE *out, const struct mp2k_bank *bank, const struct mp2k_song *song,
                          const char *title, struct error *err)
{
	struct font f = { .bank = bank };
	bool ok = true;
	for (int i = 0; i < PARTS; i++) {
		f.stream[i] = open_memstream(&f.bytes[i], &f.size[i]);
		ok = ok && f.stream[i];
	}
	if (ok)
		fill(&f, song->voices);
	for (int i = 0; i < PARTS; i++) {
		ok = ok && !ferror(f.stream[i]);
		ok = f.stream[i] && fclose(f.stream[i]) == 0 && ok;
	}
	if (ok)
		put_file(out, &f, title);
	for (int i = 0; i < PARTS; i++)
		free(f.bytes[i]);
	return ok || error_set(err, "out of memory");
}
