#ifndef SONGRENDER_OPTIONS_H
#define SONGRENDER_OPTIONS_H

#include <limits.h>

#include "game/music.h"

struct options {
	const char *rom, *map, *out;
	char **songs;
	size_t song_count;
	bool list, all, stems, is_album;
	const char *album, *artist; /* from -T */
	bool to_folder;
	/* One of the two, unless it lists. They are some driver's until options_fit makes them the ROM's. */
	const struct music_format *format;
	const struct music_log *log;
	uint32_t frames; /* of the log */
	unsigned rate, loops, bits;
	double fade, limit; /* seconds */
	bool has_fade, has_limit;
	uint16_t tracks;                       /* a bit for each that is heard */
	const char *for_driver[UCHAR_MAX + 1]; /* by letter: the value as typed, or NULL */
};

/* Checks what can be checked without the ROM. Exits on wrong usage, as does the next. */
void options_parse(struct options *o, int argc, char *argv[]);
/* Refuses what the ROM's driver lacks, and reads the values of its own options. */
void options_fit(struct options *o, const struct music_driver *driver, int64_t value[MUSIC_MAX_OPTIONS]);

#endif
