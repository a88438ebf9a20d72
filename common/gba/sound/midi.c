/* A type 1 file: a track for tempo and loop markers, then one for each of the song's, on its own channel. */
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "gba/sound/convert.h"
#include "gba/sound/driver.h"
#include "gba/sound/instrument.h"
#include "gba/sound/timing.h"

enum { NOTE_OFF = 0x80, NOTE_ON = 0x90, CONTROL = 0xB0, PROGRAM = 0xC0, BEND = 0xE0, META = 0xFF };
enum { META_NAME = 3, META_MARKER = 6, META_END = 0x2F, META_TEMPO = 0x51 };
enum {
	CC_VIBRATO = 1,
	CC_VALUE = 6,
	CC_VOLUME = 7,
	CC_PAN = 10,
	CC_PARAMETER = 100,
	CC_PARAMETER_PAGE = 101
};
enum { PARAMETER_BEND_RANGE, PARAMETER_FINE_TUNE, PARAMETER_COARSE_TUNE };
/* What MIDI has no message for goes to the controllers that mid2agb, the driver's own converter, reads. */
enum { CC_LFO_SPEED = 21, CC_LFO_TARGET = 22, CC_LFO_DELAY = 26, CC_PRIORITY = 33 };

enum { LONGEST_SONG = 1 << 24, LONGEST_TEXT = 127 };

struct event {
	uint32_t tick, order;
	uint8_t len, bytes[6];
	const char *text;
};

struct track {
	struct event *events;
	uint32_t count, room, end;
	bool out_of_memory;
	uint8_t channel, key, velocity, lfo_target, lfo_depth;
	uint32_t sounding[MP2K_KEYS]; /* 1 + the index of each key's last note-off */
};

static void add(struct track *t, struct event event)
{
	if (t->count == t->room) {
		struct event *grown = realloc(t->events, (2 * t->room + 256) * sizeof *grown);
		t->out_of_memory |= !grown;
		if (!grown)
			return;
		t->events = grown;
		t->room = 2 * t->room + 256;
	}
	event.order = t->count;
	t->events[t->count++] = event;
}

static void add_message(struct track *t, uint32_t tick, unsigned status, int first, int second)
{
	add(t,
	    (struct event){ .tick = tick,
	                    .len = status == PROGRAM ? 2 : 3,
	                    .bytes = { (uint8_t)(status | t->channel), (uint8_t)clamp32(first, 0, INT8_MAX),
	                               (uint8_t)clamp32(second, 0, INT8_MAX) } });
}

static void add_parameter(struct track *t, uint32_t tick, int parameter, int value)
{
	add_message(t, tick, CONTROL, CC_PARAMETER_PAGE, 0);
	add_message(t, tick, CONTROL, CC_PARAMETER, parameter);
	add_message(t, tick, CONTROL, CC_VALUE, value);
}

static void add_text(struct track *t, uint32_t tick, uint8_t kind, const char *text)
{
	add(t, (struct event){ .tick = tick,
	                       .len = 3,
	                       .bytes = { META, kind, (uint8_t)strnlen(text, LONGEST_TEXT) },
	                       .text = text });
}

static void add_tempo(struct track *t, uint32_t tick, unsigned beats_a_minute)
{
	/* The driver counts 60 frames as a second, but they last a little longer. */
	double slowness = 60.0 * GBA_FRAME_CYCLES / (1 << GBA_CLOCK_BITS);
	uint32_t micros = (uint32_t)(60e6 * slowness / (beats_a_minute > 4 ? beats_a_minute : 4));
	add(t, (struct event){ .tick = tick,
	                       .len = 6,
	                       .bytes = { META, META_TEMPO, 3, (uint8_t)(micros >> 16),
	                                  (uint8_t)(micros >> 8), (uint8_t)micros } });
}

static void end_note_by(struct track *t, unsigned key, uint32_t tick)
{
	uint32_t index = t->sounding[key];
	if (index && !t->out_of_memory && t->events[index - 1].tick > tick)
		t->events[index - 1].tick = tick;
}

/* A MIDI channel can't sound one key twice, so a note ends any before it on its key. */
static void add_note(struct track *t, uint32_t tick, unsigned ticks)
{
	end_note_by(t, t->key, tick);
	add_message(t, tick, NOTE_ON, t->key, max32(t->velocity, 1));
	add_message(t, ticks && tick + ticks < t->end ? tick + ticks : t->end, NOTE_OFF, t->key, 0);
	t->sounding[t->key] = t->count;
}

static void add_setting(struct track *t, uint32_t tick, unsigned code, uint8_t value)
{
	static const uint8_t controller[MP2K_CODE_NOTE] = {
		[MP2K_CODE_VOLUME] = CC_VOLUME,         [MP2K_CODE_PAN] = CC_PAN,
		[MP2K_CODE_LFO_SPEED] = CC_LFO_SPEED,   [MP2K_CODE_LFO_DELAY] = CC_LFO_DELAY,
		[MP2K_CODE_LFO_TARGET] = CC_LFO_TARGET, [MP2K_CODE_PRIORITY] = CC_PRIORITY,
	};
	if (controller[code])
		add_message(t, tick, CONTROL, controller[code], value);
	switch (code) {
	case MP2K_CODE_VOICE: add_message(t, tick, PROGRAM, value, 0); break;
	case MP2K_CODE_BEND: add_message(t, tick, BEND, 0, value); break;
	case MP2K_CODE_BEND_RANGE: add_parameter(t, tick, PARAMETER_BEND_RANGE, value); break;
	case MP2K_CODE_TUNE: add_parameter(t, tick, PARAMETER_FINE_TUNE, value); break;
	case MP2K_CODE_TRANSPOSE:
		if (value || tick)
			add_parameter(t, tick, PARAMETER_COARSE_TUNE, MP2K_CENTRE + (int8_t)value);
		break;
	case MP2K_CODE_LFO_DEPTH:
	case MP2K_CODE_LFO_TARGET:
		*(code == MP2K_CODE_LFO_DEPTH ? &t->lfo_depth : &t->lfo_target) = value;
		add_message(t, tick, CONTROL, CC_VIBRATO, t->lfo_target == MP2K_LFO_PITCH ? t->lfo_depth : 0);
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

static int in_time(const void *left, const void *right)
{
	const struct event *a = left, *b = right;
	return (a->tick != b->tick ? a->tick < b->tick : a->order < b->order) ? -1 : 1;
}

static void put_big(FILE *out, uint32_t value, int bytes)
{
	while (bytes--)
		putc((int)(value >> 8 * bytes & 0xFF), out);
}

/* Returns the bytes that it takes. With no `out` it only counts them. */
static uint32_t put_events(FILE *out, const struct track *t)
{
	uint32_t size = 0, tick = 0;
	for (const struct event *e = t->events; e < t->events + t->count; tick = e++->tick) {
		uint32_t delay = e->tick - tick, text_len = e->text ? e->bytes[2] : 0;
		int groups = 1;
		while (delay >> 7 * groups)
			groups++;
		size += (uint32_t)groups + e->len + text_len;
		if (!out)
			continue;
		while (groups--)
			putc((int)(delay >> 7 * groups & 0x7F) | (groups ? 0x80 : 0), out);
		fwrite(e->bytes, 1, e->len, out);
		fwrite(e->text ? e->text : "", 1, text_len, out);
	}
	return size;
}

static bool put_track(FILE *out, struct track *t, struct error *err)
{
	add_text(t, t->end, META_END, "");
	if (!t->out_of_memory) {
		qsort(t->events, t->count, sizeof *t->events, in_time);
		fputs("MTrk", out);
		put_big(out, put_events(NULL, t), 4);
		put_events(out, t);
	}
	free(t->events);
	return !t->out_of_memory || error_set(err, "out of memory");
}

bool mp2k_write_midi(FILE *out, const struct rom *rom, const struct mp2k_song *song, unsigned tracks,
                     const char *title, struct error *err)
{
	struct mp2k_track_timing timing = mp2k_time_song(rom, song);
	uint32_t end = timing.loop_ticks ? timing.loop_start + timing.loop_ticks : timing.end;
	struct track conductor = { .end = end < LONGEST_SONG ? end : LONGEST_SONG };
	tracks &= (1u << song->track_count) - 1;

	fputs("MThd", out);
	put_big(out, 6, 4);
	put_big(out, 1, 2);
	put_big(out, 1 + (uint32_t)__builtin_popcount(tracks), 2);
	put_big(out, MP2K_TICKS_PER_BEAT, 2);
	add_text(&conductor, 0, META_NAME, title);
	add_tempo(&conductor, 0, MP2K_TEMPO_PER_TICK);
	if (timing.loop_ticks && end == conductor.end) {
		add_text(&conductor, timing.loop_start, META_MARKER, "loopStart");
		add_text(&conductor, end, META_MARKER, "loopEnd");
	}
	for (unsigned i = 0; i < song->track_count; i++)
		mp2k_walk_ticks(rom, song->track[i], conductor.end, hear_tempo, &conductor);
	bool ok = put_track(out, &conductor, err);

	for (unsigned i = 0; ok && i < song->track_count; i++) {
		if (!(tracks >> i & 1))
			continue;
		struct track t = { .end = conductor.end, .channel = (uint8_t)i };
		mp2k_walk_ticks(rom, song->track[i], t.end, hear_command, &t);
		ok = put_track(out, &t, err);
	}
	return ok;
}
