#include "output.h"

#include <stdlib.h>
#include <string.h>

#include "base/pcm.h"
#include "md/music/driver.h"
#include "md/sound/clocks.h"

enum { RATE = 44100, MOST_FRAMES = 20000 };

static void write_sound(FILE *out, const struct music_take *take, uint32_t frames)
{
	void *player = calloc(1, smps_music_driver.player_size);
	if (!player)
		return;
	smps_music_driver.start(player, take, RATE);
	while (frames-- > 0) {
		float pairs[2 * MUSIC_MAX_FRAME];
		int16_t rounded[2 * MUSIC_MAX_FRAME];
		size_t count = 2 * smps_music_driver.play(player, pairs);
		pcm_to_16_bits(rounded, pairs, count);
		fwrite(rounded, sizeof *rounded, count, out);
	}
	free(player);
}

void output_write(struct smps_bank *bank, const char *name, struct error *err)
{
	const struct music_driver *driver = &smps_music_driver;
	const struct music_album album = { .bank = bank, .slots = SMPS_IDS, .rate = md_rate(false) };
	struct music_take take = { .album = &album, .title = "Tune", .game = "Game" };
	char *rest;

	take.song = (unsigned)strtoul(name, &rest, 16);
	take.tracks = *rest == '-' ? (uint16_t)strtoul(rest + 1, &rest, 16) : UINT16_MAX;
	FILE *out = fopen(name, "wb");
	if (!out) {
		error_write_errno(err);
		return;
	}
	bool is_sound = strcmp(rest, ".raw") == 0;
	struct music_survey survey = driver->survey(&album, take.song, is_sound ? 2 : 1, MOST_FRAMES, err);
	if (is_sound)
		write_sound(out, &take, survey.length);
	for (size_t i = 0; i < driver->format_count; i++)
		if (*rest && strcmp(rest + 1, driver->formats[i].ending) == 0)
			driver->formats[i].write(out, &take, &survey, err);
	fclose(out);
}
