/* Writes type 1 MIDI files. A track's events may be added in any order of time. */
#ifndef IO_MIDI_H
#define IO_MIDI_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum {
	MIDI_NOTE_OFF = 0x80,
	MIDI_NOTE_ON = 0x90,
	MIDI_CONTROL = 0xB0,
	MIDI_PROGRAM = 0xC0,
	MIDI_BEND = 0xE0
};
enum { MIDI_META_NAME = 3, MIDI_META_MARKER = 6 };
enum { MIDI_CC_VIBRATO = 1, MIDI_CC_VOLUME = 7, MIDI_CC_PAN = 10 };
enum { MIDI_PARAMETER_BEND_RANGE, MIDI_PARAMETER_FINE_TUNE, MIDI_PARAMETER_COARSE_TUNE };

struct midi_event {
	uint32_t tick, order;
	uint8_t len, bytes[6];
	const char *text;
};

/* It starts as zeros, but for `end` and `channel`. */
struct midi_track {
	struct midi_event *events;
	uint32_t count, end;
	size_t room;
	bool out_of_memory;
	uint8_t channel;
};

/* Values are clamped to 0 to 127. */
void midi_add_message(struct midi_track *t, uint32_t tick, unsigned status, int first, int second);
void midi_add_parameter(struct midi_track *t, uint32_t tick, int parameter, int value);
/* `text` must last until the track is put. */
void midi_add_text(struct midi_track *t, uint32_t tick, uint8_t kind, const char *text);
/* `micros` is the length of a beat. */
void midi_add_tempo(struct midi_track *t, uint32_t tick, uint32_t micros);

void midi_put_header(FILE *out, unsigned tracks, unsigned ticks_per_beat);
/* Frees the track's events. The caller checks `out`. */
bool midi_put_track(FILE *out, struct midi_track *t, struct error *err);

#endif
