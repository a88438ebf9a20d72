/* The reading of one song's text. */
#ifndef GBA_SOUND_TEXT_ASSEMBLER_H
#define GBA_SOUND_TEXT_ASSEMBLER_H

#include "gba/sound/text/packer.h"
#include "io/midi_read.h"

enum { ASSEMBLER_MAX_LABELS = 4096, ASSEMBLER_LABEL_SIZE = 32 };

struct assembler_label {
	char name[ASSEMBLER_LABEL_SIZE];
	uint32_t pointer;  /* 0 until it is placed */
	uint32_t last_use; /* file offset; until the song's end each use holds the offset of the one before */
	unsigned long line; /* of its first mention */
};

struct assembler {
	struct mp2k_packer *p;
	struct lines *in;
	struct error *err;
	bool flows;                 /* the last command goes on to the next */
	int velocity, gate, length; /* for `play` */
	size_t label_count;
	struct assembler_label *labels;
};

/* A label or a command of a track. */
bool assembler_statement(struct assembler *a, char **words, size_t count);
/* import.c. Adds a channel's notes to the track in hand; one track of a song `keeps_time` with its tempos. */
struct midi_import {
	const struct midi_song *song;
	const char *path;
	uint32_t voices;
};
bool assembler_import(struct assembler *a, const struct midi_import *from, unsigned channel, bool keeps_time);
/* Ends the track in hand if it has not ended itself, and sets `play` back to its defaults. */
void assembler_close_track(struct assembler *a);
/* Fills in the jumps, and forgets the labels. */
bool assembler_link(struct assembler *a);

#endif
