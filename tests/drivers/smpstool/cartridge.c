#include "cartridge.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/outfile.h"
#include "md/bytes.h"
#include "md/checksum.h"
#include "md/codec/codec.h"

enum { CART_SIZE = 1 << 17, LOADER_AT = 0x30000, DRIVER_AT = 0x30100, TABLES_AT = 0x32000 };
enum { CODE_AT = 0x40, LISTS_AT = 0x300, KNUCKLES_TABLES = 0x1300, DRIVER_LEN = 0x1300, SLACK = 64 };
enum { SAVES_AT = 0x34000, PADDING_AT = 0x90000, PADDING_SIZE = 1100 };

/* Bytes in hex. These take an argument: b is a byte, w the Z80's word, and n the instructions for a bank. */
static uint8_t *put(uint8_t *out, const char *text, ...)
{
	va_list args;
	va_start(args, text);
	for (; *text; text++) {
		uint32_t value = *text >= 'a' ? va_arg(args, uint32_t) : 0;
		if (*text == 'n') {
			for (unsigned bit = 0; bit < SMPS_BANK_BITS; bit++)
				*out++ = value / Z80_WINDOW >> bit & 1 ? SMPS_SENDS_ONE : SMPS_SENDS_ZERO;
		} else if (*text >= 'a') {
			*out++ = (uint8_t)value;
			if (*text == 'w')
				*out++ = (uint8_t)(value >> 8);
		} else if (*text != ' ') {
			*out++ = (uint8_t)strtoul((char[]){ text[0], text[1], 0 }, NULL, 16);
			text++;
		}
	}
	va_end(args);
	return out;
}

static size_t put_packed(uint8_t *out, codec_encoder *encode, const uint8_t *bytes, size_t len)
{
	struct encoded packed;
	struct error err;
	if (!encode((struct slice){ bytes, len }, &packed, &err))
		abort();
	memcpy(out, packed.bytes, packed.len);
	free(packed.bytes);
	return packed.len;
}

/* As in the game, a compressed song follows the only pointer of the first bank. */
static void move_packed_song(uint8_t *rom, const struct smps_bank *bank, struct smps_source *source)
{
	enum { INDEX = 3 };
	const uint8_t *song = rom + smps_packed_song_at(bank, INDEX);
	memcpy(put(rom + source->at.song_window[0], "w", Z80_WINDOW + 2U), song, 2U + le16(song));
	source->z80[source->at.songs + INDEX] = 0;
}

static void put_sonic2(uint8_t *rom, struct smps_source *source)
{
	const struct smps_layout *at = &source->at;
	uint8_t *code = source->z80 + CODE_AT;
	code = put(code, "D680 2800 DD8605 87 C600 320000 ED5B w", at->fm_pitches);
	code = put(code, "D681 3800 DD8605 87 C600 320000 ED5B w", at->psg_pitches);
	code = put(code, "21 w 3D 87 5F 1600 19", at->volume_envelopes);
	code = put(code, "C6 b 6F CE b 95 67 7E B9", at->priorities, at->priorities >> 8);
	code = put(code, "21 w 19 7E 320000 21 w 19 7E 47", at->hurried_tempos, at->songs);
	code = put(code, "210060 n C9 AF 1E01 210060 n C9", at->song_window[0], at->song_window[1]);
	code = put(code, "210060 n 21 w 79 D6", at->effect_window, at->effects);
	code = put(code, "210060 n 3A0000 B7 FA", at->sample_window);
	code = put(code, "2A w ED5B0000 010001 ED4B w 79 32 FD21 w 110000", at->samples, at->drums,
	           at->deltas);
	put(code, "210060 n 21 0080 11 w 3E2A 23 00 06 b 10FE", at->chant, at->chant_length / 2,
	    at->chant_delay);
	size_t size = put_packed(rom + DRIVER_AT, saxman_bare_encode, source->z80, DRIVER_LEN) + SLACK;
	put(rom + LOADER_AT, "4DFA 00FE 3E3C bb 7C00 4BF9 00A00000", (uint32_t)size >> 8, (uint32_t)size);
}

/* Kosinski's format with nothing compressed, so that a changed list has room. `len` is a multiple of 16. */
static void put_loosely(uint8_t *out, const uint8_t *bytes, size_t len)
{
	for (size_t i = 0; i < len; i++) {
		if (i == 0 || i % 16 == 15)
			out = put(out, i + 1 < len ? "FFFF" : "0200");
		*out++ = bytes[i];
	}
	put(out, "00F000");
}

static void put_sonic3(uint8_t *rom, struct smps_source *source, bool is_knuckles)
{
	const struct smps_layout *at = &source->at;
	uint8_t *code = source->z80 + CODE_AT;
	memcpy(source->z80 + KNUCKLES_TABLES, source->z80 + at->songs, UINT8_MAX);
	put(source->z80 + LISTS_AT, "w 0000 wwww", (uint32_t)LISTS_AT, (uint32_t)KNUCKLES_TABLES, at->effects,
	    at->pitch_envelopes, at->volume_envelopes);
	code = put(code, "2A w 0600 09 08 7E", (uint32_t)LISTS_AT);
	code = put(code, "DD8605 21 w F5 83 21 w DF 08 B4", at->psg_pitches, at->fm_pitches);
	code = put(code, "F1 F5 21 w 85 6F 8C 95", at->song_banks);
	code = put(code, "3E01 320000 210060 AF 1E01 n", at->effect_window);
	code = put(code, "E67F 4F 0600 21 w FD21 w 210000 7E 3D", at->drums, at->deltas);
	code = put(code, "3E b 0608 320060 00000000 320060 21 0080 11 w 06 b 10FE 23 1B",
	           at->chant / Z80_WINDOW, at->chant_length, at->chant_delay);
	uint8_t *loader = put(rom + LOADER_AT, "41F9 00030100 43F9 00A00000");
	memset(rom + PADDING_AT, UINT8_MAX, PADDING_SIZE);
	if (!is_knuckles) {
		put(code, "77 1F 77 1F 77 1F 77 AF 1601 72 77777777");
		put(rom + SAVES_AT, "13FC 0001 00A130F1  0708 0000 34C3 4E71 4E71 4E71  341A 0588 0000");
		memcpy(rom + DRIVER_AT, source->z80, Z80_RAM_SIZE);
		return;
	}
	put(code, "FEDC CA0000 FEFF CA");
	put(loader, "41F9 00032000 43F9 00A01300");
	put_loosely(rom + DRIVER_AT, source->z80, KNUCKLES_TABLES);
	put_loosely(rom + TABLES_AT, source->z80 + KNUCKLES_TABLES, UINT8_MAX + 1);
}

bool cartridge_write(const char *path, uint8_t rom[IMAGE_SIZE], const struct smps_bank *bank,
                     bool is_knuckles, struct error *err)
{
	struct smps_source source = bank->source;
	struct builder image = { .bytes = rom, .size = IMAGE_SIZE };
	FILE *in = fopen(path, "rb");
	if (!in)
		return error_from_errno(err);
	size_t len = fread(rom, 1, CART_SIZE, in);
	fclose(in);
	if (len != CART_SIZE)
		return error_set(err, "%s is not from mdcart", path);
	if (bank->dialect->version == SMPS_SONIC2) {
		move_packed_song(rom, bank, &source);
		put_sonic2(rom, &source);
	} else {
		enum { DROWNING = 0x31, LOCKED_ON_BANK = 0x5B };
		if (is_knuckles)
			source.z80[source.at.song_banks + smps_song_index(bank, DROWNING)] = LOCKED_ON_BANK;
		put_sonic3(rom, &source, is_knuckles);
	}
	if (!md_mend_size(&image, err))
		return false;
	md_mend_checksum(&image);
	return outfile_save(path, rom, IMAGE_SIZE, err);
}
