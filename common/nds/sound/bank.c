#include "nds/sound/bank.h"

#include <string.h>

#include "nds/rom/fields.h"

enum kind { SAMPLE = 1, SQUARE, NOISE, DRUM_SET = 16, KEY_SPLIT };

/* A bank lists its programs, and a wave archive its waves, in the same way. */
enum { COUNT_AT = 0x38, FIRST_WORD = 0x3C };
enum { NOTE_SIZE = 10, REGION_SIZE = 2 + NOTE_SIZE, SPLITS = 8, WAVE_HEADER = 12 };
enum { SQUARE_CHANNELS = 0x3F00, NOISE_CHANNELS = 0xC000, TONE_PERIOD = 8006 };

static uint32_t listed(struct slice file, unsigned index)
{
	return index < nds_field(file, COUNT_AT, 4) ? nds_field(file, FIRST_WORD + 4 * (uint64_t)index, 4)
	                                            : 0;
}

/* A drum set has a region for each key of a range, and a key split has up to eight ranges. */
static struct slice region_for(enum kind kind, struct slice body, unsigned key)
{
	if (kind == DRUM_SET) {
		unsigned lowest = nds_field(body, 0, 1), highest = nds_field(body, 1, 1);
		if (key >= lowest && key <= highest)
			return nds_rest(body, 2 + REGION_SIZE * (key - lowest));
	}
	for (unsigned i = 0; kind == KEY_SPLIT && i < SPLITS; i++)
		if (key <= nds_field(body, i, 1))
			return nds_rest(body, SPLITS + REGION_SIZE * i);
	return (struct slice){ 0 };
}

static bool read_wave(struct slice archive, unsigned number, struct sdat_instrument *found)
{
	uint32_t at = listed(archive, number);
	struct slice header = nds_part(archive, at, WAVE_HEADER);
	if (at == 0 || !header.bytes || header.bytes[0] > SPU_ADPCM)
		return false;
	size_t loop_start = 4 * (size_t)le16(header.bytes + 6);
	found->period = le16(header.bytes + 4);
	found->wave = (struct spu_wave){
		.format = header.bytes[0],
		.loops = header.bytes[1],
		.loop_start = loop_start,
		.data = nds_part(archive, (uint64_t)at + WAVE_HEADER,
		                 loop_start + 4 * (uint64_t)le32(header.bytes + 8)),
	};
	return found->wave.data.bytes;
}

bool sdat_find_instrument(const struct sdat_sound *sound, unsigned program, unsigned key,
                          struct sdat_instrument *found)
{
	uint32_t word = listed(sound->bank, program);
	enum kind kind = word & 0xFF;
	struct slice note = nds_rest(sound->bank, word >> 8);
	if (kind >= DRUM_SET) {
		struct slice region = region_for(kind, note, key);
		kind = nds_field(region, 0, 1);
		note = nds_rest(region, 2);
	}
	if (kind < SAMPLE || kind > NOISE || note.len < NOTE_SIZE)
		return false;

	unsigned number = le16(note.bytes), slot = le16(note.bytes + 2);
	*found = (struct sdat_instrument){
		.has_wave = true, .period = TONE_PERIOD, .root_key = note.bytes[4], .pan = note.bytes[9]
	};
	memcpy(found->envelope, note.bytes + 5, SDAT_PHASES);
	if (kind == SAMPLE) {
		found->channels = UINT16_MAX;
		found->has_wave = slot < SDAT_WAVE_ARCHIVES && read_wave(sound->waves[slot], number, found);
	} else {
		found->channels = kind == SQUARE ? SQUARE_CHANNELS : NOISE_CHANNELS;
		found->wave = (struct spu_wave){ .format = kind == SQUARE ? SPU_SQUARE : SPU_NOISE,
			                         .duty = number % 8 };
	}
	return true;
}
