/* The players, and the order of a frame. */
#include "gba/sound/internal.h"

void mp2k_write(struct mp2k *d, unsigned reg, unsigned value)
{
	if (reg >= PSG_REGISTERS)
		return;
	d->registers[reg] = (uint8_t)value;
	if (d->write_count < MP2K_MAX_WRITES)
		d->write[d->write_count++] = (struct mp2k_write){ (uint8_t)reg, (uint8_t)value };
}

void mp2k_complain(struct mp2k *d, enum mp2k_fault fault, unsigned owner)
{
	if (d->trouble.fault == MP2K_SOUND)
		d->trouble = (struct mp2k_trouble){ (uint8_t)fault, (uint8_t)(owner % MP2K_TRACKS),
			                            mp2k_track_of(d, owner)->program };
}

void mp2k_init(struct mp2k *d, const struct mp2k_bank *bank)
{
	*d = (struct mp2k){ .mode = mp2k_decode_mode(bank->mode), .forwards_only = bank->forwards_only };
	for (unsigned i = 0; i < MP2K_PLAYERS; i++) {
		d->player[i].transport.paused = true;
		d->player[i].setup = mp2k_player_setup(bank, i);
	}
	for (unsigned i = 0; i < MP2K_CHANNELS; i++)
		d->channel[i].owner = MP2K_NO_TRACK;
	for (enum psg_channel i = 0; i < PSG_CHANNELS; i++)
		mp2k_silence_tone(d, i);
	d->write_count = 0;
}

static void cut_notes(struct mp2k *d, unsigned player)
{
	for (unsigned i = 0; i < MP2K_TRACKS; i++)
		if (d->player[player].track[i].alive)
			mp2k_cut_track(d, player * MP2K_TRACKS + i);
}

void mp2k_start(struct mp2k *d, const struct mp2k_bank *bank, unsigned player, unsigned number)
{
	struct mp2k_player *p = &d->player[player];
	struct mp2k_song song;
	struct error ignored;

	mp2k_read_song(bank, number, &song, &ignored);
	if (p->setup.guards_priority && !mp2k_transport_yields(&p->transport, song.priority))
		return;
	cut_notes(d, player);
	mp2k_transport_start(&p->transport, song.header, song.priority, song.track_count > 0);
	p->voices = song.voices;
	p->song = (uint16_t)number;
	for (unsigned i = 0; i < MP2K_TRACKS; i++) {
		bool used = i < song.track_count && i < p->setup.track_count;
		p->track[i] = (struct mp2k_track){ .cursor.at = song.track[i], .alive = used, .fresh = used };
	}
	if (song.reverb & MP2K_SETS_REVERB)
		d->mode.reverb = song.reverb - MP2K_SETS_REVERB;
}

static void adjust_track(struct mp2k_track *track, enum mp2k_op op, uint16_t value)
{
	if (op == MP2K_PITCH) {
		track->outer.pitch = (int16_t)value;
		track->pitch_stale = true;
		return;
	}
	if (op == MP2K_VOLUME)
		track->outer.volume = (uint8_t)(value / 4);
	else
		track->outer.pan = (int8_t)value;
	track->volume_stale = true;
}

void mp2k_request(struct mp2k *d, unsigned player, enum mp2k_op op, unsigned tracks, uint16_t value)
{
	struct mp2k_player *p = &d->player[player];
	mp2k_transport_obey(&p->transport, op, value);
	if (op == MP2K_STOP)
		cut_notes(d, player);
	for (unsigned i = 0; i < MP2K_TRACKS; i++) {
		if (op == MP2K_PREPARE && p->track[i].fresh)
			mp2k_prepare_track(&p->track[i]);
		else if (op >= MP2K_VOLUME && i < tracks)
			adjust_track(&p->track[i], op, value);
	}
}

static void fade(struct mp2k *d, unsigned player)
{
	struct mp2k_player *p = &d->player[player];
	switch (mp2k_transport_fade(&p->transport)) {
	case MP2K_FADE_WAITS: break;
	case MP2K_FADE_MOVED:
		for (unsigned i = 0; i < MP2K_TRACKS; i++)
			adjust_track(&p->track[i], MP2K_VOLUME, (uint16_t)(4 * p->transport.fade_level));
		break;
	case MP2K_FADE_ENDED:
		cut_notes(d, player);
		for (unsigned i = 0; i < MP2K_TRACKS; i++)
			p->track[i].alive = p->track[i].fresh = false;
		break;
	}
}

/* Original: MPlayMain. */
static void run_player(struct mp2k *d, const struct rom *rom, unsigned player)
{
	struct mp2k_player *p = &d->player[player];
	struct mp2k_transport *t = &p->transport;

	if (!t->paused && t->fade_period)
		fade(d, player);
	if (t->paused)
		return;
	bool any = false;
	for (bool due = mp2k_first_tick(t); due; due = mp2k_next_tick(t, any)) {
		any = false;
		for (unsigned i = 0; i < MP2K_TRACKS; i++) {
			if (p->track[i].alive) {
				any = true;
				mp2k_tick_track(d, rom, player * MP2K_TRACKS + i);
			}
		}
	}
	mp2k_refresh_notes(d, player);
}

void mp2k_frame(struct mp2k *d, const struct rom *rom)
{
	for (unsigned i = 0; i < MP2K_PLAYERS; i++)
		run_player(d, rom, i);
	mp2k_run_tones(d, rom);
	mp2k_run_samples(d);
}

bool mp2k_is_silent(const struct mp2k *d)
{
	for (unsigned i = 0; i < MP2K_CHANNELS; i++)
		if (d->channel[i].phase != MP2K_OFF)
			return false;
	return true;
}
