/* Reads a track: its coordination flags, and the durations of its notes. */
#include "md/smps/run.h"

/* No song comes near this many flags between two notes. */
enum { MAX_FLAGS_IN_A_ROW = 4096 };

uint8_t smps_take(struct smps_run *run, struct smps_track *track)
{
	return smps_byte(smps_view_of(run, track), track->at++);
}

static void jump_if(struct smps_run *run, struct smps_track *track, bool is_taken)
{
	uint16_t operand = smps_word(smps_view_of(run, track), track->at);
	if (!is_taken)
		track->at += 2;
	else if (run->version == SMPS_SONIC1)
		track->at += 1 + (uint32_t)(int16_t)operand;
	else
		track->at = operand;
}

static uint8_t *take_counter(struct smps_run *run, struct smps_track *track)
{
	uint8_t index = smps_take(run, track);
	if (index < run->bank->dialect->track_memory)
		return &track->memory[index];
	smps_fault(run, track, "its loop uses a counter that the driver does not have");
	return NULL;
}

static void loop(struct smps_run *run, struct smps_track *track)
{
	uint8_t *counter = take_counter(run, track);
	if (!counter)
		return;
	uint8_t passes = smps_take(run, track);
	if (*counter == 0)
		*counter = passes;
	jump_if(run, track, --*counter != 0);
}

static void leave_loop(struct smps_run *run, struct smps_track *track)
{
	uint8_t *counter = take_counter(run, track);
	if (!counter)
		return;
	bool is_last_pass = *counter == 1;
	if (is_last_pass)
		*counter = 0;
	jump_if(run, track, is_last_pass);
}

static void call(struct smps_run *run, struct smps_track *track)
{
	const struct smps_dialect *dialect = run->bank->dialect;
	if (track->stack_used + dialect->return_size > dialect->track_memory) {
		smps_fault(run, track, "its calls are nested too deeply");
		return;
	}
	track->stack_used += dialect->return_size;
	uint8_t *top = &track->memory[dialect->track_memory - track->stack_used];
	for (unsigned i = 0; i < dialect->return_size; i++)
		top[i] = (uint8_t)((track->at + 2) >> 8 * i);
	jump_if(run, track, true);
}

static void go_back(struct smps_run *run, struct smps_track *track)
{
	const struct smps_dialect *dialect = run->bank->dialect;
	if (track->stack_used == 0) {
		smps_fault(run, track, "it returns without a call");
		return;
	}
	uint8_t *top = &track->memory[dialect->track_memory - track->stack_used];
	track->stack_used -= dialect->return_size;
	track->at = 0;
	for (unsigned i = 0; i < dialect->return_size; i++) {
		track->at |= (uint32_t)top[i] << 8 * i;
		if (run->version == SMPS_SONIC1)
			top[i] = 0;
	}
}

/* Each new request for a lasting effect lets every one of its tracks go round once more. */
static void repeat_while_asked(struct smps_run *run, struct smps_track *track)
{
	struct smps *state = run->state;
	jump_if(run, track, state->lasts);
	if (!state->lasts)
		state->lasting = 0;
	else if (--state->lasting_tracks == 0)
		state->lasts = false;
}

static void steer(struct smps_run *run, struct smps_track *track, enum smps_flag flag)
{
	switch (flag) {
	case FLAG_JUMP: jump_if(run, track, true); break;
	case FLAG_LOOP: loop(run, track); break;
	case FLAG_LEAVE_LOOP: leave_loop(run, track); break;
	case FLAG_CALL: call(run, track); break;
	case FLAG_RETURN: go_back(run, track); break;
	case FLAG_REPEAT_WHILE_ASKED: repeat_while_asked(run, track); break;
	case FLAG_SILENCE_AND_STOP:
		smps_silence_fm(run, track);
		smps_end_track(run, track);
		break;
	case FLAG_STOP_AMBIENT: smps_end_ambient(run, track); break;
	case FLAG_END_JINGLE: smps_early_end_jingle(run); break;
	default: smps_end_track(run, track); break;
	}
}

void smps_start_vibrato(struct smps_run *run, struct smps_track *track)
{
	struct smps_view view = smps_view_of(run, track);
	struct smps_vibrato *vibrato = &track->vibrato;
	vibrato->delay = smps_byte(view, vibrato->settings);
	vibrato->wait = smps_byte(view, vibrato->settings + 1);
	vibrato->step = smps_byte(view, vibrato->settings + 2);
	vibrato->steps_left = smps_byte(view, vibrato->settings + 3) / 2; /* it starts in the middle */
	if (run->version != SMPS_SONIC2 || !track->tied)
		vibrato->offset = 0;
}

/* Takes one of two bytes: the first is for a PSG track. */
static uint8_t take_by_chip(struct smps_run *run, struct smps_track *track)
{
	uint8_t for_psg = smps_take(run, track), for_fm = smps_take(run, track);
	return is_psg(track) ? for_psg : for_fm;
}

static void shape_notes(struct smps_run *run, struct smps_track *track, enum smps_flag flag)
{
	enum { MIDDLE_KEY = 0x40, HIGHEST_REV = 0x10 };
	switch (flag) {
	case FLAG_DETUNE: track->detune = smps_take(run, track); break;
	case FLAG_TRANSPOSE: track->transpose += smps_take(run, track); break;
	case FLAG_SET_KEY: track->transpose = (uint8_t)(smps_take(run, track) - MIDDLE_KEY); break;
	case FLAG_REV:
		track->transpose += run->state->rev_pitch;
		run->state->rev_pitch += track->transpose != HIGHEST_REV;
		break;
	case FLAG_RAW_PITCHES: track->raw_pitches = smps_take(run, track) == 1; break;
	case FLAG_DIVIDER: track->divider = smps_take(run, track); break;
	case FLAG_TIE: track->tied = true; break;
	case FLAG_GATE:
		track->gate =
			(uint8_t)(smps_take(run, track) * (run->version == SMPS_SONIC3 ? track->divider : 1));
		track->gate_left = track->gate;
		break;
	case FLAG_VIBRATO:
		track->vibrato.kind = VIBRATO_ON;
		track->vibrato.settings = track->at;
		track->at += 4;
		if (run->version != SMPS_SONIC3)
			smps_start_vibrato(run, track);
		break;
	case FLAG_VIBRATO_ON: track->vibrato.kind = VIBRATO_ON; break;
	case FLAG_VIBRATO_OFF: track->vibrato.kind &= (uint8_t)~VIBRATO_ON; break;
	case FLAG_PITCH_ENVELOPE: track->vibrato.kind = smps_take(run, track); break;
	default: track->vibrato.kind = take_by_chip(run, track); break;
	}
}

static void pan(struct smps_run *run, struct smps_track *track, uint8_t value)
{
	/* QUIRK(pan-lost-under-effect): Sonic 2 forgets a change that comes while an effect has the channel.
	 */
	if (run->version != SMPS_SONIC3 &&
	    (is_psg(track) || (run->version == SMPS_SONIC2 && track->displaced)))
		return;
	uint8_t lfo_bits = run->version == SMPS_SONIC3 ? 0x3F : 0x37;
	track->pan = (track->pan & lfo_bits) | value;
	if (!track->displaced)
		smps_put_fm(run, track, YM_PAN, track->pan);
}

static void choose_voice(struct smps_run *run, struct smps_track *track)
{
	track->voice = smps_take(run, track);
	if (run->version == SMPS_SONIC3) {
		if (track->voice >= SMPS_VOICE_OF_ANOTHER_SONG)
			track->voice_song = smps_take(run, track);
		if (is_psg(track))
			return;
		smps_put_operators(run, track, YM_RELEASE, 0xFF);
	} else if (track->displaced) {
		return;
	}
	smps_note_voice(run, track);
	smps_send_voice(run, track);
}

/* The byte is a loudness, from 0 to 127. */
static void set_volume(struct smps_run *run, struct smps_track *track, uint8_t value)
{
	track->attenuation = is_psg(track) ? ~(value >> 3) & PSG_SILENT : ~value & YM_SILENT;
	smps_send_levels(run, track);
}

static void change_fm_volume(struct smps_run *run, struct smps_track *track, uint8_t change)
{
	if (run->version == SMPS_SONIC3 && is_psg(track))
		return;
	int sum = (int8_t)track->attenuation + (int8_t)change;
	track->attenuation = (uint8_t)sum;
	if (run->version == SMPS_SONIC3 && track->attenuation > YM_SILENT)
		track->attenuation = sum < 0 ? 0 : YM_SILENT;
	smps_send_levels(run, track);
}

static void change_psg_volume(struct smps_run *run, struct smps_track *track, uint8_t change)
{
	if (run->version == SMPS_SONIC3 && !is_psg(track))
		return;
	track->attenuation += change;
	if (run->version != SMPS_SONIC3)
		return;
	track->envelope_at--;
	if (track->attenuation > PSG_SILENT)
		track->attenuation = PSG_SILENT;
}

static void turn_to_noise(struct smps_run *run, struct smps_track *track, uint8_t noise)
{
	if (run->version != SMPS_SONIC3) {
		track->channel = CHANNEL_NOISE;
		track->noise = noise;
		if (!track->displaced)
			smps_put_psg(run, track, noise);
	} else if (!(track->channel & CHANNEL_FM4)) {
		/* QUIRK(noise-ignores-effect): Sonic 3 does this even while an effect has the channel. */
		track->noise = noise;
		track->on_noise = noise != 0;
		smps_put_psg(run, track, CHANNEL_PSG3 | PSG_VOLUME | PSG_SILENT);
		smps_put_psg(run, track, noise ? noise : PSG_MUTE_NOISE);
	}
}

static void shape_sound(struct smps_run *run, struct smps_track *track, enum smps_flag flag)
{
	uint8_t value;
	switch (flag) {
	case FLAG_PAN: pan(run, track, smps_take(run, track)); break;
	case FLAG_VOICE: choose_voice(run, track); break;
	case FLAG_SET_VOLUME: set_volume(run, track, smps_take(run, track)); break;
	case FLAG_FM_VOLUME: change_fm_volume(run, track, smps_take(run, track)); break;
	case FLAG_FM_VOLUME_OF_TWO: change_fm_volume(run, track, take_by_chip(run, track)); break;
	case FLAG_PSG_VOLUME: change_psg_volume(run, track, smps_take(run, track)); break;
	case FLAG_PSG_ENVELOPE:
		value = smps_take(run, track);
		if (run->version != SMPS_SONIC3 || is_psg(track))
			track->voice = value;
		break;
	case FLAG_FM_ENVELOPE:
		track->fm_envelope = smps_take(run, track);
		track->fm_envelope_operators = smps_take(run, track);
		break;
	case FLAG_NOISE: turn_to_noise(run, track, smps_take(run, track)); break;
	case FLAG_SSG:
		track->fm_envelope = USES_SSG;
		track->ssg = track->at;
		track->at += 4;
		smps_send_ssg(run, track);
		break;
	case FLAG_RELEASE_FM1:
		smps_put(run, track, SMPS_YM_LOW, YM_RELEASE + 8, 0x0F);
		smps_put(run, track, SMPS_YM_LOW, YM_RELEASE + 12, 0x0F);
		break;
	case FLAG_WRITE:
		value = smps_take(run, track);
		smps_put(run, track, SMPS_YM_LOW, value, smps_take(run, track));
		break;
	case FLAG_SAMPLE: smps_play_drum(run, track, smps_take(run, track) | REST); break;
	default:
		if (track->channel == CHANNEL_FM3)
			smps_fault(run, track,
			           "it asks for FM 3's special mode, in which the driver overwrites itself");
		track->at += 4;
		break;
	}
}

static void halt(struct smps_run *run, bool halted)
{
	run->state->halted = halted;
	for (unsigned place = 0; place < SMPS_SONG_PLACES; place++) {
		struct smps_track *track = &run->state->track[place];
		if (place == SMPS_AT_FM6)
			continue;
		track->playing = !halted;
		if (halted && !is_psg(track))
			smps_put(run, track, SMPS_YM_LOW, YM_KEY, track->channel);
	}
	if (halted)
		smps_mute_all_psg(run);
}

static void direct_driver(struct smps_run *run, struct smps_track *track, enum smps_flag flag)
{
	struct smps *state = run->state;
	uint8_t value = flag == FLAG_END_PUSH || flag == FLAG_END_REV ? 0 : smps_take(run, track);
	switch (flag) {
	case FLAG_TEMPO:
		state->music.tempo = value;
		if (run->version == SMPS_SONIC1)
			state->music.tempo_count = value;
		break;
	case FLAG_ALL_DIVIDERS:
		for (unsigned place = 0; place < SMPS_SONG_PLACES; place++)
			state->track[place].divider = value;
		break;
	case FLAG_SIGNAL: state->signal = value; break;
	case FLAG_END_PUSH: state->music.pushing = false; break;
	case FLAG_END_REV: state->rev_pitch = 0; break;
	default: halt(run, value != 0); break;
	}
}

enum smps_flag smps_extended_flag(uint8_t byte)
{
	/* The two gaps start another sound and copy memory. Both derail the original. */
	static const uint8_t extended[] = { FLAG_TEMPO,        FLAG_UNKNOWN, FLAG_HALT,        FLAG_UNKNOWN,
		                            FLAG_ALL_DIVIDERS, FLAG_SSG,     FLAG_FM_ENVELOPE, FLAG_END_REV };
	return byte < COUNT_OF(extended) ? extended[byte] : FLAG_UNKNOWN;
}

static enum smps_flag flag_of(struct smps_run *run, struct smps_track *track, uint8_t byte)
{
	enum smps_flag flag = run->bank->dialect->flags[byte - FIRST_FLAG];
	return flag == FLAG_EXTENDED ? smps_extended_flag(smps_take(run, track)) : flag;
}

/* Whether the track goes on. */
static bool run_flag(struct smps_run *run, struct smps_track *track, enum smps_flag flag)
{
	if (flag >= FLAG_TEMPO)
		direct_driver(run, track, flag);
	else if (flag >= FLAG_PAN)
		shape_sound(run, track, flag);
	else if (flag >= FLAG_DETUNE)
		shape_notes(run, track, flag);
	else if (flag >= FLAG_JUMP)
		steer(run, track, flag);
	else if (flag == FLAG_SKIP_BYTE)
		track->at++;
	else if (flag == FLAG_UNKNOWN)
		smps_fault(run, track, "it has a coordination flag that the driver cannot play");
	return (track->playing || run->state->halted) && flag != FLAG_END_JINGLE;
}

bool smps_next_note(struct smps_run *run, struct smps_track *track, uint8_t *byte)
{
	uint32_t start = track->at;
	for (unsigned flags = 0; flags < MAX_FLAGS_IN_A_ROW; flags++) {
		if (!smps_holds_song(smps_view_of(run, track), track->at)) {
			smps_fault(run, track, "it runs outside the ROM");
			return false;
		}
		*byte = smps_take(run, track);
		if (*byte < FIRST_FLAG)
			return true;
		enum smps_flag flag = flag_of(run, track, *byte);
		bool goes_on = run_flag(run, track, flag);
		if (flag == FLAG_STOP || flag == FLAG_SILENCE_AND_STOP) {
			track->at = start; /* where Sonic 3's jingle will wake it, to stop once more */
			return false;
		}
		if (!goes_on)
			return false;
	}
	smps_fault(run, track, "it never yields: it goes round without reaching a note");
	return false;
}

void smps_time_note(struct smps_run *run, struct smps_track *track, uint8_t byte)
{
	if (byte >= REST && smps_byte(smps_view_of(run, track), track->at) < REST)
		byte = smps_take(run, track);
	/* QUIRK(duration-wraps): only the low byte of the product counts, and 0 lasts 256 ticks. */
	if (byte < REST)
		track->duration = (uint8_t)(byte * track->divider);
	track->ticks_left = track->duration;
}
