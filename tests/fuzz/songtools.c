/* All that songrender and romextract do with a song. The input is a ROM that opens with its song table. */
#include "fuzz.h"

#include "gba/sound/convert.h"
#include "gba/sound/instrument.h"
#include "gba/sound/solo.h"
#include "gba/sound/text/export.h"

enum { FRAMES = 20, RATE = 8000 };

static bool ignore(void *context, const int16_t *samples, size_t count, struct error *err)
{
	(void)context, (void)samples, (void)count, (void)err;
	return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static FILE *out;
	struct rom rom = { data, size };
	struct mp2k_bank found[4],
		bank = { .rom = &rom, .song_count = 1, .mode = size >= 12 ? le32(data + 8) : 0 };
	struct mp2k_recipe recipe = {
		.rate = RATE, .clean = size % 2, .tracks = UINT16_MAX, .length = RATE * FRAMES / 60
	};
	struct mp2k_song song;
	struct error err;

	out = out ? out : fopen("/dev/null", "w");
	mp2k_find_banks(&rom, found, COUNT_OF(found));
	if (!mp2k_read_song(&bank, 0, &song, &err))
		return 0;
	mp2k_survey(&bank, 0, 2, FRAMES);
	mp2k_render(&bank, 0, &recipe, ignore, NULL, &err);
	mp2k_write_midi(out, &rom, &song, UINT16_MAX, "", &err);
	mp2k_write_soundfont(out, &bank, &song, "", &err);
	mp2k_print_tracks(out, &rom, &song, &err);
	mp2k_song_digest(&rom, &song, &(struct mp2k_digests){ 0 });
	return 0;
}
