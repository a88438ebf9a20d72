/* One tick of a track: its commands, then its vibrato. */
#include "gba/rom.h"
#include "gba/sound/internal.h"

void mp2k_prepare_track(struct mp2k_track *track)
{
	*track = (struct mp2k_track){
		.cursor.at = track->cursor.at,
		.alive = true,
		.voice.type = 1 + PSG_SQUARE_1,
		.bend_range = 2,
		.lfo.speed = 22,
		.outer.volume = MP2K_FULL_LEVEL,
	};
}

static void set_lfo_value(struct mp2k_track *track, int8_t value)
{
	track->lfo.value = value;
	if (track->lfo.target == MP2K_LFO_PITCH)
		track->pitch_stale = true;
	else
		track->volume_stale = true;
}

void mp2k_centre_lfo(struct mp2k_track *track)
{
	track->lfo.phase = 0;
	set_lfo_value(track, 0);
}

static void swing_lfo(struct mp2k_track *track)
{
	if (!track->lfo.speed || !track->lfo.depth)
		return;
	if (track->lfo.wait) {
		track->lfo.wait--;
		return;
	}
	/* QUIRK(lfo-carry): on the falling slope the phase is used before it is cut to a byte. */
	int phase = track->lfo.phase + track->lfo.speed;
	track->lfo.phase = (uint8_t)phase;
	bool falling = track->lfo.phase >= 64 && track->lfo.phase < 192;
	int8_t value = (int8_t)((falling ? 128 - phase : (int8_t)phase) * track->lfo.depth >> 6);
	if (value != track->lfo.value)
		set_lfo_value(track, value);
}

static void extend(struct mp2k_track *track, const struct mp2k_command *command)
{
	uint8_t value = command->arg[1];
	struct mp2k_voice *voice = &track->voice;
	switch (command->arg[0]) {
	case MP2K_SET_SOURCE: voice->source = command->target + ROM_BASE; break;
	case MP2K_SET_TYPE: voice->type = value; break;
	case MP2K_SET_ATTACK: voice->envelope.attack = value; break;
	case MP2K_SET_DECAY: voice->envelope.decay = value; break;
	case MP2K_SET_SUSTAIN: voice->envelope.sustain = value; break;
	case MP2K_SET_RELEASE: voice->envelope.release = value; break;
	case MP2K_SET_ECHO_VOLUME: track->echo_volume = value; break;
	case MP2K_SET_ECHO_LENGTH: track->echo_length = value; break;
	case MP2K_SET_LENGTH: voice->length = value; break;
	default: voice->pan_or_sweep = value; break;
	}
}

static void set_control(struct mp2k_track *track, unsigned code, uint8_t value)
{
	int8_t centred = (int8_t)(value - MP2K_CENTRE);
	switch (code) {
	case MP2K_CODE_PRIORITY: track->priority = value; return;
	case MP2K_CODE_LFO_DELAY: track->lfo.delay = value; return;
	case MP2K_CODE_LFO_SPEED:
	case MP2K_CODE_LFO_DEPTH:
		*(code == MP2K_CODE_LFO_SPEED ? &track->lfo.speed : &track->lfo.depth) = value;
		if (!value)
			mp2k_centre_lfo(track);
		return;
	case MP2K_CODE_LFO_TARGET:
		if (track->lfo.target != value)
			track->volume_stale = track->pitch_stale = true;
		track->lfo.target = value;
		return;
	case MP2K_CODE_VOLUME: track->volume = value; break;
	case MP2K_CODE_PAN: track->pan = centred; break;
	case MP2K_CODE_TRANSPOSE: track->transpose = (int8_t)value; break;
	case MP2K_CODE_BEND: track->bend = centred; break;
	case MP2K_CODE_BEND_RANGE: track->bend_range = value; break;
	default: track->tune = centred; break;
	}
	if (code == MP2K_CODE_VOLUME || code == MP2K_CODE_PAN)
		track->volume_stale = true;
	else
		track->pitch_stale = true;
}

static void choose_voice(struct mp2k *d, const struct rom *rom, unsigned owner, uint8_t program)
{
	struct mp2k_track *track = mp2k_track_of(d, owner);
	uint32_t at = d->player[owner / MP2K_TRACKS].voices + program * (uint32_t)MP2K_VOICE_SIZE;
	track->program = program;
	if (!mp2k_read_voice(rom, at, &track->voice)) {
		track->voice = (struct mp2k_voice){ 0 };
		mp2k_complain(d, MP2K_FAULT_VOICE, owner);
	}
}

static void end_track(struct mp2k *d, unsigned owner, enum mp2k_fault fault)
{
	if (fault != MP2K_SOUND)
		mp2k_complain(d, fault, owner);
	mp2k_release_track(d, owner);
	mp2k_track_of(d, owner)->alive = false;
}

static void obey(struct mp2k *d, const struct rom *rom, unsigned owner, const struct mp2k_command *command)
{
	struct mp2k_track *track = mp2k_track_of(d, owner);
	const uint8_t *arg = command->arg;

	if (command->arg_count && (command->code == MP2K_CODE_NOTE || command->code == MP2K_CODE_RELEASE))
		track->key = arg[0];
	switch (command->code) {
	case MP2K_CODE_WAIT: track->wait = command->ticks; break;
	case MP2K_CODE_NOTE:
		if (command->arg_count > 1)
			track->velocity = arg[1];
		mp2k_play_note(d, rom, owner, command->ticks + arg[2]);
		break;
	case MP2K_CODE_RELEASE: mp2k_release_key(d, owner); break;
	case MP2K_CODE_END: end_track(d, owner, track->cursor.fault); break;
	case MP2K_CODE_TEMPO: mp2k_set_tempo(&d->player[owner / MP2K_TRACKS].transport, 2u * arg[0]); break;
	case MP2K_CODE_VOICE: choose_voice(d, rom, owner, arg[0]); break;
	case MP2K_CODE_PORT: mp2k_write(d, arg[0], arg[1]); break;
	case MP2K_CODE_EXTENDED: extend(track, command); break;
	default: set_control(track, command->code, arg[0]); break;
	}
}

void mp2k_tick_track(struct mp2k *d, const struct rom *rom, unsigned owner)
{
	struct mp2k_track *track = mp2k_track_of(d, owner);

	mp2k_age_notes(d, owner);
	if (track->fresh)
		mp2k_prepare_track(track);
	for (unsigned count = 0; !track->wait; count++) {
		struct mp2k_command command;
		mp2k_decode(rom, &track->cursor, &command);
		if (count == MP2K_MAX_COMMANDS_A_TICK)
			end_track(d, owner, MP2K_FAULT_STUCK);
		else if (!mp2k_follow(&track->cursor, &command, d->memory))
			obey(d, rom, owner, &command);
		if (!track->alive)
			return;
	}
	track->wait--;
	swing_lfo(track);
}
