#include "gba/sound/text/export.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/outfile.h"
#include "gba/rom.h"
#include "gba/sound/psg.h"
#include "gba/sound/text/words.h"
#include "io/wav.h"

enum { MAX_PLACES = 4096, MAX_SAMPLE_MIB = 256 /* samples may overlap, so the ROM's size is no bound */ };

/* File offsets, in order; a thing's number is its index. */
struct places {
	size_t count;
	uint32_t at[MAX_PLACES];
};

struct exporter {
	const struct mp2k_bank *bank;
	const char *dir;
	const struct mp2k_sink *sink;
	struct places groups, samples;
};

static size_t number_of(const struct places *places, uint32_t at)
{
	size_t low = 0, high = places->count;
	while (low < high) {
		size_t middle = (low + high) / 2;
		if (places->at[middle] < at)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static bool add_place(struct places *places, uint32_t at)
{
	size_t i = number_of(places, at);
	if ((i < places->count && places->at[i] == at) || places->count == MAX_PLACES)
		return false;
	memmove(places->at + i + 1, places->at + i, (places->count++ - i) * sizeof at);
	places->at[i] = at;
	return true;
}

static bool read_slot(const struct rom *rom, uint32_t group, unsigned slot, struct mp2k_voice *voice)
{
	return mp2k_read_voice(rom, group + slot * MP2K_VOICE_SIZE, voice) && mp2k_voice_is_valid(rom, voice);
}

static void collect_group(struct exporter *e, uint32_t group)
{
	if (!add_place(&e->groups, group))
		return;
	for (unsigned slot = 0; slot < MP2K_GROUP_SLOTS; slot++) {
		struct mp2k_voice voice;
		if (!read_slot(e->bank->rom, group, slot, &voice))
			continue;
		if (mp2k_is_group(&voice))
			collect_group(e, voice.source - ROM_BASE);
		else if (!(voice.type & MP2K_VOICE_TONE))
			add_place(&e->samples, voice.source - ROM_BASE);
	}
}

static bool begin(struct exporter *e, const char *folder, struct error *err)
{
	for (size_t i = 0; i < e->bank->song_count; i++) {
		struct mp2k_song song;
		if (mp2k_read_song(e->bank, i, &song, err) && song.track_count)
			collect_group(e, song.voices);
	}
	char path[PATH_MAX];
	snprintf(path, sizeof path, "%s/%s", e->dir, folder);
	if (e->sink->list_only || mkdir(path, 0777) == 0 || errno == EEXIST)
		return true;
	error_from_errno(err);
	return error_prefix(err, "%s", path);
}

static bool save_sample(const char *path, const struct rom *rom, struct mp2k_sample sample, struct error *err)
{
	/* A WAV's rate is whole, so it is rounded up and the rest goes into the key's fraction. */
	unsigned rate = (sample.pitch - 1) / 1024 + 1;
	double semitones = 12 * log2(1024.0 * rate / sample.pitch), whole = floor(semitones);
	struct wav_format format = {
		.rate = rate,
		.channels = 1,
		.eight_bits = true,
		.frames = sample.length + 1,
		.sampler = { .present = true,
		             .loops = sample.loops,
		             .key = MP2K_MIDDLE_C + (uint32_t)whole,
		             .key_fraction = (uint32_t)ldexp(semitones - whole, 32),
		             .loop_start = sample.loop_start,
		             .loop_end = sample.length },
	};
	struct wav_writer *w = wav_open(path, &format, err);
	bool ok = w;
	for (size_t done = 0; ok && done < format.frames;) {
		int16_t block[1024];
		size_t count = 0;
		for (; count < COUNT_OF(block) && done < format.frames; done++)
			block[count++] = (int16_t)((int8_t)rom->bytes[sample.data + done] * 256);
		ok = wav_write(w, block, count, err);
	}
	return w && wav_close(w, ok, err);
}

bool mp2k_export_samples(const struct mp2k_bank *bank, const char *dir, const struct mp2k_sink *sink,
                         struct error *err)
{
	struct exporter e = { .bank = bank, .dir = dir, .sink = sink };
	if (!begin(&e, "samples", err))
		return false;
	for (size_t i = 0, total = 0; i < e.samples.count; i++) {
		struct mp2k_sample sample;
		mp2k_read_sample(bank->rom, e.samples.at[i], &sample);
		total += sample.length;
		if (total > (size_t)MAX_SAMPLE_MIB << 20) {
			error_set(err, "sample %zu and the rest: more than %d MiB in all", i, MAX_SAMPLE_MIB);
			sink->damaged(sink->context, err);
			break;
		}
		char name[40], path[PATH_MAX];
		snprintf(name, sizeof name, "samples/%03zu.wav", i);
		snprintf(path, sizeof path, "%s/%s", dir, name);
		if (!sink->list_only && !save_sample(path, bank->rom, sample, err))
			return error_prefix(err, "%s", path);
		sink->wrote(sink->context, name);
	}
	return true;
}

static void print_key_map(FILE *out, const struct rom *rom, const struct mp2k_voice *split)
{
	struct mp2k_voice member;
	for (unsigned key = 0, last; key < MP2K_KEYS; key = last + 1) {
		last = key;
		if (!mp2k_valid_member(rom, split, key, &member))
			continue;
		const uint8_t *map = rom->bytes + (uint32_t)(split->key_map - ROM_BASE + key);
		while (last + 1 < MP2K_KEYS && mp2k_valid_member(rom, split, last + 1, &member) &&
		       map[last + 1 - key] == *map)
			last++;
		fprintf(out, " %u-%u:%u", key, last, *map);
	}
}

static void print_sound(FILE *out, const struct exporter *e, const struct mp2k_voice *voice)
{
	unsigned kind = voice->type & MP2K_VOICE_TONE;
	uint32_t at = voice->source - ROM_BASE;
	struct mp2k_envelope env = voice->envelope;

	fprintf(out, "%s ", mp2k_kind_names[kind]);
	if (kind == 0)
		fprintf(out, "%03zu", number_of(&e->samples, at));
	else if (kind != 1 + PSG_WAVE)
		fputs((kind == 1 + PSG_NOISE ? mp2k_noise_names : mp2k_duty_names)[voice->source], out);
	for (unsigned i = 0; i < MP2K_WAVE_SIZE && kind == 1 + PSG_WAVE; i++)
		fprintf(out, "%02x", e->bank->rom->bytes[at + i]);
	fprintf(out, " envelope=%u,%u,%u,%u", env.attack, env.decay, env.sustain, env.release);
	if (voice->type & MP2K_VOICE_FIXED)
		fputs(" fixed", out);
	if (voice->type & MP2K_VOICE_REVERSED)
		fputs(" reverse", out);
	if (voice->key != MP2K_MIDDLE_C)
		fprintf(out, " key=%s", mp2k_key_name(voice->key).text);
	if (voice->length)
		fprintf(out, " length=%u", voice->length);
	if (voice->pan_or_sweep & MP2K_HAS_PAN)
		fprintf(out, " pan=%d", voice->pan_or_sweep - MP2K_PAN_CENTRE);
	else if (voice->pan_or_sweep)
		fprintf(out, " sweep=0x%02x", voice->pan_or_sweep);
}

static void print_group(FILE *out, const struct exporter *e, uint32_t group)
{
	for (unsigned slot = 0; slot < MP2K_GROUP_SLOTS; slot++) {
		struct mp2k_voice voice;
		if (!read_slot(e->bank->rom, group, slot, &voice))
			continue;
		fprintf(out, "%u ", slot);
		if (mp2k_is_group(&voice))
			fprintf(out, "%s %03zu", voice.type == MP2K_VOICE_SPLIT ? "split" : "drums",
			        number_of(&e->groups, voice.source - ROM_BASE));
		else
			print_sound(out, e, &voice);
		if (voice.type == MP2K_VOICE_SPLIT)
			print_key_map(out, e->bank->rom, &voice);
		fputc('\n', out);
	}
}

static bool print_song(FILE *out, const struct exporter *e, unsigned number, const struct mp2k_song *song,
                       struct error *err)
{
	fprintf(out, "song %u\nplayer %u\npriority %u\n", number, song->player, song->priority);
	if (song->reverb & MP2K_SETS_REVERB)
		fprintf(out, "reverb %u\n", song->reverb - MP2K_SETS_REVERB);
	fprintf(out, "voices %03zu\n", number_of(&e->groups, song->voices));
	return mp2k_print_tracks(out, e->bank->rom, song, err);
}

/* A file is made in memory first, so that a damaged song leaves none. */
struct draft {
	FILE *stream;
	char *text;
	size_t len;
};

static bool open_draft(struct draft *draft, struct error *err)
{
	*draft = (struct draft){ 0 };
	draft->stream = open_memstream(&draft->text, &draft->len);
	return draft->stream || error_from_errno(err);
}

/* With no `stem` the draft is dropped. */
static bool close_draft(struct draft *draft, const struct exporter *e, const char *stem, const char *ending,
                        struct error *err)
{
	bool ok = fclose(draft->stream) == 0 || error_from_errno(err);
	if (ok && stem) {
		char name[96], path[PATH_MAX];
		snprintf(name, sizeof name, "songs/%s.%s", stem, ending);
		snprintf(path, sizeof path, "%s/%s", e->dir, name);
		ok = e->sink->list_only || outfile_save(path, draft->text, draft->len, err) ||
		     error_prefix(err, "%s", path);
		if (ok)
			e->sink->wrote(e->sink->context, name);
	}
	free(draft->text);
	return ok;
}

static bool export_song(const struct exporter *e, unsigned number, const char *title, struct error *err)
{
	struct mp2k_song song;
	struct draft draft;
	if (!open_draft(&draft, err))
		return false;
	bool sound = mp2k_read_song(e->bank, number, &song, err) &&
	             (!song.track_count || print_song(draft.stream, e, number, &song, err));
	if (!sound) {
		error_prefix(err, "song %u", number);
		e->sink->damaged(e->sink->context, err);
	}
	struct mp2k_file_name name = mp2k_song_file_name(number, title);
	return close_draft(&draft, e, sound && song.track_count ? name.text : NULL, "song", err);
}

bool mp2k_export_songs(const struct mp2k_bank *bank, mp2k_titler *title_of, const char *dir,
                       const struct mp2k_sink *sink, struct error *err)
{
	struct exporter e = { .bank = bank, .dir = dir, .sink = sink };
	bool ok = begin(&e, "songs", err);
	for (unsigned i = 0; ok && i < e.groups.count; i++) {
		struct draft draft;
		if (!open_draft(&draft, err))
			return false;
		print_group(draft.stream, &e, e.groups.at[i]);
		ok = close_draft(&draft, &e, mp2k_song_file_name(i, NULL).text, "voices", err);
	}
	for (unsigned i = 0; ok && i < bank->song_count; i++)
		ok = export_song(&e, i, title_of(i), err);
	return ok;
}

struct mp2k_file_name mp2k_song_file_name(unsigned number, const char *title)
{
	struct mp2k_file_name name;
	snprintf(name.text, sizeof name.text, "%03u%s%s", number, title ? "-" : "", title ? title : "");
	for (char *c = name.text; *c; c++)
		*c = isalnum((unsigned char)*c) ? (char)tolower((unsigned char)*c) : '-';
	return name;
}
