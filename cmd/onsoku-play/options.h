/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "settings.h"

enum { OPTIONS_MAX_SETTINGS = 64 };

struct options {
	const char *rom, *keys, *map, *ghost, *settings_file, *recording, *dump; /* or NULL */
	const char *base, *watches, *lender, *size, *light;                      /* likewise */
	const char *setting[OPTIONS_MAX_SETTINGS];
	int setting_count;
	unsigned overlays;   /* a GAME_OVERLAY_BIT for each */
	int64_t pause_frame; /* or -1 */
	bool remembers;      /* -r */
	bool ends_with_run, edits, follows;
	bool is_from_desktop; /* a file that does not open is told in the window */
};

/* Whether a path has the ending of an input file. */
bool options_names_run(const char *path);
bool options_names_folder(const char *path);

/* All exit on wrong usage. */
void options_parse(struct options *o, int argc, char *argv[]);
/* The options for the settings that every game shares. */
void options_override(const struct options *o, struct settings *settings);
/* The others, which are for the game that the settings have selected. */
void options_override_game(const struct options *o, struct settings *settings);

#endif
