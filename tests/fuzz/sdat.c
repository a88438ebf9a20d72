/* A DS sound archive, of which the first few sounds are surveyed and played. */
#include "fuzz.h"

#include "nds/sound/player.h"
#include "nds/sound/survey.h"

enum { SOUNDS = 16, SURVEYED_FRAMES = 150, PLAYED_FRAMES = 12 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct sdat archive;
	static struct sseq_player player;
	struct sdat_sound sound;
	struct error err;
	if (!sdat_open(&archive, (struct slice){ data, size }, &err))
		return 0;
	for (unsigned i = 0; i < archive.count && i < SOUNDS; i++) {
		if (!sdat_read_sound(&archive, i, &sound, &err) || !sound.commands.bytes)
			continue;
		sseq_survey(&sound, 1, SURVEYED_FRAMES, &err);
		sseq_start(&player, &sound);
		for (int16_t pairs[2 * SSEQ_MAX_FRAME_SAMPLES]; player.frame < PLAYED_FRAMES;)
			sseq_frame(&player, UINT16_MAX, pairs);
	}
	return 0;
}
