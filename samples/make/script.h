/* Runs the sample's sources, which samples/README.md describes. Any mistake in them ends the program. */
#ifndef SAMPLE_SCRIPT_H
#define SAMPLE_SCRIPT_H

#include <stddef.h>

#include "base/error.h"
#include "number.h"

struct word {
	const char *text, *file;
	unsigned line;
	bool quoted;
};

struct block {
	const struct word *first, *end;
};

/* One command as it is written: its name, its arguments, and what it has in braces. */
struct call {
	const struct word *name, *arg;
	int count;
	struct block body;
};

struct command {
	const char *name;
	void (*run)(const struct call *call);
};

/* Each module's commands, ended by a null name. */
extern const struct command palette_commands[], shape_commands[], picture_commands[], letter_commands[],
	sprite_commands[], terrain_commands[], level_commands[], output_commands[];
/* The modules that depend on the console. They are the Game Boy Advance's unless they are changed. */
extern const struct command *console_commands[3];

void script_run_file(const char *path);
void script_run(struct block block);
/* Runs it with a variable of its own. */
void script_run_with(struct block block, const char *name, number value);

_Noreturn void script_fail(const char *format, ...) PRINTF_LIKE(1, 2);
/* Zeroed. */
void *script_alloc(size_t size);

/* Arguments count from 0. */
bool arg_is_number(const struct call *call, int i);
const char *arg_text(const struct call *call, int i);
number arg_number(const struct call *call, int i);
number arg_or(const struct call *call, int i, number otherwise);
int arg_int(const struct call *call, int i);
int arg_within(const struct call *call, int i, int low, int high);
/* Its place in a list that ends with NULL. */
int arg_choice(const struct call *call, int i, const char *const choices[]);

/* For script.c alone. */
struct value {
	const char *text; /* NULL for a number */
	number number;
};
struct value script_variable(const char *name, size_t length);
struct value evaluate(const struct word *word);

#endif
