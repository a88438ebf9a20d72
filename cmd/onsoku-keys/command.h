/* The commands of onsoku-keys. */
#ifndef KEYS_COMMAND_H
#define KEYS_COMMAND_H

#include <stdio.h>

#include "base/error.h"

struct job {
	char **arguments; /* the command's own */
	char **files;     /* at least one: without any on the command line, "-" */
	int file_count;
	const char *map, *plot; /* -m and -p */
	int interval;           /* -i */
	FILE *out;
	bool differs; /* set by a command whose exit status is to be 1 with no message */
};

/* A failure's message names the file. Wrong arguments exit with 2. */
typedef bool command(struct job *job, struct error *err);

command command_cut, command_delete, command_insert, command_splice, command_press, command_release;
command command_join, command_expand, command_pack, command_length;
command command_diff, command_splits;

#endif
