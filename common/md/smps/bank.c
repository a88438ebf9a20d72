/* Opens a ROM's sound data: decompresses Sonic 2's songs, and decodes the DAC's samples. */
#include "md/smps/bank.h"

#include <stdlib.h>
#include <string.h>

#include "md/codec/codec.h"

enum {
	CLOCKS_IN_Z80_CYCLE = 15,
	CYCLES_IN_DELAY_STEP = 13,
	SONIC1_SAMPLES = 3,
	SONIC2_DRUMS = 17,
	SILENCE = 0x80,
};

uint32_t smps_period(unsigned cycles_for_two, uint8_t delay)
{
	unsigned extra_steps = (uint8_t)(delay - 1); /* 0 stands for 256 */
	return (cycles_for_two + 2 * CYCLES_IN_DELAY_STEP * extra_steps) * CLOCKS_IN_Z80_CYCLE / 2;
}

static uint16_t z80_word(const struct smps_source *source, uint32_t address)
{
	return (uint16_t)(source->z80[address % Z80_RAM_SIZE] | source->z80[(address + 1) % Z80_RAM_SIZE]
	                                                                << 8);
}

/* Until the samples are decoded, each one's `bytes` are its deltas. One that lies outside `memory` is left
 * out, so that only a song which plays it is damaged. */
static void add_drum(struct smps_bank *bank, unsigned drum, struct slice memory, size_t at, size_t size,
                     uint8_t delay)
{
	if (size == 0 || at > memory.len || size > memory.len - at)
		return;
	struct smps_sample found = { memory.bytes + at, 2 * size,
		                     smps_period(bank->dialect->drum_cycles, delay) };
	unsigned i = 0;
	while (i < bank->sample_count &&
	       (bank->sample[i].bytes != found.bytes || bank->sample[i].length != found.length))
		i++;
	if (i == bank->sample_count)
		bank->sample[bank->sample_count++] = found;
	bank->drum[drum] = (struct smps_drum){ (uint8_t)i, found.period };
}

/* Eight bytes each, in the Z80's own memory: address, size and delay. */
static void list_sonic1_drums(struct smps_bank *bank, const struct smps_source *source)
{
	for (unsigned i = 0; i < SONIC1_SAMPLES; i++) {
		uint32_t entry = source->at.samples + 8 * i;
		add_drum(bank, i, (struct slice){ source->z80, Z80_RAM_SIZE }, z80_word(source, entry),
		         z80_word(source, entry + 2), (uint8_t)z80_word(source, entry + 4));
	}
}

/* A drum is a sample's number and a delay; a sample is an address and a size. */
static void list_sonic2_drums(struct smps_bank *bank, const struct smps_source *source)
{
	for (unsigned i = 0; i < SONIC2_DRUMS; i++) {
		uint16_t drum = z80_word(source, source->at.drums + 2 * i);
		uint32_t entry = source->at.samples + 4 * (uint8_t)(drum - SMPS_FIRST_NOTE);
		add_drum(bank, i, (struct slice){ bank->rom->bytes, bank->rom->size },
		         source->at.sample_window + z80_word(source, entry) % Z80_WINDOW,
		         z80_word(source, entry + 2), (uint8_t)(drum >> 8));
	}
}

/* Each drum has a bank, which opens with pointers to every drum's delay, size and address. */
static void list_sonic3_drums(struct smps_bank *bank, const struct smps_source *source)
{
	unsigned count = SMPS_DRUM_NOTES;
	for (unsigned i = 0; i < count && i < SMPS_DRUM_NOTES; i++) {
		uint8_t number = (uint8_t)z80_word(source, source->at.drums + 1 + i);
		struct smps_view view = { .bank = bank, .window = number * (uint32_t)Z80_WINDOW };
		uint32_t entry = smps_pointer(view, Z80_WINDOW, i);
		if (i == 0)
			count = entry % Z80_WINDOW / 2; /* the first entry follows the last pointer */
		add_drum(bank, i, (struct slice){ bank->rom->bytes, bank->rom->size },
		         view.window + smps_word(view, entry + 3) % Z80_WINDOW, smps_word(view, entry + 1),
		         smps_byte(view, entry));
	}
}

/* Each half of a byte, the high one first, picks the step to the next level. */
static void decode_samples(struct smps_bank *bank)
{
	uint8_t *out = bank->pcm;
	for (unsigned i = 0; i < bank->sample_count; i++) {
		struct smps_sample *sample = &bank->sample[i];
		uint8_t level = SILENCE;
		for (size_t n = 0; n < sample->length; n++) {
			unsigned step = sample->bytes[n / 2] >> (n % 2 ? 0 : 4) & 0xF;
			level += bank->source.z80[(bank->source.at.deltas + step) % Z80_RAM_SIZE];
			out[n] = level;
		}
		sample->bytes = out;
		out += sample->length;
	}
}

/* A song that cannot be decompressed is named when it is asked for. */
static void unpack_songs(struct smps_bank *bank)
{
	for (unsigned i = 0; i < SMPS_MAX_UNPACKED; i++) {
		struct decoded got;
		struct error ignored;
		size_t at = smps_packed_song_at(bank, i);
		bank->unpacked[i].is_whole =
			at != 0 && md_decode_at(saxman_decode, bank->rom, "song", at, bank->unpacked[i].bytes,
		                                SMPS_UNPACKED_SIZE, &got, &ignored);
	}
}

struct smps_bank *smps_load(const struct smps_source *source, const struct smps_dialect *dialect,
                            const struct rom *rom, struct error *err)
{
	struct slice chant;
	if (!rom_slice(rom, "the Sega chant", source->at.chant, source->at.chant_length, &chant, err))
		return NULL;
	struct smps_bank *listed = calloc(1, sizeof(*listed));
	if (!listed) {
		error_write_errno(err);
		return NULL;
	}
	listed->dialect = dialect;
	listed->rom = rom;
	listed->source = *source;
	switch (dialect->version) {
	case SMPS_SONIC1: list_sonic1_drums(listed, source); break;
	case SMPS_SONIC2: list_sonic2_drums(listed, source); break;
	case SMPS_SONIC3: list_sonic3_drums(listed, source); break;
	}
	size_t pcm_size = 0;
	for (unsigned i = 0; i < listed->sample_count; i++)
		pcm_size += listed->sample[i].length;
	struct smps_bank *bank = realloc(listed, sizeof(*bank) + pcm_size);
	if (!bank) {
		error_write_errno(err);
		free(listed);
		return NULL;
	}
	decode_samples(bank);
	bank->sample[bank->sample_count++] =
		(struct smps_sample){ chant.bytes, chant.len,
		                      smps_period(dialect->chant_cycles, (uint8_t)source->at.chant_delay) };
	if (dialect->version == SMPS_SONIC2)
		unpack_songs(bank);
	return bank;
}

unsigned smps_sample_count(const struct smps_bank *bank)
{
	return bank->sample_count;
}

struct smps_sample smps_sample(const struct smps_bank *bank, unsigned sample)
{
	return bank->sample[sample];
}
