/* All that songrender and romextract do with a song. The input is a ROM that opens with its song table. */
#include "fuzz.h"

#include <stdlib.h>

#include "gba/sound/convert.h"
#include "gba/sound/instrument.h"
#include "gba/sound/music.h"
#include "gba/sound/text/export.h"

enum { FRAMES = 20, RATE = 8000 };

static void play(const struct mp2k_bank *bank, bool clean)
{
	static float pairs[2 * MUSIC_MAX_FRAME];
	struct music_album album = { .bank = &(struct mp2k_album){ *bank, clean }, .slots = 1 };
	struct error damage;
	void *player = calloc(1, mp2k_music_driver.player_size);
	if (!player)
		return;
	mp2k_music_driver.survey(&album, 0, 2, FRAMES, &damage);
	mp2k_music_driver.start(player, &(struct music_take){ .album = &album, .tracks = UINT16_MAX }, RATE);
	for (int frame = 0; frame < FRAMES; frame++)
		mp2k_music_driver.play(player, pairs);
	free(player);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static FILE *out;
	struct rom rom = { data, size };
	struct mp2k_bank found[4],
		bank = { .rom = &rom, .song_count = 1, .mode = size >= 12 ? le32(data + 8) : 0 };
	struct mp2k_song song;
	struct error err;

	out = out ? out : fopen("/dev/null", "w");
	mp2k_find_banks(&rom, found, COUNT_OF(found));
	if (!mp2k_read_song(&bank, 0, &song, &err))
		return 0;
	play(&bank, size % 2);
	mp2k_write_midi(out, &rom, &song, UINT16_MAX, "", &err);
	mp2k_write_soundfont(out, &bank, &song, "", &err);
	mp2k_print_tracks(out, &rom, &song, &err);
	mp2k_song_digest(&rom, &song, &(struct mp2k_digests){ 0 });
	return 0;
}
