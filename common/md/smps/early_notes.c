/* A track's frame in Sonic 1 and Sonic 2. */
#include "md/smps/run.h"

enum { NO_PSG_PITCH = 0xFFFF, ENVELOPE_HOLDS = 0x80 };

/* QUIRK(note-past-table): a note that is transposed out of the table takes its pitch from the code around it.
 * Sonic 1 wraps after 128 notes, and Sonic 2 within the table's page of memory. */
static uint16_t pitch_of(struct smps_run *run, const struct smps_track *track, uint8_t note)
{
	uint32_t table = is_psg(track) ? run->at->psg_pitches : run->at->fm_pitches;
	uint8_t offset =
		(uint8_t)(2 * (note - (is_psg(track) ? SMPS_FIRST_NOTE : REST) + track->transpose + 0x100));
	uint32_t at =
		run->version == SMPS_SONIC1 ? table + offset : (table & 0xFF00) | (uint8_t)(table + offset);
	return smps_word(smps_view_of(run, track), at);
}

static void send_pitch(struct smps_run *run, const struct smps_track *track, uint16_t pitch)
{
	pitch = (uint16_t)(pitch + (int8_t)track->detune);
	if (!is_psg(track)) {
		smps_put_fm_pitch(run, track, pitch);
	} else if (!track->resting && !track->displaced) {
		smps_put_psg(run, track,
		             (track->channel == CHANNEL_NOISE ? CHANNEL_PSG3 : track->channel) |
		                     (pitch & 0xF));
		smps_put_psg(run, track, pitch >> 4 & 0x3F);
	}
}

static void run_vibrato(struct smps_run *run, struct smps_track *track)
{
	struct smps_vibrato *vibrato = &track->vibrato;
	if (!vibrato->kind || (run->version == SMPS_SONIC2 && track->resting))
		return;
	if (vibrato->delay) {
		vibrato->delay--;
		return;
	}
	if (--vibrato->wait)
		return;
	struct smps_view view = smps_view_of(run, track);
	vibrato->wait = smps_byte(view, vibrato->settings + 1);
	if (vibrato->steps_left == 0) {
		vibrato->steps_left = smps_byte(view, vibrato->settings + 3);
		vibrato->step = (uint8_t)-vibrato->step;
		return;
	}
	vibrato->steps_left--;
	vibrato->offset = (uint16_t)(vibrato->offset + (int8_t)vibrato->step);
	send_pitch(run, track, (uint16_t)(track->pitch + vibrato->offset));
}

static uint8_t at_most_silent(uint8_t attenuation)
{
	return attenuation > PSG_SILENT ? PSG_SILENT : attenuation;
}

void smps_early_psg_volume(struct smps_run *run, const struct smps_track *track, uint8_t attenuation)
{
	bool was_released = track->tied && track->gate && !track->gate_left;
	if (track->resting || track->displaced || was_released)
		return;
	/* QUIRK(psg-volume-spills): with no envelope, Sonic 1 lets a large value run into the channel's bits.
	 */
	if (run->version == SMPS_SONIC2 || track->voice)
		attenuation = at_most_silent(attenuation);
	smps_put_psg(run, track, (uint8_t)((track->channel | attenuation) + PSG_VOLUME));
}

static void run_envelope(struct smps_run *run, struct smps_track *track)
{
	struct smps_view view = smps_view_of(run, track);
	uint32_t envelope = smps_pointer(view, run->at->volume_envelopes, track->voice - 1u);
	uint8_t value = smps_byte(view, envelope + track->envelope_at);
	if (value == ENVELOPE_HOLDS)
		return;
	track->envelope_at++;
	smps_early_psg_volume(run, track, (uint8_t)(track->attenuation + value));
}

static void sound_fm_note(struct smps_run *run, struct smps_track *track)
{
	track->resting |= track->pitch == 0;
	if (track->resting || track->displaced)
		return;
	send_pitch(run, track, track->pitch);
	smps_put(run, track, SMPS_YM_LOW, YM_KEY, track->channel | YM_ALL_KEYS);
}

static void sound_psg_note(struct smps_run *run, struct smps_track *track)
{
	track->resting |= (int16_t)track->pitch < 0;
	send_pitch(run, track, track->pitch);
	if (track->voice)
		run_envelope(run, track);
	else
		smps_early_psg_volume(run, track, track->attenuation);
}

static void next_note(struct smps_run *run, struct smps_track *track)
{
	uint8_t byte;
	track->tied = false;
	track->resting = false;
	if (!smps_next_note(run, track, &byte))
		return;
	smps_key_off(run, track);
	if (byte > REST) {
		track->pitch = pitch_of(run, track, byte);
	} else if (byte == REST) {
		track->resting = true;
		track->pitch = is_psg(track) ? NO_PSG_PITCH : 0;
		if (is_psg(track))
			smps_mute_psg(run, track);
	}
	smps_time_note(run, track, byte);
	if (!track->tied) {
		track->gate_left = track->gate;
		track->envelope_at = 0;
		if (track->vibrato.kind)
			smps_start_vibrato(run, track);
	}
	if (is_psg(track))
		sound_psg_note(run, track);
	else
		sound_fm_note(run, track);
	if (run->version == SMPS_SONIC2)
		run_vibrato(run, track);
}

static void hold_note(struct smps_run *run, struct smps_track *track)
{
	if (track->gate_left && --track->gate_left == 0) {
		track->resting = true;
		if (is_psg(track))
			smps_mute_psg(run, track);
		else
			smps_key_off(run, track);
		return;
	}
	if (is_psg(track) && track->voice)
		run_envelope(run, track);
	run_vibrato(run, track);
}

static void next_drum(struct smps_run *run, struct smps_track *track)
{
	uint8_t byte;
	if (!smps_next_note(run, track, &byte))
		return;
	if (byte >= REST)
		track->pitch = byte;
	smps_time_note(run, track, byte);
	if (!track->displaced)
		smps_play_drum(run, track, (uint8_t)track->pitch);
}

void smps_early_tick(struct smps_run *run, struct smps_track *track)
{
	bool is_due = --track->ticks_left == 0;
	if (place_of(run, track) == SMPS_AT_DRUMS) {
		if (is_due)
			next_drum(run, track);
	} else if (is_due) {
		next_note(run, track);
	} else {
		hold_note(run, track);
	}
}
