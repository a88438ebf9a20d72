#include "gba/sound/bank.h"

#include "base/fixed.h"
#include "gba/rom.h"

struct mp2k_mode mp2k_decode_mode(uint32_t word)
{
	static const uint16_t frame_samples[] = { 96, 132, 176, 224, 264, 304, 352, 448, 528, 608, 672, 704 };
	unsigned channels = word >> 8 & 15, volume = word >> 12 & 15, rate = word >> 16 & 15;
	unsigned dac = word >> 20 & 11;

	/* A field of 0 leaves what the driver starts with. */
	return (struct mp2k_mode){
		.frame_samples = rate - 1 < COUNT_OF(frame_samples) ? frame_samples[rate - 1] : 224,
		.channels = (uint8_t)(channels ? min32((int)channels, MP2K_MAX_CHANNELS) : 8),
		.volume = (uint8_t)(volume ? volume : 15),
		.reverb = word & 0x7F,
		.dac_bits = (uint8_t)(dac ? 9 - (dac & 3) : 8),
	};
}

struct mp2k_player_setup mp2k_player_setup(const struct mp2k_bank *bank, unsigned player)
{
	size_t at = bank->players_at + (size_t)player * MP2K_PLAYER_ENTRY_SIZE;
	if (player >= bank->player_count || !rom_holds(bank->rom, at, MP2K_PLAYER_ENTRY_SIZE))
		return (struct mp2k_player_setup){ .track_memory = player, .track_count = MP2K_TRACKS };
	const uint8_t *entry = bank->rom->bytes + at;
	return (struct mp2k_player_setup){
		.track_memory = le32(entry + 4),
		.track_count = (uint8_t)min32(entry[8], MP2K_TRACKS),
		.guards_priority = entry[10] != 0,
	};
}

bool mp2k_slot_is_null(const struct mp2k_bank *bank, size_t number)
{
	size_t at = bank->songs_at + number * MP2K_SONG_ENTRY_SIZE;
	return rom_holds(bank->rom, at, MP2K_SONG_ENTRY_SIZE) && le32(bank->rom->bytes + at) == 0;
}

bool mp2k_read_song(const struct mp2k_bank *bank, size_t number, struct mp2k_song *song, struct error *err)
{
	const struct rom *rom = bank->rom;
	size_t entry_at = bank->songs_at + number * MP2K_SONG_ENTRY_SIZE, header_at;
	struct slice entry, header;

	*song = (struct mp2k_song){ 0 };
	if (number >= bank->song_count)
		return error_set(err, "the song table has only %zu slots", bank->song_count);
	if (!rom_slice(rom, "song table", entry_at, MP2K_SONG_ENTRY_SIZE, &entry, err))
		return false;
	if (mp2k_slot_is_null(bank, number))
		return true;
	if (!rom_follow(rom, "song table", entry_at, &header_at, err) ||
	    !rom_slice(rom, "header", header_at, 4, &header, err))
		return false;
	unsigned player = le16(entry.bytes + 4);
	if (player >= (bank->player_count ? bank->player_count : MP2K_MAX_TABLE_PLAYERS))
		return error_set(err, "asks for player %u, which does not exist", player);
	size_t tracks = (size_t)min32(header.bytes[0], mp2k_player_setup(bank, player).track_count);
	if (tracks && !rom_slice(rom, "header", header_at, MP2K_SONG_HEADER_SIZE + 4 * tracks, &header, err))
		return false;

	song->header = (uint32_t)header_at;
	song->track_count = (uint8_t)tracks;
	song->priority = header.bytes[2];
	song->reverb = header.bytes[3];
	song->player = (uint8_t)player;
	if (tracks)
		song->voices = le32(header.bytes + 4) - ROM_BASE;
	for (size_t i = 0; i < tracks; i++)
		song->track[i] = le32(header.bytes + MP2K_SONG_HEADER_SIZE + 4 * i) - ROM_BASE;
	return true;
}

bool mp2k_read_voice(const struct rom *rom, uint32_t at, struct mp2k_voice *voice)
{
	if (!rom_holds(rom, at, MP2K_VOICE_SIZE))
		return false;
	const uint8_t *p = rom->bytes + at;
	*voice = (struct mp2k_voice){
		.type = p[0],
		.key = p[1],
		.length = p[2],
		.pan_or_sweep = p[3],
		.source = le32(p + 4),
		.key_map = le32(p + 8),
		.envelope = { p[8], p[9], p[10], p[11] },
	};
	return true;
}

bool mp2k_read_sample(const struct rom *rom, uint32_t at, struct mp2k_sample *sample)
{
	if (!rom_holds(rom, at, MP2K_SAMPLE_HEADER_SIZE))
		return false;
	const uint8_t *p = rom->bytes + at;
	*sample = (struct mp2k_sample){
		.data = at + MP2K_SAMPLE_HEADER_SIZE,
		.pitch = le32(p + 4),
		.loop_start = le32(p + 8),
		.length = le32(p + 12),
	};
	sample->loops = (p[3] & 0xC0) && sample->loop_start < sample->length;
	/* Interpolation reads one byte past the last. A first word other than 0 marks a later driver's packed
	 * samples. */
	return le16(p) == 0 && sample->length > 0 && rom_holds(rom, sample->data, (size_t)sample->length + 1);
}

bool mp2k_resolve_voice(const struct rom *rom, const struct mp2k_voice *voice, unsigned key,
                        struct mp2k_voice *member)
{
	enum { GROUP = MP2K_VOICE_SPLIT | MP2K_VOICE_DRUMS };
	if (!(voice->type & GROUP)) {
		*member = *voice;
		return true;
	}
	unsigned index = key;
	if (voice->type & MP2K_VOICE_SPLIT) {
		uint32_t at = voice->key_map - ROM_BASE + key;
		if (!rom_holds(rom, at, 1))
			return false;
		index = rom->bytes[at];
	}
	return mp2k_read_voice(rom, voice->source - ROM_BASE + index * MP2K_VOICE_SIZE, member) &&
	       !(member->type & GROUP);
}
