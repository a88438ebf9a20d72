/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "settings.h"

enum { OPTIONS_MAX_SETTINGS = 64 };

struct options {
	const char *rom, *keys, *map, *ghost, *settings_file, *recording, *dump; /* or NULL */
	const char *setting[OPTIONS_MAX_SETTINGS];
	int setting_count;
	int64_t pause_frame; /* or -1 */
	bool ends_with_run;
};

/* Both exit on wrong usage. */
void options_parse(struct options *o, int argc, char *argv[]);
void options_override(const struct options *o, struct settings *settings);

#endif
