/* A track's frame in Sonic 3 and Sonic & Knuckles. */
#include "md/smps/run.h"

enum {
	ENVELOPE_RESTARTS = 0x80,
	ENVELOPE_HOLDS = 0x81,
	ENVELOPE_JUMPS = 0x82,
	ENVELOPE_ENDS = 0x83,
	ENVELOPE_GAINS = 0x84,
	MAX_ENVELOPE_JUMPS = 256,
	NOTES_IN_OCTAVE = 12,
	OCTAVE_SHIFT = 11,
};

static void rest(struct smps_run *run, struct smps_track *track)
{
	track->resting = true;
	if (!track->displaced)
		smps_mute_psg(run, track);
}

/* QUIRK(envelope-operand-from-code): the byte after a command is fetched without the envelope's address, and
 * so from the first bytes of the driver. */
static uint8_t envelope_operand(const struct smps_run *run, uint8_t position)
{
	return run->bank->source.z80[position + 1];
}

/* Fails where the envelope is over, and the track then rests. */
static bool read_volume_envelope(struct smps_run *run, struct smps_track *track, uint8_t number,
                                 uint8_t *value)
{
	struct smps_view view = smps_view_of(run, track);
	uint32_t envelope = smps_pointer(view, run->at->volume_envelopes, number - 1u);
	for (unsigned jumps = 0; jumps < MAX_ENVELOPE_JUMPS; jumps++) {
		*value = smps_byte(view, envelope + track->envelope_at);
		if (*value < ENVELOPE_RESTARTS) {
			track->envelope_at++;
			return true;
		}
		if (*value == ENVELOPE_ENDS)
			rest(run, track);
		if (*value == ENVELOPE_ENDS || *value == ENVELOPE_HOLDS) {
			track->resting = true;
			return false;
		}
		track->envelope_at =
			*value == ENVELOPE_RESTARTS ? 0 : envelope_operand(run, track->envelope_at);
	}
	smps_fault(run, track, "its volume envelope never yields");
	return false;
}

static bool run_pitch_envelope(struct smps_run *run, struct smps_track *track, uint16_t *pitch)
{
	struct smps_view view = smps_view_of(run, track);
	uint32_t envelope = smps_pointer(view, run->at->pitch_envelopes, track->vibrato.kind - 1u);
	uint8_t *position = &track->vibrato.wait;
	for (unsigned jumps = 0; jumps < MAX_ENVELOPE_JUMPS; jumps++) {
		uint8_t value = smps_byte(view, envelope + *position), gain = (uint8_t)track->vibrato.offset;
		switch (value) {
		case ENVELOPE_RESTARTS: *position = 0; break;
		case ENVELOPE_JUMPS: *position = envelope_operand(run, *position); break;
		case ENVELOPE_GAINS:
			gain += envelope_operand(run, *position);
			track->vibrato.offset = (track->vibrato.offset & 0xFF00) | gain;
			*position += 2;
			break;
		case ENVELOPE_HOLDS:
		case ENVELOPE_ENDS:
			/* QUIRK(pitch-stays-frozen): nothing thaws it, so later notes get one step of the
			 * envelope. */
			track->pitch_frozen = true;
			return false;
		default:
			*pitch = (uint16_t)(*pitch + (int8_t)value * (gain + 1));
			++*position;
			return true;
		}
	}
	smps_fault(run, track, "its pitch envelope never yields");
	return false;
}

static uint16_t run_vibrato(struct smps_run *run, struct smps_track *track)
{
	struct smps_view view = smps_view_of(run, track);
	struct smps_vibrato *vibrato = &track->vibrato;
	if (vibrato->delay != 1) {
		vibrato->delay--;
		return 0;
	}
	if (--vibrato->wait == 0) {
		vibrato->wait = smps_byte(view, vibrato->settings + 1);
		vibrato->offset = (uint16_t)(vibrato->offset + (int8_t)vibrato->step);
	}
	if (--vibrato->steps_left == 0) {
		vibrato->steps_left = smps_byte(view, vibrato->settings + 3);
		vibrato->step = (uint8_t)-vibrato->step;
	}
	return vibrato->offset;
}

/* Fails where a pitch envelope is over, and nothing more is sent in that frame. */
static bool bend(struct smps_run *run, struct smps_track *track, uint16_t *pitch)
{
	*pitch = (uint16_t)(track->pitch + (int8_t)track->detune);
	if (track->vibrato.kind == VIBRATO_ON)
		*pitch += run_vibrato(run, track);
	else if (track->vibrato.kind)
		return run_pitch_envelope(run, track, pitch);
	return true;
}

static uint16_t pitch_of(struct smps_run *run, const struct smps_track *track, uint8_t byte)
{
	struct smps_view view = smps_view_of(run, track);
	unsigned note = (uint8_t)(byte - SMPS_FIRST_NOTE + track->transpose);
	if (is_psg(track))
		return smps_word(view, run->at->psg_pitches + 2 * note);
	return (uint16_t)(smps_word(view, run->at->fm_pitches + 2 * (note % NOTES_IN_OCTAVE)) |
	                  note / NOTES_IN_OCTAVE << OCTAVE_SHIFT);
}

/* A note of four bytes: the pitch, one that is not used, and the duration. */
static void take_raw_note(struct smps_run *run, struct smps_track *track, uint8_t high)
{
	track->pitch = (uint16_t)(high << 8 | smps_take(run, track));
	if (track->pitch)
		track->pitch = (uint16_t)(track->pitch + (int8_t)track->transpose);
	track->at++;
	track->duration = (uint8_t)(smps_take(run, track) * track->divider);
	track->ticks_left = track->duration;
}

/* Whether a note is to sound. */
static bool next_note(struct smps_run *run, struct smps_track *track)
{
	uint8_t byte;
	track->tied = false;
	track->resting = false;
	if (!smps_next_note(run, track, &byte))
		return false;
	smps_key_off(run, track);
	if (track->raw_pitches) {
		take_raw_note(run, track, byte);
	} else {
		if (byte == REST)
			rest(run, track);
		else if (byte > REST)
			track->pitch = pitch_of(run, track, byte);
		smps_time_note(run, track, byte);
	}
	if (!track->tied) {
		track->vibrato.wait = 0;
		track->vibrato.offset &= 0xFF00;
		track->envelope_at = 0;
		track->gate_left = track->gate;
		if (track->vibrato.kind >= VIBRATO_ON && !track->resting)
			smps_start_vibrato(run, track);
	}
	return !track->resting;
}

static void run_fm_envelope(struct smps_run *run, struct smps_track *track)
{
	uint8_t value;
	if (!track->fm_envelope || track->fm_envelope >= USES_SSG ||
	    !read_volume_envelope(run, track, track->fm_envelope, &value))
		return;
	for (unsigned i = 0; i < 4; i++)
		if (track->fm_envelope_operators >> i & 1)
			smps_put_fm(run, track, YM_LEVEL + run->bank->dialect->operator_at[i],
			            (smps_byte(smps_view_of(run, track), track->levels + i) + value) &
			                    YM_SILENT);
}

static void tick_fm(struct smps_run *run, struct smps_track *track, bool is_due)
{
	uint16_t pitch;
	if (is_due) {
		if (!next_note(run, track) || !bend(run, track, &pitch))
			return;
		smps_put_fm_pitch(run, track, pitch);
		if (track->pitch && !track->tied && !track->displaced)
			smps_put(run, track, SMPS_YM_LOW, YM_KEY, track->channel | YM_ALL_KEYS);
		return;
	}
	if (track->resting)
		return;
	run_fm_envelope(run, track);
	if (track->gate_left && --track->gate_left == 0)
		smps_key_off(run, track);
	else if (!track->pitch_frozen && bend(run, track, &pitch))
		smps_put_fm_pitch(run, track, pitch);
}

static void tick_psg(struct smps_run *run, struct smps_track *track, bool is_due)
{
	uint16_t pitch;
	uint8_t attenuation = 0;
	if (is_due && !next_note(run, track))
		return;
	if (!is_due && track->gate_left && --track->gate_left == 0) {
		rest(run, track);
		return;
	}
	if (!bend(run, track, &pitch) || track->displaced)
		return;
	/* QUIRK(psg-pitch-spills): the high byte is not masked, so a pitch out of range becomes a command. */
	unsigned rest_of_pitch = (pitch & 0xF0) | pitch >> 8;
	smps_put_psg(run, track, track->channel | (pitch & 0xF));
	smps_put_psg(run, track, (uint8_t)(rest_of_pitch >> 4 | rest_of_pitch << 4));
	if ((track->voice && !read_volume_envelope(run, track, track->voice, &attenuation)) || track->resting)
		return;
	attenuation += track->attenuation;
	if (attenuation & (PSG_SILENT + 1))
		attenuation = PSG_SILENT;
	smps_put_psg(run, track,
	             (uint8_t)((track->channel | attenuation) + PSG_VOLUME +
	                       (track->on_noise ? PSG_NEXT_CHANNEL : 0)));
}

static void next_drum(struct smps_run *run, struct smps_track *track)
{
	uint8_t byte;
	if (!smps_next_note(run, track, &byte))
		return;
	if (byte >= REST)
		track->pitch = byte;
	if (track->pitch != REST) {
		smps_key_off(run, track);
		smps_put(run, track, SMPS_YM_LOW, YM_MODE, 0);
		if (!track->displaced)
			smps_play_drum(run, track, (uint8_t)track->pitch);
	}
	smps_time_note(run, track, byte);
}

void smps_late_tick(struct smps_run *run, struct smps_track *track)
{
	bool is_due = --track->ticks_left == 0;
	/* The jingle wakes tracks that no song had started. The original goes on to play its own code. */
	if (is_due && track->at == 0)
		track->playing = false;
	else if (place_of(run, track) != SMPS_AT_DRUMS && is_psg(track))
		tick_psg(run, track, is_due);
	else if (place_of(run, track) != SMPS_AT_DRUMS)
		tick_fm(run, track, is_due);
	else if (is_due)
		next_drum(run, track);
}
