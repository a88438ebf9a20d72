/* Chooses a song's tempo, and turns a MIDI file's times into the driver's ticks. */
#ifndef MD_MUSIC_CLOCK_H
#define MD_MUSIC_CLOCK_H

#include "io/midi_read.h"
#include "md/smps/bank.h"

#define SMPS_FRAMES_A_SECOND 59.923

struct midi_clock {
	uint8_t tempo, hurried_tempo; /* the second is for the speed shoes */
	double ticks_a_second;
	uint32_t ticks_per_beat; /* the file's */
	struct midi_change {
		uint32_t tick, beat;
		double seconds;
	} * changes; /* each tempo of the file, and when it begins */
	size_t count;
};

bool midi_clock_set(struct midi_clock *clock, const struct midi_song *song, enum smps_tempo mode,
                    struct error *err);
int midi_clock_ticks(const struct midi_clock *clock, uint32_t tick);
void midi_clock_free(struct midi_clock *clock);

#endif
