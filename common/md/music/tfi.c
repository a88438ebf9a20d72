/* An FM voice as TFM Music Maker keeps it: the algorithm, the feedback, and ten bytes for each operator in
 * the order of the chip's addresses. */
#include "md/music/formats.h"
#include "md/smps/smps.h"
#include "md/sound/ym2612.h"

enum { DETUNE_MULTIPLE, TOTAL_LEVEL, SCALING_ATTACK, TREMOLO_DECAY, SUSTAIN_RATE, SUSTAIN_LEVEL_RELEASE };
enum { NO_DETUNE = 3 };

unsigned smps_count_tfi(const struct music_album *album, unsigned song)
{
	struct smps_voice voices[SMPS_MAX_VOICES];
	return smps_voices(album->bank, song, voices);
}

static void put_operator(FILE *out, const struct smps_voice *voice, unsigned op)
{
	unsigned detune = voice->operators[DETUNE_MULTIPLE][op] >> 4;
	const uint8_t bytes[] = {
		voice->operators[DETUNE_MULTIPLE][op] & 0xF,
		(uint8_t)(detune & 4 ? NO_DETUNE - (detune & 3) : NO_DETUNE + (detune & 3)),
		voice->operators[TOTAL_LEVEL][op] & 0x7F,
		voice->operators[SCALING_ATTACK][op] >> 6,
		voice->operators[SCALING_ATTACK][op] & 0x1F,
		voice->operators[TREMOLO_DECAY][op] & 0x1F,
		voice->operators[SUSTAIN_RATE][op] & 0x1F,
		voice->operators[SUSTAIN_LEVEL_RELEASE][op] & 0xF,
		voice->operators[SUSTAIN_LEVEL_RELEASE][op] >> 4,
		0, /* a voice has no SSG-EG */
	};
	fwrite(bytes, 1, sizeof bytes, out);
}

bool smps_write_tfi(FILE *out, const struct music_take *take, const struct music_survey *survey,
                    struct error *err)
{
	struct smps_voice voices[SMPS_MAX_VOICES];
	(void)survey;
	if (take->part >= smps_voices(take->album->bank, take->song, voices))
		return error_set(err, "the song has no voice %u", take->part + 1);

	const struct smps_voice *voice = &voices[take->part];
	putc(voice->feedback_algorithm & 7, out);
	putc(voice->feedback_algorithm >> 3 & 7, out);
	for (unsigned op = 0; op < YM_OPERATORS; op++)
		put_operator(out, voice, op);
	return true;
}
