/* Reads a standard MIDI file of type 0 or 1 as one list of events in the order of time. */
#ifndef IO_MIDI_READ_H
#define IO_MIDI_READ_H

#include "base/bytes.h"
#include "io/midi.h"

enum { MIDI_CHANNELS = 16, MIDI_KEYS = 128, MIDI_DRUM_CHANNEL = 9, MIDI_CC_EXPRESSION = 11 };
enum { MIDI_TEMPO = 0xFF }; /* a kind, beside the statuses of io/midi.h */

struct midi_happening {
	uint32_t tick, order;
	uint32_t amount; /* a note's ticks, or the microseconds of a tempo's beat */
	uint8_t kind;    /* MIDI_NOTE_ON, MIDI_CONTROL, MIDI_PROGRAM, MIDI_BEND or MIDI_TEMPO */
	uint8_t channel, first, second;
	bool is_on_dac; /* its track has the name DAC */
};

/* Every event and note ends by `end`. A song that loops goes from there back to `loop_start`. */
struct midi_song {
	struct midi_happening *events;
	size_t count;
	uint32_t ticks_per_beat, end, loop_start;
	bool loops;
};

/* The sustain pedal lengthens notes. A loop is marked by the texts loopStart and loopEnd, by [ and ], or by
 * controller 111. Freeing is safe after a failure. */
bool midi_parse(struct midi_song *song, struct slice file, struct error *err);
/* A failure's message names the file. */
bool midi_load(struct midi_song *song, const char *path, struct error *err);
void midi_song_free(struct midi_song *song);

#endif
