/* Songs and effects take their channels, and effects give them back. */
#include "md/smps/run.h"

enum { FIRST_CARRIERS = 0x8 }; /* of algorithm 0, which Sonic 1 assumes until a track has a voice */

bool smps_get_head(struct smps_run *run, unsigned id, struct smps_head *head)
{
	struct error err;
	if (smps_read_head(run->bank, id, head, &err))
		return true;
	if (run->damage && !run->damage->text[0])
		*run->damage = err;
	return false;
}

static struct smps_track *start_track(struct smps_run *run, const struct smps_head *head, unsigned number,
                                      enum smps_place place)
{
	const struct smps_head_track *from = &head->track[number];
	struct smps_track *track = &run->state->track[place];
	*track = (struct smps_track){
		.at = from->at,
		.voices = head->voices,
		.playing = from->playing,
		.number = (uint8_t)number,
		.channel = from->channel,
		.divider = head->divider,
		.ticks_left = 1,
		.transpose = from->transpose,
		.attenuation = from->attenuation,
		.voice = from->envelope,
		.vibrato.kind = from->vibrato,
		.carriers = run->version == SMPS_SONIC1 ? FIRST_CARRIERS : 0,
	};
	if (!is_psg(track))
		track->pan = YM_BOTH_SIDES;
	return track;
}

void smps_start_song(struct smps_run *run, const struct smps_head *head)
{
	struct smps_music *music = &run->state->music;
	music->window = head->view.window;
	music->voices = head->voices;
	music->plain_tempo = head->tempo;
	music->tempo = music->hurried ? music->hurried_tempo : head->tempo;
	music->tempo_count = music->tempo;
	if (head->view.unpacked)
		run->state->unpacked = head->view.unpacked;
	for (unsigned i = 0; i < head->track_count; i++)
		start_track(run, head, i, head->track[i].place)->resting = run->version == SMPS_SONIC2;
}

/* The song's track whose channel an effect's track takes. */
static struct smps_track *song_track_under(struct smps_run *run, uint8_t channel)
{
	enum smps_place place = smps_effect_place(run->bank->dialect, channel);
	if (place == SMPS_AT_EFFECT_FM6)
		return &run->state->track[SMPS_AT_DRUMS];
	return &run->state->track[place - SMPS_AT_EFFECT_FM3 + SMPS_AT_FM3];
}

/* Sonic 1's waterfall's track on that channel, or NULL. */
static struct smps_track *ambient_track_under(struct smps_run *run, uint8_t channel)
{
	if (run->version != SMPS_SONIC1 || (channel != CHANNEL_FM4 && channel < CHANNEL_PSG3))
		return NULL;
	return &run->state->track[channel == CHANNEL_FM4 ? SMPS_AT_AMBIENT_FM4 : SMPS_AT_AMBIENT_PSG3];
}

static void mute_tone_and_noise(struct smps_run *run, uint8_t channel)
{
	smps_put_psg(run, NULL, channel | PSG_VOLUME | PSG_SILENT);
	smps_put_psg(run, NULL, (channel | PSG_VOLUME | PSG_SILENT) ^ PSG_NEXT_CHANNEL);
}

static void clear_channel(struct smps_run *run, const struct smps_head_track *next)
{
	if (run->version != SMPS_SONIC3) {
		if (next->channel == CHANNEL_PSG3)
			mute_tone_and_noise(run, next->channel);
		return;
	}
	if (next->channel >= CHANNEL_PSG1) {
		/* QUIRK(effect-mutes-wrong-psg): it is the last track that the driver looked at which is
		 * muted. */
		if (run->last_seen)
			smps_mute_psg(run, run->last_seen);
		smps_put_psg(run, NULL, PSG_MUTE_NOISE);
	}
	if (run->state->track[next->place].channel == CHANNEL_FM3)
		smps_put(run, NULL, SMPS_YM_LOW, YM_MODE, 0);
}

void smps_start_effect(struct smps_run *run, unsigned id, uint8_t transpose)
{
	struct smps_track *tracks = run->state->track;
	struct smps_head head;
	if (!smps_get_head(run, id, &head))
		return;
	run->state->lasting_tracks = (uint8_t)head.track_count;
	for (unsigned i = 0; i < head.track_count; i++) {
		clear_channel(run, &head.track[i]);
		song_track_under(run, head.track[i].channel)->displaced = true;
		struct smps_track *track = start_track(run, &head, i, head.track[i].place);
		track->transpose += transpose;
		if (run->version == SMPS_SONIC3) {
			smps_key_off(run, track);
			smps_put_operators(run, track, YM_SSG, 0);
			run->last_seen = track;
		}
	}
	if (run->version == SMPS_SONIC1) {
		tracks[SMPS_AT_AMBIENT_FM4].displaced |= tracks[SMPS_AT_EFFECT_FM4].playing;
		tracks[SMPS_AT_AMBIENT_PSG3].displaced |= tracks[SMPS_AT_EFFECT_PSG3].playing;
	}
}

void smps_start_ambient(struct smps_run *run, unsigned id)
{
	struct smps_track *tracks = run->state->track;
	struct smps_head head;
	if (!smps_get_head(run, id, &head))
		return;
	run->state->music.ambient_voices = head.voices;
	uint8_t last_channel = 0;
	for (unsigned i = 0; i < head.track_count; i++) {
		last_channel = head.track[i].channel;
		bool on_psg = last_channel >= CHANNEL_PSG1;
		tracks[on_psg ? SMPS_AT_PSG3 : SMPS_AT_FM4].displaced = true;
		start_track(run, &head, i, on_psg ? SMPS_AT_AMBIENT_PSG3 : SMPS_AT_AMBIENT_FM4);
	}
	tracks[SMPS_AT_AMBIENT_FM4].displaced |= tracks[SMPS_AT_EFFECT_FM4].playing;
	if (tracks[SMPS_AT_EFFECT_PSG3].playing) {
		tracks[SMPS_AT_AMBIENT_PSG3].displaced = true;
		/* QUIRK(waterfall-writes-psg): its FM channel's number is sent as if it were a PSG channel's.
		 */
		mute_tone_and_noise(run, last_channel);
	}
}

/* In Sonic 1 and 2, a track that has its channel back is silent until its next note. */
static void resume_fm(struct smps_run *run, struct smps_track *track)
{
	track->displaced = false;
	track->resting = true;
	smps_send_voice(run, track);
}

static void resume_psg(struct smps_run *run, struct smps_track *track)
{
	track->displaced = false;
	track->resting = true;
	if (track->channel == CHANNEL_NOISE)
		smps_put_psg(run, track, track->noise);
}

static void give_back_early(struct smps_run *run, const struct smps_track *effect)
{
	run->state->music.priority = 0;
	struct smps_track *ambient = ambient_track_under(run, effect->channel);
	struct smps_track *under =
		ambient && ambient->playing ? ambient : song_track_under(run, effect->channel);
	if (is_psg(effect))
		resume_psg(run, under);
	else if (run->version == SMPS_SONIC1 ? under->playing : under->displaced)
		resume_fm(run, under);
}

static void give_back_late(struct smps_run *run, const struct smps_track *effect)
{
	enum { TIMERS_ON = 0x0F };
	struct smps_track *under = song_track_under(run, effect->channel);
	under->displaced = false;
	if (is_psg(under)) {
		if (under->on_noise && under->noise >= CHANNEL_PSG1)
			smps_put_psg(run, under, under->noise);
	} else if (under->playing) {
		if (under->channel == CHANNEL_FM3)
			smps_put(run, under, SMPS_YM_LOW, YM_MODE, TIMERS_ON);
		smps_send_voice(run, under);
		if (under->fm_envelope >= USES_SSG)
			smps_send_ssg(run, under);
	}
}

void smps_end_track(struct smps_run *run, struct smps_track *track)
{
	enum smps_place place = place_of(run, track);
	bool is_effect = place >= SMPS_AT_EFFECT_FM3 && place <= SMPS_AT_EFFECT_PSG3;
	track->playing = false;
	/* QUIRK(drums-end-the-frame): in Sonic 1 and 3 the tracks after the drums lose that frame. */
	if (place == SMPS_AT_DRUMS && run->version != SMPS_SONIC2)
		run->cut_short = true;
	if (run->version == SMPS_SONIC3) {
		smps_key_off(run, track);
		if (is_psg(track)) {
			/* QUIRK(psg-end-mutes-noise): whichever PSG track ends, and whoever has the channel.
			 */
			smps_mute_psg(run, track);
			smps_put_psg(run, track, PSG_MUTE_NOISE);
		}
		if (is_effect)
			give_back_late(run, track);
		return;
	}
	track->tied = false;
	if (is_psg(track))
		smps_mute_psg(run, track);
	else if (place != SMPS_AT_DRUMS)
		smps_key_off(run, track);
	if (is_effect)
		give_back_early(run, track);
}

void smps_end_ambient(struct smps_run *run, struct smps_track *track)
{
	track->playing = false;
	track->tied = false;
	smps_key_off(run, track);
	if (!run->state->track[SMPS_AT_EFFECT_FM4].playing)
		resume_fm(run, &run->state->track[SMPS_AT_FM4]);
}

/* Returns whether Sonic 1's waterfall got an FM channel back. */
static bool stop_sonic1_effect(struct smps_run *run, struct smps_track *track, bool follows_fm)
{
	struct smps_track *ambient = ambient_track_under(run, track->channel);
	track->playing = false;
	if (is_psg(track)) {
		/* QUIRK(fade-keeps-noise): it goes to the waterfall even if that is silent, and never to the
		 * song. */
		smps_mute_psg(run, track);
		resume_psg(run, ambient ? ambient : song_track_under(run, track->channel));
		return false;
	}
	bool to_ambient = ambient && ambient->playing;
	smps_key_off(run, track);
	struct smps_track *under = to_ambient ? ambient : song_track_under(run, track->channel);
	uint8_t voice = under->voice;
	/* QUIRK(fade-sends-first-voice): with no key to release, a register still holds part of the last
	 * count. */
	if (track->tied && follows_fm)
		under->voice = 0;
	resume_fm(run, under);
	under->voice = voice;
	return to_ambient;
}

void smps_stop_effects(struct smps_run *run)
{
	struct smps_track *tracks = run->state->track;
	bool had_fm3 = tracks[SMPS_AT_EFFECT_FM3].playing, had_any = false;
	unsigned last = SMPS_AT_EFFECT_PSG3;
	run->state->music.priority = 0;
	for (unsigned place = SMPS_AT_EFFECT_FM3; place <= last; place++) {
		if (!tracks[place].playing)
			continue;
		if (run->version == SMPS_SONIC1) {
			/* QUIRK(fade-loses-its-place): after the waterfall the driver goes on from FM 3
			 * again, and so does not reach the last track. */
			if (stop_sonic1_effect(run, &tracks[place], had_any) && had_fm3)
				last--;
			had_any = true;
			continue;
		}
		if (run->version == SMPS_SONIC3)
			smps_silence_fm(run, &tracks[place]);
		smps_end_track(run, &tracks[place]);
	}
}

void smps_stop_ambient(struct smps_run *run)
{
	for (unsigned place = SMPS_AT_AMBIENT_FM4; place <= SMPS_AT_AMBIENT_PSG3; place++) {
		struct smps_track *track = &run->state->track[place];
		bool on_fm = place == SMPS_AT_AMBIENT_FM4, was_heard = track->playing && !track->displaced;
		struct smps_track *under = &run->state->track[on_fm ? SMPS_AT_FM4 : SMPS_AT_PSG3];
		track->playing = false;
		if (!was_heard)
			continue;
		if (on_fm)
			smps_put(run, track, SMPS_YM_LOW, YM_KEY, track->channel);
		else
			smps_mute_psg(run, track);
		under->displaced = false;
		under->resting = true;
		if (under->playing && on_fm)
			resume_fm(run, under);
		else if (under->playing)
			resume_psg(run, under);
	}
}
