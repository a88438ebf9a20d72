/* FM voices. One is 25 bytes: the algorithm, five registers of each operator, and their total levels. */
#include "md/smps/run.h"

enum { LEVELS_IN_VOICE = 21, ALGORITHM_BITS = 7, FOLLOWS_VOLUME = 0x80 };

static const uint8_t voice_registers[] = { YM_MULTIPLE, YM_ATTACK, 0x60, 0x70, YM_RELEASE };

/* The operators that are heard in each algorithm, a bit for each in the order of their addresses. */
static const uint8_t carriers_of[] = { 0x8, 0x8, 0x8, 0x8, 0xC, 0xE, 0xE, 0xF };

static uint32_t voices_of(const struct smps_run *run, const struct smps_track *track)
{
	enum smps_place place = place_of(run, track);
	if (place >= SMPS_AT_AMBIENT_FM4)
		return run->state->music.ambient_voices;
	return place < SMPS_SONG_PLACES ? run->state->music.voices : track->voices;
}

uint32_t smps_voice_address(const struct smps_run *run, const struct smps_track *track)
{
	if (run->version == SMPS_SONIC3 && track->voice & SMPS_VOICE_OF_ANOTHER_SONG) {
		struct smps_view view = smps_view_of(run, track);
		uint32_t head = smps_pointer(view, run->at->songs, (uint8_t)(track->voice_song - 0x81));
		return smps_word(view, head) +
		       SMPS_VOICE_SIZE * (uint32_t)(track->voice - SMPS_VOICE_OF_ANOTHER_SONG);
	}
	return voices_of(run, track) + SMPS_VOICE_SIZE * (uint32_t)track->voice;
}

static void put_levels(struct smps_run *run, const struct smps_track *track, uint32_t levels,
                       bool whole_voice)
{
	struct smps_view view = smps_view_of(run, track);
	for (unsigned i = 0; i < 4; i++) {
		unsigned offset = run->bank->dialect->operator_at[i], level = smps_byte(view, levels + i);
		bool is_heard = run->version == SMPS_SONIC3 ? level & FOLLOWS_VOLUME
		                                            : track->carriers >> offset / 4 & 1;
		/* QUIRK(level-wraps): a sum that is too quiet for the register comes round as a loud one. */
		if (is_heard)
			level += track->attenuation;
		if (run->version == SMPS_SONIC3)
			level &= YM_SILENT;
		if (whole_voice || run->version != SMPS_SONIC1 || (is_heard && level <= UINT8_MAX))
			smps_put_fm(run, track, (uint8_t)(YM_LEVEL + offset), (uint8_t)level);
	}
}

void smps_send_levels(struct smps_run *run, const struct smps_track *track)
{
	uint32_t levels = track->levels;
	if (run->version != SMPS_SONIC3 && (track->displaced || track->attenuation > YM_SILENT))
		return;
	if (run->version == SMPS_SONIC2 && is_psg(track))
		return;
	if (run->version == SMPS_SONIC1) {
		/* QUIRK(effect-takes-waterfall-levels): an effect looks for its voice among the waterfall's,
		 * or at the start of the ROM if that has not played since the song began. */
		const struct smps_music *music = &run->state->music;
		levels = place_of(run, track) < SMPS_SONG_PLACES ? music->voices : music->ambient_voices;
		levels += SMPS_VOICE_SIZE * (uint32_t)track->voice + LEVELS_IN_VOICE;
	}
	put_levels(run, track, levels, false);
}

void smps_send_voice(struct smps_run *run, struct smps_track *track)
{
	struct smps_view view = smps_view_of(run, track);
	uint32_t at = smps_voice_address(run, track);
	uint8_t algorithm = smps_byte(view, at++);
	track->carriers = carriers_of[algorithm & ALGORITHM_BITS];
	if (run->version == SMPS_SONIC3)
		smps_put_fm(run, track, YM_PAN, track->pan);
	smps_put_fm(run, track, YM_ALGORITHM, algorithm);
	for (size_t row = 0; row < COUNT_OF(voice_registers); row++)
		for (unsigned i = 0; i < 4; i++)
			smps_put_fm(run, track, voice_registers[row] + run->bank->dialect->operator_at[i],
			            smps_byte(view, at++));
	track->levels = at;
	if (run->version == SMPS_SONIC2)
		smps_put_fm(run, track, YM_PAN, track->pan);
	put_levels(run, track, at, true);
	if (run->version == SMPS_SONIC1)
		smps_put_fm(run, track, YM_PAN, track->pan);
}

void smps_send_ssg(struct smps_run *run, const struct smps_track *track)
{
	for (unsigned i = 0; i < 4; i++)
		smps_put_fm(run, track, YM_SSG + run->bank->dialect->operator_at[i],
		            smps_byte(smps_view_of(run, track), track->ssg + i));
}

void smps_note_voice(struct smps_run *run, const struct smps_track *track)
{
	static const uint8_t row_of[] = { 0, 2, 3, 4, 5, 1 }; /* in struct smps_voice */
	if (!run->voices || is_psg(track))
		return;
	struct smps_view view = smps_view_of(run, track);
	uint32_t at = smps_voice_address(run, track);
	struct smps_voice *voice = &run->voices[track->voice];
	run->voice_is_used[track->voice] = true;
	voice->number = track->voice;
	voice->feedback_algorithm = smps_byte(view, at++);
	for (size_t row = 0; row < COUNT_OF(row_of); row++)
		for (unsigned i = 0; i < 4; i++)
			voice->operators[row_of[row]][run->bank->dialect->operator_at[i] / 4] =
				smps_byte(view, at++);
}
