#include "image.h"

#include <stdlib.h>
#include <string.h>

#include "md/codec/codec.h"

enum {
	WINDOW = 0xF8000, /* for Sonic 1 it is only where the songs lie */
	SAMPLE_WINDOW = 0xE8000,
	FIRST_SONG_AT = 0x8100,
	PACKED_AT = 0xC000,
	MAX_LABELS = 256,
	WORD_SIZE = 32,
	SAMPLES = 3,
	SAMPLE_SIZE = 200,
};

struct writer {
	uint8_t *rom;
	struct smps_source *source;
	const struct smps_dialect *dialect;
	uint32_t at, head;
	bool packs;
	struct label {
		char name[WORD_SIZE];
		uint32_t at;
	} label[MAX_LABELS];
	size_t label_count;
};

struct smps_layout image_layout(enum smps_version version)
{
	return (struct smps_layout){
		.fm_pitches = 0x400,
		.psg_pitches = 0x500,
		.songs = 0x600,
		.priorities = 0x700,
		.hurried_tempos = 0x780,
		.effects = version == SMPS_SONIC2 ? 0xF000 : 0x800,
		.ambients = 0xA00,
		.volume_envelopes = 0xA40,
		.pitch_envelopes = 0xA80,
		.song_banks = 0xB00,
		.timpani_delays = 0xB80,
		.deltas = 0xC00,
		.samples = 0xC40,
		.drums = 0xC80,
		.song_window = { WINDOW - Z80_WINDOW, WINDOW },
		.effect_window = WINDOW,
		.sample_window = SAMPLE_WINDOW,
		.chant = 0x20000,
		.chant_length = 4000,
		.chant_delay = 10,
	};
}

static bool on_68000(const struct writer *w)
{
	return w->dialect->version == SMPS_SONIC1;
}

static uint8_t *memory(const struct writer *w, uint32_t address)
{
	if (on_68000(w))
		return &w->rom[address];
	return address >= Z80_WINDOW ? &w->rom[WINDOW + address % Z80_WINDOW] : &w->source->z80[address];
}

static void put_word(const struct writer *w, uint32_t address, uint32_t value)
{
	*memory(w, address + on_68000(w)) = (uint8_t)value;
	*memory(w, address + !on_68000(w)) = (uint8_t)(value >> 8);
}

static void put_pointer(const struct writer *w, uint32_t table, unsigned index, uint32_t value)
{
	if (on_68000(w))
		put_word(w, table + 4 * index, value >> 16);
	put_word(w, on_68000(w) ? table + 4 * index + 2 : table + 2 * index, value);
}

/* Sample n is a run of bytes that count in steps of 7 from n. Drum n plays it with a delay of 4 + 3n. */
static void write_sample(const struct writer *w, unsigned n)
{
	const struct smps_layout *at = &w->source->at;
	uint8_t *z80 = w->source->z80, *bank = &w->rom[SAMPLE_WINDOW], delay = (uint8_t)(4 + 3 * n);
	uint16_t offset = (uint16_t)(0x1000 + n * SAMPLE_SIZE);
	for (unsigned i = 0; i < SAMPLE_SIZE; i++)
		(on_68000(w) ? z80 : bank)[offset + i] = (uint8_t)(n + 7 * i);
	if (on_68000(w)) {
		put_le16(z80 + at->samples + 8 * n, offset);
		put_le16(z80 + at->samples + 8 * n + 2, SAMPLE_SIZE);
		z80[at->samples + 8 * n + 4] = delay;
	} else if (w->dialect->version == SMPS_SONIC2) {
		put_le16(z80 + at->samples + 4 * n, Z80_WINDOW + offset);
		put_le16(z80 + at->samples + 4 * n + 2, SAMPLE_SIZE);
		put_le16(z80 + at->drums + 2 * n, (uint16_t)(delay << 8 | (SMPS_FIRST_NOTE + n)));
	} else {
		uint16_t entry = (uint16_t)(2 * SAMPLES + 5 * n);
		z80[at->drums + 1 + n] = SAMPLE_WINDOW / Z80_WINDOW;
		put_le16(bank + 2 * n, Z80_WINDOW + entry);
		bank[entry] = delay;
		put_le16(bank + entry + 1, SAMPLE_SIZE);
		put_le16(bank + entry + 3, Z80_WINDOW + offset);
	}
}

static void write_tables(const struct writer *w)
{
	enum { PSG_NOTES = 70, HURRIED_SONGS = 8, COMMON_RANK = 0x70, SONG_RANK = 0x90, VECTORS = 0x100 };
	const struct smps_layout *at = &w->source->at;
	bool is_late = w->dialect->version == SMPS_SONIC3;
	for (unsigned n = 0; n < (is_late ? 12 : 96); n++)
		put_word(w, at->fm_pitches + 2 * n, n / 12 << 11 | (600 + 45 * (n % 12)));
	for (unsigned n = 0; n < PSG_NOTES; n++)
		put_word(w, at->psg_pitches + 2 * n, 1000 - 13 * n);
	for (unsigned n = 0; n < 16; n++)
		w->source->z80[at->deltas + n] = (uint8_t)(3 * n + 235);
	for (unsigned n = 0; n < SAMPLES; n++)
		write_sample(w, n);
	if (is_late)
		return;
	for (unsigned n = 0; n < HURRIED_SONGS; n++)
		*memory(w, at->hurried_tempos + n) = on_68000(w) ? 9 : 0xF0;
	unsigned first = on_68000(w) ? w->dialect->first_song : w->dialect->first_effect;
	for (unsigned id = first; id <= (on_68000(w) ? 0xE4 : 0xF0); id++) {
		bool is_effect = id >= w->dialect->first_effect && (id < 0xD0 || !on_68000(w));
		*memory(w, at->priorities + id - first) = is_effect ? COMMON_RANK - (id == 0xA1) : SONG_RANK;
	}
	for (unsigned n = 0; on_68000(w) && n < VECTORS; n++)
		w->rom[n] = (uint8_t)n;
	for (unsigned n = 0; on_68000(w) && n < 4; n++)
		w->rom[at->timpani_delays + n] = (uint8_t)(20 + n);
}

static void list_song(struct writer *w, unsigned index, bool packs)
{
	enum { SECOND_BANK = 0x80, PLAIN = 0x20 };
	const struct smps_layout *at = &w->source->at;
	if (w->dialect->version != SMPS_SONIC2) {
		put_pointer(w, at->songs, index, w->at);
		if (!on_68000(w))
			*memory(w, at->song_banks + index) = WINDOW / Z80_WINDOW;
		return;
	}
	*memory(w, at->songs + index) = (uint8_t)(SECOND_BANK | (packs ? 0 : PLAIN) | index);
	put_pointer(w, Z80_WINDOW, index, packs ? PACKED_AT : w->at);
	w->packs = packs;
	if (packs)
		w->at = SMPS_UNPACKED_AT;
}

/* `word` is such as "song=81". An id that the driver does not have is passed over. */
static void list(struct writer *w, const char *word)
{
	const struct smps_layout *at = &w->source->at;
	const struct smps_dialect *dialect = w->dialect;
	unsigned id = (unsigned)strtoul(strchr(word, '=') + 1, NULL, 16);
	w->at += w->at % 2; /* the 68000 reads a head in words */
	if (word[0] == 'v')
		put_pointer(w, at->volume_envelopes, id - 1, w->at);
	else if (word[0] == 'b')
		put_pointer(w, at->pitch_envelopes, id - 1, w->at);
	else if (word[0] != 'e' && id - dialect->first_song < dialect->song_count)
		list_song(w, id - dialect->first_song, word[0] == 'p');
	else if (id == dialect->ambient)
		put_pointer(w, at->ambients, 0, w->at);
	else if (id - dialect->first_effect < dialect->effect_count)
		put_pointer(w, at->effects, id - dialect->first_effect, w->at);
	w->head = w->at;
}

static struct label *label_named(struct writer *w, const char *name)
{
	size_t i = 0;
	while (i < w->label_count && strcmp(w->label[i].name, name) != 0)
		i++;
	if (i == MAX_LABELS)
		abort();
	if (i == w->label_count)
		snprintf(w->label[w->label_count++].name, WORD_SIZE, "%s", name);
	return &w->label[i];
}

static void write_word(struct writer *w, const char *word)
{
	if (strchr(word, '=')) {
		list(w, word);
	} else if (word[0] == ':') {
		label_named(w, word + 1)->at = w->at;
	} else if (word[0] == '>' || word[0] == '^') {
		uint32_t base = word[0] == '>' ? w->at + 1 : w->head;
		put_word(w, w->at, label_named(w, word + 1)->at - (on_68000(w) ? base : 0));
		w->at += 2;
	} else {
		*memory(w, w->at++) = (uint8_t)strtoul(word, NULL, 16);
	}
}

static bool pack_song(struct writer *w, struct error *err)
{
	struct encoded packed;
	struct slice plain = { memory(w, SMPS_UNPACKED_AT), w->at - SMPS_UNPACKED_AT };
	if (!saxman_encode(plain, &packed, err))
		return false;
	memcpy(memory(w, PACKED_AT), packed.bytes, packed.len);
	memset(memory(w, SMPS_UNPACKED_AT), 0, plain.len);
	free(packed.bytes);
	return true;
}

bool image_write(uint8_t rom[IMAGE_SIZE], struct smps_source *source, const struct smps_dialect *dialect,
                 FILE *text, struct error *err)
{
	struct writer w = { .rom = rom, .source = source, .dialect = dialect };
	write_tables(&w);
	for (int pass = 0; pass < 2; pass++) { /* the first places the labels */
		if (fseek(text, 0, SEEK_SET) != 0)
			return error_from_errno(err);
		w.at = FIRST_SONG_AT + (on_68000(&w) ? WINDOW - Z80_WINDOW : 0);
		for (char line[256]; fgets(line, sizeof line, text);) {
			line[strcspn(line, "#")] = '\0';
			for (char *word = strtok(line, " \t\n"); word; word = strtok(NULL, " \t\n"))
				write_word(&w, word);
		}
	}
	return !w.packs || pack_song(&w, err);
}
