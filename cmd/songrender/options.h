#ifndef SONGRENDER_OPTIONS_H
#define SONGRENDER_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum format { FORMAT_WAV, FORMAT_FLAC, FORMAT_OGG, FORMAT_MIDI, FORMAT_SOUNDFONT, FORMAT_MIX, FORMAT_WRITES };
extern const char *const format_endings[];

struct options {
	const char *rom, *map, *out;
	char **songs;
	size_t song_count;
	bool list, all, stems, clean;
	bool to_folder;
	enum format format;
	unsigned table;  /* from 1; 0 if not chosen */
	uint32_t mode;   /* 0 for the ROM's own */
	uint32_t frames; /* of -x or -w */
	unsigned rate, loops;
	double fade, limit; /* seconds */
	bool has_fade, has_limit;
	uint16_t tracks; /* a bit for each that is heard */
};

/* Exits on wrong usage. */
void options_parse(struct options *o, int argc, char *argv[]);

#endif
