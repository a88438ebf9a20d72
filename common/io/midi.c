#include "io/midi.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/fixed.h"

enum { META = 0xFF, META_END = 0x2F, META_TEMPO = 0x51, LONGEST_TEXT = 127 };
enum { CC_VALUE = 6, CC_PARAMETER = 100, CC_PARAMETER_PAGE = 101 };

static void add(struct midi_track *t, struct midi_event event)
{
	struct midi_event *grown = array_make_room(t->events, t->count, &t->room, sizeof *grown);
	t->out_of_memory |= !grown;
	if (!grown)
		return;
	t->events = grown;
	event.order = t->count;
	t->events[t->count++] = event;
}

void midi_add_message(struct midi_track *t, uint32_t tick, unsigned status, int first, int second)
{
	add(t, (struct midi_event){ .tick = tick,
	                            .len = status == MIDI_PROGRAM ? 2 : 3,
	                            .bytes = { (uint8_t)(status | t->channel),
	                                       (uint8_t)clamp32(first, 0, INT8_MAX),
	                                       (uint8_t)clamp32(second, 0, INT8_MAX) } });
}

void midi_add_parameter(struct midi_track *t, uint32_t tick, int parameter, int value)
{
	midi_add_message(t, tick, MIDI_CONTROL, CC_PARAMETER_PAGE, 0);
	midi_add_message(t, tick, MIDI_CONTROL, CC_PARAMETER, parameter);
	midi_add_message(t, tick, MIDI_CONTROL, CC_VALUE, value);
}

void midi_add_text(struct midi_track *t, uint32_t tick, uint8_t kind, const char *text)
{
	add(t, (struct midi_event){ .tick = tick,
	                            .len = 3,
	                            .bytes = { META, kind, (uint8_t)strnlen(text, LONGEST_TEXT) },
	                            .text = text });
}

void midi_add_tempo(struct midi_track *t, uint32_t tick, uint32_t micros)
{
	add(t, (struct midi_event){ .tick = tick,
	                            .len = 6,
	                            .bytes = { META, META_TEMPO, 3, (uint8_t)(micros >> 16),
	                                       (uint8_t)(micros >> 8), (uint8_t)micros } });
}

static int in_time(const void *left, const void *right)
{
	const struct midi_event *a = left, *b = right;
	return (a->tick != b->tick ? a->tick < b->tick : a->order < b->order) ? -1 : 1;
}

static void put_big(FILE *out, uint32_t value, int bytes)
{
	while (bytes--)
		putc((int)(value >> 8 * bytes & 0xFF), out);
}

/* Returns the bytes that it takes. With no `out` it only counts them. */
static uint32_t put_events(FILE *out, const struct midi_track *t)
{
	uint32_t size = 0, tick = 0;
	for (const struct midi_event *e = t->events; e < t->events + t->count; tick = e++->tick) {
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

bool midi_put_track(FILE *out, struct midi_track *t, struct error *err)
{
	midi_add_text(t, t->end, META_END, "");
	if (!t->out_of_memory) {
		qsort(t->events, t->count, sizeof *t->events, in_time);
		fputs("MTrk", out);
		put_big(out, put_events(NULL, t), 4);
		put_events(out, t);
	}
	free(t->events);
	return !t->out_of_memory || error_set(err, "out of memory");
}

void midi_put_header(FILE *out, unsigned tracks, unsigned ticks_per_beat)
{
	fputs("MThd", out);
	put_big(out, 6, 4);
	put_big(out, 1, 2);
	put_big(out, tracks, 2);
	put_big(out, ticks_per_beat, 2);
}
