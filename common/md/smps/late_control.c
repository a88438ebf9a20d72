/* A frame of Sonic 3's driver: requests, fades, the pause and the jingle. It has no priorities. */
#include <string.h>

#include "md/smps/run.h"

enum {
	FADE_OUT_STEPS = 40,
	FADE_OUT_FRAMES = 6,
	FADE_IN_STEPS = 64,
	FADE_IN_FRAMES = 2,
	SIGNAL_JINGLE = 0x29,
	SIGNAL_JINGLE_OVER = 0xFF,
	STOP_CHANT = 0xFE,
};

/* Both fades share two counters, each with the other's meaning for them. */
#define FADE_COUNT(state) ((state)->music.fade_out_wait)
#define FADE_PACE(state) ((state)->music.fade_in_wait)

void smps_late_stop_all(struct smps_run *run)
{
	static const uint8_t channels[] = { CHANNEL_FM6, 0, 1, 2, 4, 5 };
	struct smps *state = run->state, old = *state;
	*state =
		(struct smps){ .is_50_hz = old.is_50_hz, .count_50_hz = old.count_50_hz, .ticks = old.ticks };
	memcpy(state->music.queue, old.music.queue, sizeof(old.music.queue));
	for (size_t i = 0; i < COUNT_OF(channels); i++) {
		struct smps_track track = { .channel = channels[i], .number = SMPS_NO_TRACK };
		smps_silence_fm(run, &track);
		smps_put_operators(run, &track, YM_SSG, 0);
	}
	smps_mute_all_psg(run);
	smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, 0);
	smps_put(run, NULL, SMPS_YM_LOW, YM_MODE, 0);
	run->frame->dac = (struct smps_dac){ .action = SMPS_DAC_STOPS };
	run->last_seen = NULL;
}

/* The jingle keeps the song's nine tracks in the places of the effects. */
static struct smps_track *kept_track(struct smps *state, unsigned place)
{
	return &state->track[SMPS_AT_EFFECT_FM3 + place - (place > SMPS_AT_FM6)];
}

static void put_song_aside(struct smps *state)
{
	state->kept = state->music;
	state->kept_hurry = state->hurry;
	state->hurry = 0;
	state->signal = SIGNAL_JINGLE;
	for (unsigned place = 0; place < SMPS_SONG_PLACES; place++) {
		if (place == SMPS_AT_FM6)
			continue;
		*kept_track(state, place) = state->track[place];
		kept_track(state, place)->playing = false;
	}
}

static void end_jingle(struct smps_run *run)
{
	struct smps *state = run->state;
	state->signal = 0;
	state->music.tempo = state->kept.tempo;
	state->music.voices = state->kept.voices;
	state->music.window = state->kept.window;
	state->hurry = state->kept_hurry;
	for (unsigned place = 0; place < SMPS_SONG_PLACES; place++) {
		struct smps_track *track = &state->track[place];
		if (place == SMPS_AT_FM6)
			continue;
		*track = *kept_track(state, place);
		track->playing = true; /* QUIRK(jingle-wakes-tracks): even those that had ended or faded */
		track->displaced = place == SMPS_AT_DRUMS || is_psg(track); /* only FM fades in */
		if (!track->displaced) {
			track->attenuation += FADE_IN_STEPS;
			smps_send_voice(run, track);
		}
	}
	state->music.fade_in_steps = FADE_IN_STEPS;
	FADE_COUNT(state) = FADE_IN_FRAMES;
	FADE_PACE(state) = FADE_IN_FRAMES;
}

static void play_song(struct smps_run *run, unsigned id)
{
	struct smps_head head;
	if (!smps_get_head(run, id, &head))
		return;
	if (id != run->bank->dialect->jingle)
		smps_late_stop_all(run);
	else if (run->state->music.fade_in_steps)
		return; /* QUIRK(no-jingle-in-fade-in) */
	else
		put_song_aside(run->state);
	smps_put(run, NULL, SMPS_YM_HIGH, YM_PAN + 2, YM_BOTH_SIDES);
	smps_start_song(run, &head);
}

static void play_effect(struct smps_run *run, unsigned id)
{
	const struct smps_dialect *dialect = run->bank->dialect;
	struct smps *state = run->state;
	if (id == dialect->ring) {
		state->ring_went_left = !state->ring_went_left;
		id = state->ring_went_left ? dialect->left_ring : id;
	}
	if (id >= dialect->first_lasting) {
		struct smps_head head;
		state->lasts = id == state->lasting;
		state->lasting = (uint8_t)id;
		if (state->lasts) {
			if (smps_get_head(run, id, &head))
				state->lasting_tracks = (uint8_t)head.track_count;
			return;
		}
	} else if (id != dialect->rev) {
		state->rev_pitch = 0;
	}
	smps_start_effect(run, id, 0);
}

static void begin_fade_out(struct smps_run *run)
{
	struct smps *state = run->state;
	state->music.fade_out_steps = FADE_OUT_STEPS;
	FADE_COUNT(state) = FADE_OUT_FRAMES;
	FADE_PACE(state) = FADE_OUT_FRAMES;
	for (unsigned place = 0; place < SMPS_SONG_PLACES; place++) {
		struct smps_track *track = &state->track[place];
		if (place != SMPS_AT_DRUMS && place < SMPS_AT_PSG1)
			continue;
		track->playing = track->resting = track->tied = track->displaced = false;
		track->on_noise = track->raw_pitches = track->pitch_frozen = false;
	}
	smps_mute_all_psg(run);
}

static void obey(struct smps_run *run, enum smps_command command)
{
	switch (command) {
	case COMMAND_FADE: begin_fade_out(run); break;
	case COMMAND_MUTE_PSG: smps_mute_all_psg(run); break;
	case COMMAND_STOP_EFFECTS:
		smps_stop_effects(run);
		run->last_seen = &run->state->track[SMPS_AT_EFFECT_PSG3 + 1];
		break;
	case COMMAND_CHANT:
		smps_late_stop_all(run);
		smps_play_chant(run);
		break;
	default: smps_late_stop_all(run); break; /* as does any id that means nothing */
	}
}

static void take_requests(struct smps_run *run)
{
	const struct smps_dialect *dialect = run->bank->dialect;
	uint8_t *queue = run->state->music.queue, ids[SMPS_QUEUE_SLOTS];
	if (run->state->signal == SIGNAL_JINGLE_OVER)
		return;
	if (run->state->signal == SIGNAL_JINGLE) {
		/* A song waits for the jingle. QUIRK(jingle-drops-last-song): but for the last of the list.
		 */
		if (queue[0] == dialect->jingle || queue[0] >= dialect->song_count)
			queue[0] = 0;
		queue[1] = queue[2] = 0;
		return;
	}
	memcpy(ids, queue, sizeof(ids));
	memset(queue, 0, sizeof(ids));
	for (unsigned slot = 0; slot < SMPS_QUEUE_SLOTS && !run->cut_short; slot++) {
		enum smps_kind kind = smps_kind_of(run->bank, ids[slot]);
		if (kind == SMPS_SONG)
			play_song(run, ids[slot]);
		else if (kind == SMPS_EFFECT)
			play_effect(run, ids[slot]);
		else if (ids[slot])
			obey(run, smps_command_of(run->bank, ids[slot]));
		if (ids[slot] == dialect->jingle)
			return;
	}
}

static void fade_out(struct smps_run *run)
{
	struct smps *state = run->state;
	if (--FADE_COUNT(state))
		return;
	FADE_COUNT(state) = FADE_PACE(state);
	if (--state->music.fade_out_steps == 0) {
		smps_late_stop_all(run);
		return;
	}
	for (unsigned place = 0; place < SMPS_AT_FM6; place++) {
		struct smps_track *track = &state->track[place];
		if ((uint8_t)(track->attenuation + 1) > YM_SILENT)
			continue;
		track->attenuation++;
		if (track->playing)
			smps_send_levels(run, track);
	}
	run->last_seen = &state->track[SMPS_AT_PSG1];
}

static void fade_in(struct smps_run *run)
{
	struct smps *state = run->state;
	/* QUIRK(fades-swap-counters): two fades at once set each other's pace. */
	if (--FADE_PACE(state))
		return;
	FADE_PACE(state) = FADE_COUNT(state);
	for (unsigned place = SMPS_AT_FM1; place < SMPS_AT_FM6; place++) {
		state->track[place].attenuation--;
		smps_send_levels(run, &state->track[place]);
	}
	run->last_seen = &state->track[SMPS_AT_PSG1];
	if (--state->music.fade_in_steps)
		return;
	for (unsigned place = SMPS_AT_PSG1; place < SMPS_SONG_PLACES; place++)
		state->track[place].displaced = false;
	state->track[SMPS_AT_DRUMS].displaced = false;
	run->last_seen = NULL;
}

static void begin_pause(struct smps_run *run)
{
	enum { FM_TRACKS = 5, IN_FIRST_PART = 3, KEYS = 6 };
	run->state->pause = PAUSE_ON;
	smps_mute_all_psg(run);
	for (unsigned i = 0; i < FM_TRACKS; i++)
		smps_put(run, NULL, i < IN_FIRST_PART ? SMPS_YM_LOW : SMPS_YM_HIGH,
		         (uint8_t)(YM_PAN + i % IN_FIRST_PART), 0);
	for (unsigned channel = 0; channel < KEYS; channel++)
		smps_put(run, NULL, SMPS_YM_LOW, YM_KEY, (uint8_t)channel);
	smps_mute_all_psg(run);
}

/* QUIRK(pause-leaves-effects-mute): only the song's channels are turned on again. */
static void end_pause(struct smps_run *run)
{
	struct smps *state = run->state;
	state->pause = PAUSE_OFF;
	if (state->music.fade_out_steps) {
		smps_late_stop_all(run);
		return;
	}
	for (unsigned place = SMPS_AT_FM1; place <= SMPS_AT_PSG1; place++)
		if (place != SMPS_AT_FM6 && (state->track[place].playing || state->halted))
			smps_put_fm(run, &state->track[place], YM_PAN, state->track[place].pan);
}

static void tick_tracks(struct smps_run *run, unsigned first, unsigned end)
{
	for (unsigned place = first; place < end && !run->cut_short; place++)
		if (run->state->track[place].playing)
			smps_late_tick(run, &run->state->track[place]);
	run->last_seen = &run->state->track[end];
}

/* The speed shoes add a pass of the music now and then. Passes of the effects are counted too. */
static bool extra_pass_is_due(struct smps *state)
{
	if (!state->hurry || state->hurry_wait-- != 0)
		return false;
	state->hurry_wait = state->hurry;
	return true;
}

static void play_music(struct smps_run *run)
{
	struct smps *state = run->state;
	do {
		smps_keep_tempo(run);
		if (state->music.fade_out_steps)
			fade_out(run);
		if (state->music.fade_in_steps)
			fade_in(run);
		take_requests(run);
		if (state->signal == SIGNAL_JINGLE_OVER)
			end_jingle(run);
		tick_tracks(run, 0, SMPS_SONG_PLACES);
	} while (!run->cut_short && extra_pass_is_due(state));
	run->cut_short = false;
}

static void play_all(struct smps_run *run)
{
	struct smps *state = run->state;
	if (state->pause == PAUSE_ASKED)
		begin_pause(run);
	else if (state->pause == PAUSE_ENDING)
		end_pause(run);
	if (state->pause != PAUSE_OFF)
		return;
	tick_tracks(run, SMPS_AT_EFFECT_FM3, SMPS_AT_EFFECT_PSG3 + 1);
	if (extra_pass_is_due(state))
		play_music(run);
	play_music(run);
}

/* The chant takes all of the Z80. Sonic 3 forgets what was asked for meanwhile. */
static void wait_for_chant(struct smps_run *run)
{
	struct smps *state = run->state;
	if (state->music.queue[0] == STOP_CHANT) {
		state->chant_left = 1;
		state->sample_left = 1;
		run->frame->dac.action = SMPS_DAC_STOPS;
	}
	if (--state->chant_left == 0 && !run->at->is_knuckles)
		memset(state->music.queue, 0, sizeof(state->music.queue));
}

void smps_late_frame(struct smps_run *run)
{
	struct smps *state = run->state;
	bool was_chanting = state->chant_left != 0;
	if (was_chanting)
		wait_for_chant(run);
	if (state->sample_left == 1)
		smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, 0);
	if (state->sample_left)
		state->sample_left--;
	if (was_chanting)
		return;
	play_all(run);
	/* QUIRK(slow-at-fifty): Sonic 3 repeats every sixth frame, where every fifth would keep time. */
	if (state->is_50_hz && state->count_50_hz-- == 0) {
		state->count_50_hz = run->at->is_knuckles ? 4 : 5;
		play_all(run);
	}
	if (run->frame->dac.action == SMPS_DAC_PLAYS)
		smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, YM_DAC_ON);
}
