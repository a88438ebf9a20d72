/* A frame of Sonic 1's or Sonic 2's driver: requests, priorities, fades, the pause and the jingle. */
#include <string.h>

#include "md/smps/run.h"

enum {
	FADE_STEPS = 40,
	FADE_OUT_WAIT = 3,
	FADE_IN_WAIT = 2,
	FIRST_ID = 0x81,
	PRIORITY_NOT_KEPT = 0x80,
	REV_FRAMES = 60, /* within which the next spin dash is a semitone higher */
	HIGHEST_REV = 11,
	FRAMES_TO_EXTRA_TICK = 5,
	FM_CHANNELS_IN_PART = 3,
};

static void put_both_parts(struct smps_run *run, unsigned reg, uint8_t value)
{
	smps_put(run, NULL, SMPS_YM_LOW, (uint8_t)reg, value);
	smps_put(run, NULL, SMPS_YM_HIGH, (uint8_t)reg, value);
}

static void release_all_keys(struct smps_run *run)
{
	for (uint8_t channel = FM_CHANNELS_IN_PART; channel-- > 0;) {
		smps_put(run, NULL, SMPS_YM_LOW, YM_KEY, channel);
		smps_put(run, NULL, SMPS_YM_LOW, YM_KEY, channel + CHANNEL_FM4);
	}
}

static void silence_chips(struct smps_run *run)
{
	release_all_keys(run);
	if (run->version == SMPS_SONIC1) {
		for (unsigned channel = 0; channel < FM_CHANNELS_IN_PART; channel++)
			for (unsigned i = 0; i < 4; i++)
				put_both_parts(run, YM_LEVEL + channel + 4 * i, YM_SILENT);
	} else {
		for (unsigned reg = YM_MULTIPLE; reg < YM_SSG; reg++)
			put_both_parts(run, reg, 0xFF);
	}
	smps_mute_all_psg(run);
}

static void forget_music(struct smps_run *run)
{
	struct smps *state = run->state;
	state->music = (struct smps_music){ .next = NOTHING_NEXT, .window = run->at->song_window[0] };
	memset(state->track, 0, SMPS_SONG_PLACES * sizeof(state->track[0]));
	for (unsigned place = 0; place < SMPS_SONG_PLACES; place++)
		state->track[place].number = SMPS_NO_TRACK;
	if (run->version == SMPS_SONIC1)
		state->ring_went_left = false;
}

void smps_early_stop_all(struct smps_run *run)
{
	smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, YM_DAC_ON);
	smps_put(run, NULL, SMPS_YM_LOW, YM_MODE, 0);
	memset(run->state->track, 0, sizeof(run->state->track));
	forget_music(run);
	silence_chips(run);
}

static void put_song_aside(struct smps_run *run)
{
	struct smps *state = run->state;
	for (unsigned place = 0; place < SMPS_SONG_PLACES; place++)
		state->track[place].displaced = false;
	for (unsigned place = SMPS_AT_EFFECT_FM3; place <= SMPS_AT_EFFECT_PSG3; place++)
		state->track[place].playing = false;
	state->music.priority = 0;
	memcpy(state->kept_track, state->track, sizeof(state->kept_track));
	state->kept = state->music;
	state->kept_ring_went_left = state->ring_went_left;
	state->music.in_jingle = true;
}

void smps_early_end_jingle(struct smps_run *run)
{
	struct smps *state = run->state;
	memcpy(state->track, state->kept_track, sizeof(state->kept_track));
	state->music = state->kept;
	if (run->version == SMPS_SONIC1)
		state->ring_went_left = state->kept_ring_went_left;
	state->track[SMPS_AT_DRUMS].displaced = true; /* samples cannot fade */
	for (unsigned place = SMPS_AT_FM1; place < SMPS_SONG_PLACES; place++) {
		struct smps_track *track = &state->track[place];
		if (!track->playing)
			continue;
		track->resting = true;
		track->attenuation += (uint8_t)(FADE_STEPS - state->music.fade_in_steps);
		if (place >= SMPS_AT_PSG1)
			smps_mute_psg(run, track);
		else
			smps_send_voice(run, track);
	}
	state->music.fading_in = true;
	state->music.fade_in_steps = FADE_STEPS;
	/* QUIRK(jingle-leaves-dac-on): Sonic 1 does not give FM 6 back to a song that had it. */
	if (run->version == SMPS_SONIC2)
		smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, state->music.dac_switch);
	run->cut_short = true;
}

/* The sixth channel is either the DAC or an FM track's. */
static void assign_sixth_channel(struct smps_run *run, bool to_fm)
{
	enum { THIRD_IN_PART = 2 };
	if (!to_fm) {
		smps_put(run, NULL, SMPS_YM_LOW, YM_KEY, CHANNEL_FM6);
		for (unsigned i = 0; i < 4; i++)
			smps_put(run, NULL, SMPS_YM_HIGH,
			         YM_LEVEL + THIRD_IN_PART + run->bank->dialect->operator_at[i],
			         run->version == SMPS_SONIC1 ? YM_SILENT : 0xFF);
		smps_put(run, NULL, SMPS_YM_HIGH, YM_PAN + THIRD_IN_PART, YM_BOTH_SIDES);
	}
	run->state->music.dac_switch = to_fm ? 0 : YM_DAC_ON;
	if (to_fm || run->version == SMPS_SONIC2)
		smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, run->state->music.dac_switch);
}

/* In Sonic 1 the effects that are playing keep their channels. */
static void yield_to_effects(struct smps *state)
{
	for (unsigned place = SMPS_AT_EFFECT_FM3; place <= SMPS_AT_EFFECT_PSG3; place++)
		if (state->track[place].playing)
			state->track[place - SMPS_AT_EFFECT_FM3 + SMPS_AT_FM3].displaced = true;
	state->track[SMPS_AT_FM4].displaced |= state->track[SMPS_AT_AMBIENT_FM4].playing;
	state->track[SMPS_AT_PSG3].displaced |= state->track[SMPS_AT_AMBIENT_PSG3].playing;
}

static void load_song(struct smps_run *run, unsigned id, const struct smps_head *head)
{
	struct smps *state = run->state;
	struct smps_music old = state->music, *music = &state->music;
	forget_music(run);
	music->priority = old.priority;
	music->in_jingle = old.in_jingle;
	music->hurried = old.hurried;
	music->fade_in_steps = old.fade_in_steps;
	memcpy(music->queue, old.queue, 2); /* QUIRK(song-drops-third-slot) */
	silence_chips(run);

	/* QUIRK(hurried-tempo-past-table): Sonic 1 has one for its first eight songs, and the list of songs
	 * next. */
	music->hurried_tempo = smps_byte(head->view, run->at->hurried_tempos + id - FIRST_ID);
	music->makes_up_for_50_hz = run->version == SMPS_SONIC2 && !head->drags_at_50_hz;
	state->count_50_hz = FRAMES_TO_EXTRA_TICK;
	smps_start_song(run, head);
	if (head->fm_count)
		assign_sixth_channel(run, head->fm_count > SMPS_AT_FM6);
	yield_to_effects(state);
	/* QUIRK(absent-tracks-write): a track that the song lacks is released too, as channel 0. */
	for (unsigned place = SMPS_AT_FM1; place < SMPS_AT_PSG1; place++)
		smps_key_off(run, &state->track[place]);
	for (unsigned place = SMPS_AT_PSG1; place < SMPS_SONG_PLACES; place++)
		smps_mute_psg(run, &state->track[place]);
}

static void play_song(struct smps_run *run, unsigned id)
{
	struct smps_music *music = &run->state->music;
	struct smps_head head;
	if (!smps_get_head(run, id, &head))
		return;
	if (run->version == SMPS_SONIC2)
		smps_stop_effects(run);
	else
		run->cut_short = true;
	if (id != run->bank->dialect->jingle) {
		music->in_jingle = false;
		music->fade_in_steps = 0;
	} else if (!music->in_jingle) {
		put_song_aside(run);
	} else if (run->version == SMPS_SONIC1) {
		return;
	}
	load_song(run, id, &head);
}

static uint8_t rev_up(struct smps *state)
{
	if (state->rev_frames == 0)
		state->rev_pitch = 0;
	else if (state->rev_pitch < HIGHEST_REV)
		state->rev_pitch++;
	state->rev_frames = REV_FRAMES;
	return state->rev_pitch;
}

static void play_effect(struct smps_run *run, unsigned id)
{
	const struct smps_dialect *dialect = run->bank->dialect;
	struct smps *state = run->state;
	struct smps_music *music = &state->music;
	bool is_barred = music->in_jingle || music->fading_in ||
	                 (run->version == SMPS_SONIC1 && music->fade_out_steps);
	if (id == dialect->ambient) {
		if (!is_barred)
			smps_start_ambient(run, id);
		return;
	}
	if (is_barred) {
		music->priority = 0;
		return;
	}
	if (id == dialect->ring) {
		state->ring_went_left = !state->ring_went_left;
		id = state->ring_went_left ? dialect->left_ring : id;
	} else if (id == dialect->push) {
		if (music->pushing)
			return;
		music->pushing = true;
	} else if (id == dialect->gloop) {
		state->gloop_sounded = !state->gloop_sounded;
		if (!state->gloop_sounded)
			return;
	}
	smps_start_effect(run, id, id == dialect->rev ? rev_up(state) : 0);
}

static void set_pace(struct smps_run *run, bool hurried)
{
	struct smps *state = run->state;
	struct smps_music *music = state->music.in_jingle ? &state->kept : &state->music;
	/* QUIRK(jingle-lends-its-tempo): Sonic 2 gives the song that waits a tempo of the jingle's. */
	const struct smps_music *from = run->version == SMPS_SONIC1 ? music : &state->music;
	music->tempo = hurried ? from->hurried_tempo : from->plain_tempo;
	music->hurried = hurried;
	if (run->version == SMPS_SONIC1)
		music->tempo_count = music->tempo;
}

static void begin_fade_out(struct smps_run *run)
{
	struct smps *state = run->state;
	if (run->version == SMPS_SONIC1) {
		smps_stop_effects(run);
		smps_stop_ambient(run);
	}
	state->music.fade_out_wait = FADE_OUT_WAIT;
	state->music.fade_out_steps = FADE_STEPS;
	state->music.hurried = false;
	state->track[SMPS_AT_DRUMS].playing = false;
}

static void obey(struct smps_run *run, enum smps_command command)
{
	switch (command) {
	case COMMAND_FADE: begin_fade_out(run); break;
	case COMMAND_STOP: smps_early_stop_all(run); break;
	case COMMAND_STOP_EFFECTS: smps_stop_effects(run); break;
	case COMMAND_HURRY: set_pace(run, true); break;
	case COMMAND_SLOW: set_pace(run, false); break;
	case COMMAND_CHANT:
		if (run->version == SMPS_SONIC2)
			smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, YM_DAC_ON);
		smps_play_chant(run);
		break;
	default: break;
	}
}

static void play_next(struct smps_run *run)
{
	uint8_t id = run->state->music.next;
	run->state->music.next = NOTHING_NEXT;
	switch (smps_kind_of(run->bank, id)) {
	case SMPS_SONG: play_song(run, id); break;
	case SMPS_EFFECT: play_effect(run, id); break;
	default: obey(run, smps_command_of(run->bank, id)); break;
	}
}

/* The first id that ranks high enough plays. The last one after it waits in the first slot. */
static void choose_as_sonic1(struct smps_run *run)
{
	struct smps_music *music = &run->state->music;
	struct smps_view view = { .bank = run->bank };
	uint8_t priority = music->priority;
	if (!music->queue[0] && !music->queue[1])
		return; /* QUIRK(third-slot-waits): it is not looked at by itself */
	for (unsigned slot = 0; slot < SMPS_QUEUE_SLOTS; slot++) {
		uint8_t id = music->queue[slot];
		music->queue[slot] = 0;
		if (id < FIRST_ID)
			continue;
		uint8_t rank = smps_byte(view, run->at->priorities + id - FIRST_ID);
		if (music->next != NOTHING_NEXT) {
			music->queue[0] = id;
		} else if (rank >= priority) {
			priority = rank;
			music->next = id;
		}
	}
	if (priority < PRIORITY_NOT_KEPT)
		music->priority = priority;
}

/* One id leaves the queue in a frame, and only effects have ranks. */
static void choose_as_sonic2(struct smps_run *run)
{
	enum { FIRST_COMMAND = 0xF8 };
	struct smps_music *music = &run->state->music;
	struct smps_view view = { .bank = run->bank };
	uint8_t first_effect = run->bank->dialect->first_effect, id = 0;
	if (music->next != NOTHING_NEXT)
		return;
	for (unsigned slot = 0; slot < SMPS_QUEUE_SLOTS && id < FIRST_ID; slot++) {
		id = music->queue[slot];
		music->queue[slot] = 0;
	}
	if (id >= first_effect && id < FIRST_COMMAND) {
		uint8_t rank = smps_byte(view, run->at->priorities + id - first_effect);
		if (rank < music->priority)
			return;
		if (rank < PRIORITY_NOT_KEPT)
			music->priority = rank;
	}
	if (id >= FIRST_ID)
		music->next = id;
}

static void send_volume(struct smps_run *run, const struct smps_track *track)
{
	if (place_of(run, track) < SMPS_AT_PSG1)
		smps_send_levels(run, track);
	else
		smps_early_psg_volume(run, track,
		                      track->attenuation > PSG_SILENT ? PSG_SILENT : track->attenuation);
}

static void fade_out(struct smps_run *run)
{
	struct smps_music *music = &run->state->music;
	if (music->fade_out_wait) {
		music->fade_out_wait--;
		return;
	}
	if (--music->fade_out_steps == 0) {
		smps_early_stop_all(run);
		return;
	}
	music->fade_out_wait = FADE_OUT_WAIT;
	unsigned quietest_psg = run->version == SMPS_SONIC1 ? PSG_SILENT : PSG_SILENT + 1;
	for (unsigned place = SMPS_AT_FM1; place < SMPS_SONG_PLACES; place++) {
		struct smps_track *track = &run->state->track[place];
		if (!track->playing)
			continue;
		if (++track->attenuation > (place < SMPS_AT_PSG1 ? YM_SILENT : quietest_psg))
			track->playing = false;
		else
			send_volume(run, track);
	}
}

static void fade_in(struct smps_run *run)
{
	struct smps_music *music = &run->state->music;
	if (music->fade_in_wait) {
		music->fade_in_wait--;
		return;
	}
	if (music->fade_in_steps == 0) {
		run->state->track[SMPS_AT_DRUMS].displaced = false;
		music->fading_in = false;
		return;
	}
	music->fade_in_steps--;
	music->fade_in_wait = FADE_IN_WAIT;
	for (unsigned place = SMPS_AT_FM1; place < SMPS_SONG_PLACES; place++) {
		struct smps_track *track = &run->state->track[place];
		if (track->playing) {
			track->attenuation--;
			send_volume(run, track);
		}
	}
}

static void begin_pause(struct smps_run *run)
{
	run->state->pause = PAUSE_ON;
	if (run->version == SMPS_SONIC2) {
		if (!run->state->silenced)
			silence_chips(run);
		run->state->silenced = true;
		return;
	}
	for (unsigned channel = 0; channel < FM_CHANNELS_IN_PART; channel++)
		put_both_parts(run, YM_PAN + channel, 0);
	release_all_keys(run);
	smps_mute_all_psg(run);
}

static void end_pause(struct smps_run *run)
{
	run->state->pause = PAUSE_OFF;
	run->state->silenced = false;
	for (unsigned place = 0; place < SMPS_PLACES; place++) {
		struct smps_track *track = &run->state->track[place];
		if (!track->playing || track->displaced || is_psg(track))
			continue;
		smps_put_fm(run, track, YM_PAN, track->pan);
		if (run->version == SMPS_SONIC2)
			smps_send_voice(run, track);
	}
}

static void tick_tracks(struct smps_run *run, unsigned first, unsigned end)
{
	for (unsigned place = first; place < end && !run->cut_short; place++)
		if (run->state->track[place].playing)
			smps_early_tick(run, &run->state->track[place]);
}

static void tick_music(struct smps_run *run)
{
	if (run->version == SMPS_SONIC2 && !run->cut_short)
		smps_keep_tempo(run);
	tick_tracks(run, 0, SMPS_SONG_PLACES);
}

static void tick_all(struct smps_run *run)
{
	struct smps *state = run->state;
	if (state->rev_frames)
		state->rev_frames--;
	if (state->is_50_hz && state->music.makes_up_for_50_hz && --state->count_50_hz == 0) {
		state->count_50_hz = FRAMES_TO_EXTRA_TICK;
		tick_music(run);
	}
	tick_music(run);
	tick_tracks(run, SMPS_SONG_PLACES, SMPS_PLACES);
}

/* The chant takes all of the processor. In Sonic 2 a request for music ends it, and the frame that began it
 * is finished afterwards. */
static void wait_for_chant(struct smps_run *run)
{
	struct smps *state = run->state;
	if (run->version == SMPS_SONIC2 && state->music.next != NOTHING_NEXT) {
		state->chant_left = 1;
		state->sample_left = 0;
		run->frame->dac.action = SMPS_DAC_STOPS;
	}
	if (--state->chant_left == 0 && run->version == SMPS_SONIC2) {
		smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, state->music.dac_switch);
		tick_all(run);
	}
}

static void play_frame(struct smps_run *run)
{
	struct smps_music *music = &run->state->music;
	if (run->version == SMPS_SONIC1)
		smps_keep_tempo(run);
	if (music->fade_out_steps)
		fade_out(run);
	if (music->fading_in)
		fade_in(run);
	if (run->version == SMPS_SONIC1)
		choose_as_sonic1(run);
	else
		choose_as_sonic2(run);
	play_next(run);
	if (!run->cut_short)
		tick_all(run);
	if (run->version == SMPS_SONIC1 && run->frame->dac.note)
		smps_put(run, NULL, SMPS_YM_LOW, YM_DAC_SWITCH, YM_DAC_ON);
}

void smps_early_frame(struct smps_run *run)
{
	if (run->state->chant_left)
		wait_for_chant(run);
	else if (run->state->pause == PAUSE_ASKED)
		begin_pause(run);
	else if (run->state->pause == PAUSE_ENDING)
		end_pause(run);
	else if (run->state->pause == PAUSE_OFF)
		play_frame(run);
}
