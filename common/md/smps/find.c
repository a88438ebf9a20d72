/* Finds a driver and its tables through the instructions that load them, so that a hack may move them all. */
#include <string.h>

#include "md/codec/codec.h"
#include "md/smps/bank.h"

enum {
	MAX_MARKS = 3,
	MAX_PATTERN = 48,
	ANY_BYTE = -1,
	KNUCKLES_TABLES_AT = 0x1300,
	SONIC3_DRIVER_SIZE = 0x1C00
};

struct search {
	struct slice code;
	size_t mark[MAX_MARKS]; /* where the last pattern's marks lie */
	const char *missing;    /* the first thing that was not found */
};

static int hex_digit(char c)
{
	return c <= '9' ? c - '0' : c - 'A' + 10;
}

static bool matches(const uint8_t *code, const int *wanted, size_t length)
{
	for (size_t i = 0; i < length; i++)
		if (wanted[i] != ANY_BYTE && wanted[i] != code[i])
			return false;
	return true;
}

/* A pattern is bytes in hex. `.` is any one byte, and `@` marks an operand's place. */
static bool holds(struct search *search, const char *pattern)
{
	int wanted[MAX_PATTERN] = { 0 };
	size_t length = 0, marks = 0, offset[MAX_MARKS] = { 0 };
	for (const char *c = pattern; *c; c++) {
		if (*c == '@') {
			offset[marks++] = length;
		} else if (*c == '.') {
			wanted[length++] = ANY_BYTE;
		} else if (*c != ' ') {
			wanted[length++] = hex_digit(c[0]) << 4 | hex_digit(c[1]);
			c++;
		}
	}
	for (size_t at = 0; at + length <= search->code.len; at++) {
		if (search->code.bytes[at] == wanted[0] && matches(search->code.bytes + at, wanted, length)) {
			for (size_t i = 0; i < MAX_MARKS; i++)
				search->mark[i] = at + offset[i];
			return true;
		}
	}
	return false;
}

static void need(struct search *search, const char *what, const char *pattern)
{
	if (!holds(search, pattern) && !search->missing)
		search->missing = what;
}

/* Bytes past the end read as 0. */
static uint32_t big_endian(struct slice code, size_t at, size_t size)
{
	uint32_t value = 0;
	for (size_t i = at; i < at + size; i++)
		value = value << 8 | (i < code.len ? code.bytes[i] : 0);
	return value;
}

static uint32_t byte_at(const struct search *search, unsigned mark)
{
	return big_endian(search->code, search->mark[mark], 1);
}

static uint32_t z80_word_at(const struct search *search, unsigned mark)
{
	return byte_at(search, mark) | big_endian(search->code, search->mark[mark] + 1, 1) << 8;
}

static uint32_t z80_word(struct search *search, const char *what, const char *pattern)
{
	need(search, what, pattern);
	return z80_word_at(search, 0);
}

static uint32_t absolute(struct search *search, const char *what, const char *pattern)
{
	need(search, what, pattern);
	return big_endian(search->code, search->mark[0], 4);
}

static uint32_t relative(struct search *search, const char *what, const char *pattern)
{
	need(search, what, pattern);
	return (uint32_t)search->mark[0] + (uint32_t)(int16_t)big_endian(search->code, search->mark[0], 2);
}

static uint32_t window_at(const struct search *search, unsigned mark)
{
	uint32_t bank = 0;
	for (unsigned bit = 0; bit < SMPS_BANK_BITS; bit++)
		if (big_endian(search->code, search->mark[mark] + bit, 1) == SMPS_SENDS_ONE)
			bank |= 1u << bit;
	return bank * Z80_WINDOW;
}

static bool all_found(const struct search *search, struct error *err)
{
	if (search->missing)
		return error_set(
			err,
			"sound driver: no code that reads %s was found; a hack may have a driver of its own",
			search->missing);
	return true;
}

static bool unpack_kosinski(struct smps_source *source, const struct rom *rom, size_t from, size_t to,
                            struct error *err)
{
	struct decoded got;
	if (!md_decode_at(kosinski_decode, rom, "sound driver", from, source->z80 + to, Z80_RAM_SIZE - to,
	                  &got, err))
		return false;
	*(to ? &source->tables : &source->driver) = (struct smps_part){ from, got.used, to, got.len };
	return true;
}

static const char loads_z80[] = "41F9 @.... 43F9 00A00000";

/* A cartridge without the game's code has this in the driver's place, then the addresses of its tables. */
static const char list_mark[] = "ONSOKU SOUND 1  ";

static bool find_sonic1(struct smps_source *source, const struct rom *rom, struct error *err)
{
	enum { MARK_SIZE = sizeof list_mark - 1 };
	struct smps_layout *at = &source->at;
	struct search game = { .code = { rom->bytes, rom->size } };
	bool is_listed = rom_holds(rom, source->driver.at, MARK_SIZE) &&
	                 memcmp(rom->bytes + source->driver.at, list_mark, MARK_SIZE) == 0;
	size_t list = is_listed ? source->driver.at + MARK_SIZE
	                        : absolute(&game, "the priorities", "2079 @.... 43EE 000A");
	uint32_t *const listed[] = { &at->priorities, &at->ambients,       &at->songs,
		                     &at->effects,    &at->hurried_tempos, &at->volume_envelopes,
		                     &at->fm_pitches, &at->psg_pitches };
	for (size_t i = 0; i < COUNT_OF(listed); i++)
		*listed[i] = big_endian(game.code, list + 4 * i, 4);
	if (is_listed)
		return true;
	at->fm_pitches = relative(&game, "the FM notes", "E34D 41FA @.. 3C30 5000");
	at->psg_pitches = relative(&game, "the PSG notes", "E34D 41FA @.. 3B70 5000");
	need(&game, "the timpani's pitches", "0400 0088 103B @. @.");
	at->timpani_delays = (uint32_t)game.mark[0] + byte_at(&game, 1);
	if (!source->driver.at)
		source->driver.at = absolute(&game, "the Z80's program", loads_z80);
	if (!all_found(&game, err) || !unpack_kosinski(source, rom, source->driver.at, 0, err))
		return false;

	struct search z80 = { .code = { source->z80, Z80_RAM_SIZE } };
	at->samples = z80_word(&z80, "the samples", "FD21 @.. CB27");
	need(&z80, "the samples' steps", "C6 @. 6F 7E D9");
	at->deltas = byte_at(&z80, 0);
	need(&z80, "the chant's bank", "3E @. 320060 0608 3E @.");
	uint32_t window = (byte_at(&z80, 1) << 1 | (byte_at(&z80, 0) & 1)) * Z80_WINDOW;
	at->chant = window + z80_word(&z80, "the chant", "11 @.. 21 @.. 0E2A 1A ...... 06 @.") % Z80_WINDOW;
	at->chant_length = z80_word_at(&z80, 1);
	at->chant_delay = byte_at(&z80, 2);
	return all_found(&z80, err);
}

static const char loads_sonic2[] = "4DFA @.. 3E3C @.. 7C00 4BF9 00A00000";

size_t smps_driver_count_at(const struct rom *rom)
{
	struct search game = { .code = { rom->bytes, rom->size } };
	return holds(&game, loads_sonic2) ? game.mark[1] : 0;
}

static bool find_sonic2(struct smps_source *source, const struct rom *rom, struct error *err)
{
	struct search game = { .code = { rom->bytes, rom->size } };
	if (!source->driver.at) {
		source->driver.at = relative(&game, "the Z80's program", loads_sonic2);
		source->driver.size = big_endian(game.code, game.mark[1], 2);
	}
	struct slice packed;
	struct decoded got;
	if (!all_found(&game, err) ||
	    !rom_slice(rom, "sound driver", source->driver.at, source->driver.size, &packed, err))
		return false;
	/* The game stops before it has used the last byte of that count, which need not end a command. */
	if (!saxman_bare_decode(packed, source->z80, Z80_RAM_SIZE, &got, err)) {
		packed.len -= packed.len > 0;
		if (!saxman_bare_decode(packed, source->z80, Z80_RAM_SIZE, &got, err))
			return error_prefix(err, "sound driver at 0x%06zX", source->driver.at);
	}
	source->driver.len = got.len;

	struct smps_layout *at = &source->at;
	struct search z80 = { .code = { source->z80, Z80_RAM_SIZE } };
	at->fm_pitches = z80_word(&z80, "the FM notes", "D680 28. DD8605 87 C6. 32.. ED5B @..");
	at->psg_pitches = z80_word(&z80, "the PSG notes", "D681 38. DD8605 87 C6. 32.. ED5B @..");
	at->volume_envelopes = z80_word(&z80, "the envelopes", "21 @.. 3D 87 5F 1600 19");
	need(&z80, "the priorities", "C6 @. 6F CE @. 95 67 7E B9");
	at->priorities = byte_at(&z80, 0) | byte_at(&z80, 1) << 8;
	at->hurried_tempos = z80_word(&z80, "the songs", "21 @.. 19 7E 32.. 21 @.. 19 7E 47");
	at->songs = z80_word_at(&z80, 1);
	need(&z80, "the songs' banks", "210060 @......... C9 AF 1E01 210060 @......... C9");
	at->first_window_code = (uint32_t)z80.mark[0];
	at->song_window[0] = window_at(&z80, 0);
	at->song_window[1] = window_at(&z80, 1);
	need(&z80, "the effects", "210060 @......... 21 @.. 79 D6");
	at->effect_window = window_at(&z80, 0);
	at->effects = z80_word_at(&z80, 1);
	need(&z80, "the samples' bank", "210060 @......... 3A.. B7 FA");
	at->sample_window = window_at(&z80, 0);
	at->samples = z80_word(&z80, "the samples", "2A @.. ED5B.. 010001");
	at->drums = z80_word(&z80, "the drums", "ED4B @.. 79 32");
	at->deltas = z80_word(&z80, "the samples' steps", "FD21 @.. 110000");
	need(&z80, "the chant", "210060 @......... 21 @.. 11 @.. 3E2A");
	at->chant = window_at(&z80, 0) + z80_word_at(&z80, 1) % Z80_WINDOW;
	at->chant_length = 2 * z80_word_at(&z80, 2);
	need(&z80, "the chant's rate", "23 00 06 @. 10FE");
	at->chant_delay = byte_at(&z80, 0);
	return all_found(&z80, err);
}

/* Sonic 3 copies its driver. Sonic & Knuckles decompresses the code, and then the tables. */
static bool load_sonic3(struct smps_source *source, const struct rom *rom, struct error *err)
{
	struct search game = { .code = { rom->bytes, rom->size } };
	if (!source->driver.at)
		source->driver.at = absolute(&game, "the Z80's program", loads_z80);
	if (!all_found(&game, err))
		return false;
	if (holds(&game, "41F9 @.... 43F9 00A01300"))
		return unpack_kosinski(source, rom, source->driver.at, 0, err) &&
		       unpack_kosinski(source, rom, big_endian(game.code, game.mark[0], 4),
		                       KNUCKLES_TABLES_AT, err);
	struct slice plain;
	source->is_plain = true;
	source->driver.size = source->driver.len = SONIC3_DRIVER_SIZE;
	if (!rom_slice(rom, "sound driver", source->driver.at, source->driver.size, &plain, err))
		return false;
	memcpy(source->z80, plain.bytes, plain.len);
	return true;
}

static bool find_sonic3(struct smps_source *source, const struct rom *rom, struct error *err)
{
	enum { FIRST_LISTED = 4 };
	if (!load_sonic3(source, rom, err))
		return false;
	struct smps_layout *at = &source->at;
	struct search z80 = { .code = { source->z80, Z80_RAM_SIZE } };
	z80.mark[0] = z80_word(&z80, "the songs", "2A @.. 0600 09 08 7E");
	z80.mark[0] = z80_word_at(&z80, 0) + FIRST_LISTED;
	uint32_t *const listed[] = { &at->songs, &at->effects, &at->pitch_envelopes, &at->volume_envelopes };
	for (size_t i = 0; i < COUNT_OF(listed); i++, z80.mark[0] += 2)
		*listed[i] = z80_word_at(&z80, 0);
	at->is_knuckles = holds(&z80, "FEDC CA.. FEFF CA");
	at->has_wide_banks = holds(&z80, "1608 77 1F 15 20FB 14 AF 77");
	at->psg_pitches = z80_word(&z80, "the PSG notes", "DD8605 21 @.. F5");
	at->fm_pitches = z80_word(&z80, "the FM notes", "83 21 @.. DF 08 B4");
	at->song_banks = z80_word(&z80, "the songs' banks", "F1 F5 21 @.. 85 6F 8C 95");
	if (holds(&z80, "3E01 32.. 210060 AF 1E01 @.........")) {
		at->effect_window = window_at(&z80, 0);
	} else {
		need(&z80, "the effects' bank", "3E01 32.. 3E @. 210060");
		at->effect_window = byte_at(&z80, 0) * Z80_WINDOW;
	}
	at->drums = z80_word(&z80, "the samples' banks", "E67F 4F 0600 21 @..");
	at->deltas = z80_word(&z80, "the samples' steps", "FD21 @.. 21.. 7E 3D");
	need(&z80, "the chant", "3E @. 0608 320060 .... 320060 21 @.. 11 @..");
	at->chant = byte_at(&z80, 0) * Z80_WINDOW + z80_word_at(&z80, 1) % Z80_WINDOW;
	at->chant_length = z80_word_at(&z80, 2);
	need(&z80, "the chant's rate", "06 @. 10FE 23 1B");
	at->chant_delay = byte_at(&z80, 0);
	return all_found(&z80, err);
}

bool smps_find(struct smps_source *source, const struct smps_dialect *dialect, const struct rom *rom,
               struct error *err)
{
	switch (dialect->version) {
	case SMPS_SONIC1: return find_sonic1(source, rom, err);
	case SMPS_SONIC2: return find_sonic2(source, rom, err);
	default: return find_sonic3(source, rom, err);
	}
}
