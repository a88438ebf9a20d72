/* The SMPS sequencer. The input's first byte picks the game, and the next ones are requests. All of it is
 * the ROM and the Z80's memory, over and over, so that any pointer leads into it. */
#include "fuzz.h"

#include "md/smps/bank.h"

enum { REQUESTS = 6, FRAMES_FOR_EACH = 12, ROM_SIZE = 0x8000, PAUSE = 0x80 };

static void play(const struct smps_bank *bank, const uint8_t *data)
{
	static struct smps_frame frame;
	struct smps driver;
	struct error damage = { "" };
	smps_reset(&driver, bank, data[0] & 4, &frame);
	for (unsigned i = 1; i <= REQUESTS; i++) {
		struct smps_song song;
		struct error err;
		smps_read_song(bank, data[i], &song, &err);
		if (data[i] == PAUSE)
			smps_pause(&driver, bank, i % 2);
		else if (data[i] == 0)
			smps_hurry(&driver, bank, i % 2);
		else
			smps_request(&driver, bank, data[i]);
		for (unsigned n = 0; n < FRAMES_FOR_EACH; n++)
			smps_step(&driver, bank, &frame, &damage);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const struct smps_dialect *const dialects[] = { &smps_sonic1, &smps_sonic2, &smps_sonic3,
		                                               &smps_sonic3 };
	static struct smps_source source;
	static uint8_t bytes[ROM_SIZE];
	if (size <= REQUESTS)
		return 0;
	for (size_t at = 0; at < ROM_SIZE; at += size)
		memcpy(bytes + at, data, size < ROM_SIZE - at ? size : ROM_SIZE - at);
	const struct smps_dialect *dialect = dialects[data[0] % 4];
	struct rom rom = { bytes, ROM_SIZE }, exact = { data, size };
	struct error err;
	memset(&source, 0, sizeof source);
	smps_find(&source, dialect, &exact, &err);

	memcpy(source.z80, bytes, Z80_RAM_SIZE);
	source.at = (struct smps_layout){ .songs = 8,
		                          .effects = 12,
		                          .ambients = 16,
		                          .volume_envelopes = 20,
		                          .pitch_envelopes = 24,
		                          .song_banks = 28,
		                          .samples = 32,
		                          .drums = 36,
		                          .chant_length = 100,
		                          .is_knuckles = dialect == &smps_sonic3 };
	struct smps_bank *bank = smps_load(&source, dialect, &rom, &err);
	if (bank)
		play(bank, data);
	free(bank);
	return 0;
}
