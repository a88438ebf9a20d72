/* The reader of MIDI files. */
#include <assert.h>

#include "io/midi_read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct midi_song song;
	struct error err;
	bool ok = midi_parse(&song, (struct slice){ data, size }, &err);
	for (size_t i = 0; ok && i < song.count; i++)
		assert(song.events[i].kind != MIDI_NOTE_ON ||
		       song.events[i].tick + song.events[i].amount <= song.end);
	midi_song_free(&song);
	return 0;
}
