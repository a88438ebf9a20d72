/* A type 1 file: a track for tempo and loop markers, then one for each of the song's, on its own channel. */
#include "io/midi.h"
#include "base/fixed.h"
#include "gba/sound/convert.h"
#include "gba/sound/driver.h"
#include "gba/sound/instrument.h"
#include "gba/sound/timing.h"

/* What MIDI has no message for goes to the controllers that mid2agb, the driver's own converter, reads. */
enum { CC_LFO_SPEED = 21, CC_LFO_TARGET = 22, CC_LFO_DELAY = 26, CC_PRIORITY = 33 };

enum { LONGEST_SONG = 1 << 24 };

struct track {
	struct midi_track midi;
	uint8_t key, velocity, lfo_target, lfo_depth;
	uint32_t sounding[MP2K_KEYS]; /* 1 + the index of each key's last note-off */
};

static void add_tempo(struct track *t, uint32_t tick, unsigned beats_a_minute)
{
	/* The driver counts 60 frames as a second, but they last a little longer. */
	double slowness = 60.0 * GBA_FRAME_CYCLES / (1 << GBA_CLOCK_BITS);
	midi_add_tempo(&t->midi, tick,
	               (uint32_t)(60e6 * slowness / (beats_a_minute > 4 ? beats_a_minute : 4)));
}

static void end_note_by(struct track *t, unsigned key, uint32_t tick)
{
	uint32_t index = t->sounding[key];
	if (index && !t->midi.out_of_memory && t->midi.events[index - 1].tick > tick)
		t->midi.events[index - 1].tick = tick;
}

/* A MIDI channel can't sound one key twice, so a note ends any before it on its key. */
static void add_note(struct track *t, uint32_t tick, unsigned ticks)
{
	end_note_by(t, t->key, tick);
	midi_add_message(&t->midi, tick, MIDI_NOTE_ON, t->key, max32(t->velocity, 1));
	midi_add_message(&t->midi, ticks && tick + ticks < t->midi.end ? tick + ticks : t->midi.end,
	                 MIDI_NOTE_OFF, t->key, 0);
	t->sounding[t->key] = t->midi.count;
}

static void add_setting(struct track *t, uint32_t tick, unsigned code, uint8_t value)
{
	static const uint8_t controller[MP2K_CODE_NOTE] = {
		[MP2K_CODE_VOLUME] = MIDI_CC_VOLUME,    [MP2K_CODE_PAN] = MIDI_CC_PAN,
		[MP2K_CODE_LFO_SPEED] = CC_LFO_SPEED,   [MP2K_CODE_LFO_DELAY] = CC_LFO_DELAY,
		[MP2K_CODE_LFO_TARGET] = CC_LFO_TARGET, [MP2K_CODE_PRIORITY] = CC_PRIORITY,
	};
	if (controller[code])
		midi_add_message(&t->midi, tick, MIDI_CONTROL, controller[code], value);
	switch (code) {
	case MP2K_CODE_VOICE: midi_add_message(&t->midi, tick, MIDI_PROGRAM, value, 0); break;
	case MP2K_CODE_BEND: midi_add_message(&t->midi, tick, MIDI_BEND, 0, value); break;
	case MP2K_CODE_BEND_RANGE:
		midi_add_parameter(&t->midi, tick, MIDI_PARAMETER_BEND_RANGE, value);
		break;
	case MP2K_CODE_TUNE: midi_add_parameter(&t->midi, tick, MIDI_PARAMETER_FINE_TUNE, value); break;
	case MP2K_CODE_TRANSPOSE:
		if (value || tick)
			midi_add_parameter(&t->midi, tick, MIDI_PARAMETER_COARSE_TUNE,
			                   MP2K_CENTRE + (int8_t)value);
		break;
	case MP2K_CODE_LFO_DEPTH:
	case MP2K_CODE_LFO_TARGET:
		*(code == MP2K_CODE_LFO_DEPTH ? &t->lfo_depth : &t->lfo_target) = value;
		midi_add_message(&t->midi, tick, MIDI_CONTROL, MIDI_CC_VIBRATO,
		                 t->lfo_target == MP2K_LFO_PITCH ? t->lfo_depth : 0);
		break;
	default: break;
	}
}

static void hear_command(void *track, uint32_t tick, const struct mp2k_command *c)
{
	struct track *t = track;
	if (c->code >= MP2K_CODE_RELEASE && c->arg_count > 0)
		t->key = c->arg[0];
	if (c->code == MP2K_CODE_NOTE && c->arg_count > 1)
		t->velocity = c->arg[1];

	if (c->code == MP2K_CODE_NOTE)
		add_note(t, tick, c->ticks + c->arg[2]);
	else if (c->code == MP2K_CODE_RELEASE)
		end_note_by(t, t->key, tick);
	else
		add_setting(t, tick, c->code, c->arg[0]);
	for (unsigned key = 0; key < MP2K_KEYS && c->code == MP2K_CODE_END; key++)
		end_note_by(t, key, tick);
}

static void hear_tempo(void *track, uint32_t tick, const struct mp2k_command *c)
{
	if (c->code == MP2K_CODE_TEMPO)
		add_tempo(track, tick, 2u * c->arg[0]);
}

bool mp2k_write_midi(FILE *out, const struct rom *rom, const struct mp2k_song *song, unsigned tracks,
                     const char *title, struct error *err)
{
	struct mp2k_track_timing timing = mp2k_time_song(rom, song);
	uint32_t end = timing.loop_ticks ? timing.loop_start + timing.loop_ticks : timing.end;
	struct track conductor = { .midi.end = end < LONGEST_SONG ? end : LONGEST_SONG };
	tracks &= (1u << song->track_count) - 1;

	midi_put_header(out, 1 + (unsigned)__builtin_popcount(tracks), MP2K_TICKS_PER_BEAT);
	midi_add_text(&conductor.midi, 0, MIDI_META_NAME, title);
	add_tempo(&conductor, 0, MP2K_TEMPO_PER_TICK);
	if (timing.loop_ticks && end == conductor.midi.end) {
		midi_add_text(&conductor.midi, timing.loop_start, MIDI_META_MARKER, "loopStart");
		midi_add_text(&conductor.midi, end, MIDI_META_MARKER, "loopEnd");
	}
	for (unsigned i = 0; i < song->track_count; i++)
		mp2k_walk_ticks(rom, song->track[i], conductor.midi.end, hear_tempo, &conductor);
	bool ok = midi_put_track(out, &conductor.midi, err);

	for (unsigned i = 0; ok && i < song->track_count; i++) {
		if (!(tracks >> i & 1))
			continue;
		struct track t = { .midi = { .end = conductor.midi.end, .channel = (uint8_t)i } };
		mp2k_walk_ticks(rom, song->track[i], t.midi.end, hear_command, &t);
		ok = midi_put_track(out, &t.midi, err);
	}
	return ok;
}
