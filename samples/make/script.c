#include "script.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/cli.h"
#include "io/lines.h"

enum { MAX_WORDS = 1 << 16, MAX_TEXT = 1 << 19, MAX_VARIABLES = 256, MAX_ROUTINES = 512, MAX_DEPTH = 64 };

const struct command *console_commands[3] = { sprite_commands, level_commands, output_commands };

static struct word words[MAX_WORDS];
static size_t word_count;
static const struct word *running;

static struct variable {
	const char *name;
	struct value value;
} variables[MAX_VARIABLES];
static size_t variable_count;

/* A routine is kept as the `def` that made it. */
static struct call routines[MAX_ROUTINES];
static size_t routine_count;

void script_fail(const char *format, ...)
{
	char cause[sizeof(struct error)];
	va_list args;
	va_start(args, format);
	vsnprintf(cause, sizeof cause, format, args);
	va_end(args);
	if (running)
		cli_warn("%s: line %u: %s", running->file, running->line, cause);
	else
		cli_warn("%s", cause);
	exit(CLI_FAILED);
}

void *script_alloc(size_t size)
{
	void *bytes = calloc(size, 1);
	if (!bytes)
		script_fail("out of memory");
	return bytes;
}

static const char *keep(const char *text, size_t length)
{
	static char pool[MAX_TEXT];
	static size_t used;
	if (length >= MAX_TEXT - used || word_count == MAX_WORDS)
		script_fail("the sources are too long");
	char *copy = memcpy(pool + used, text, length);
	used += length + 1;
	return copy;
}

static void add_word(const char *text, size_t length, struct word place)
{
	place.text = keep(text, length);
	words[word_count++] = place;
}

static void add_line(const char *text, struct word place)
{
	while (*(text += strspn(text, " \t")) && *text != '#') {
		place.quoted = *text == '"';
		text += place.quoted;
		size_t length = strcspn(text, place.quoted ? "\"" : " \t;{}");
		length += length == 0 && !place.quoted;
		add_word(text, length, place);
		text += length + (place.quoted && text[length]);
	}
	place.quoted = false;
	add_word(";", 1, place);
}

void script_run_file(const char *path)
{
	struct lines in;
	struct error err;
	const struct word *first = words + word_count;
	const char *file = keep(path, strlen(path));
	enum read_result result = lines_open(&in, path, &err) ? READ_OK : READ_FAILED;
	while (result == READ_OK && (result = lines_next(&in, &err)) == READ_OK)
		add_line(in.text, (struct word){ .file = file, .line = (unsigned)in.number });
	lines_close(&in);
	if (result == READ_FAILED)
		script_fail("%s: %s", path, err.text);
	script_run((struct block){ first, words + word_count });
}

static struct variable *find_variable(const char *name, size_t length)
{
	for (size_t i = variable_count; i-- > 0;)
		if (!strncmp(variables[i].name, name, length) && !variables[i].name[length])
			return &variables[i];
	return NULL;
}

struct value script_variable(const char *name, size_t length)
{
	const struct variable *variable = find_variable(name, length);
	if (!variable)
		script_fail("no variable is named %.*s", (int)length, name);
	return variable->value;
}

static void add_variable(const char *name, struct value value)
{
	if (variable_count == MAX_VARIABLES)
		script_fail("too many variables");
	variables[variable_count++] = (struct variable){ name, value };
}

static const struct word *arg_word(const struct call *call, int i)
{
	if (i >= call->count)
		script_fail("%s needs more arguments", call->name->text);
	return &call->arg[i];
}

bool arg_is_number(const struct call *call, int i)
{
	return !evaluate(arg_word(call, i)).text;
}

const char *arg_text(const struct call *call, int i)
{
	const char *text = evaluate(arg_word(call, i)).text;
	return text ? text : call->arg[i].text;
}

number arg_number(const struct call *call, int i)
{
	struct value value = evaluate(arg_word(call, i));
	if (value.text)
		script_fail("%s is not a number", value.text);
	return value.number;
}

number arg_or(const struct call *call, int i, number otherwise)
{
	return i < call->count ? arg_number(call, i) : otherwise;
}

int arg_int(const struct call *call, int i)
{
	return rounded(arg_number(call, i));
}

int arg_within(const struct call *call, int i, int low, int high)
{
	int value = arg_int(call, i);
	if (value < low || value > high)
		script_fail("%d is not from %d to %d", value, low, high);
	return value;
}

int arg_choice(const struct call *call, int i, const char *const choices[])
{
	const char *text = arg_text(call, i);
	for (int choice = 0; choices[choice]; choice++)
		if (!strcmp(text, choices[choice]))
			return choice;
	script_fail("%s does not take %s", call->name->text, text);
}

void script_run_with(struct block block, const char *name, number value)
{
	size_t outer = variable_count;
	add_variable(name, (struct value){ .number = value });
	script_run(block);
	variable_count = outer;
}

static void define(const struct call *call)
{
	if (routine_count == MAX_ROUTINES)
		script_fail("too many routines");
	arg_word(call, 0);
	routines[routine_count++] = *call;
}

static void set(const struct call *call)
{
	const char *name = arg_word(call, 0)->text;
	struct value value = evaluate(arg_word(call, 1));
	struct variable *variable = find_variable(name, strlen(name));
	if (variable)
		variable->value = value;
	else
		add_variable(name, value);
}

static void count_through(const struct call *call)
{
	number last = arg_number(call, 2);
	number step = arg_or(call, 3, ONE);
	if (step == 0)
		script_fail("a step of 0 never ends");
	for (number i = arg_number(call, 1); step > 0 ? i <= last : i >= last; i += step)
		script_run_with(call->body, call->arg[0].text, i);
}

static void each(const struct call *call)
{
	for (int i = 1; i < call->count; i++)
		script_run_with(call->body, call->arg[0].text, arg_number(call, i));
}

static void when(const struct call *call)
{
	if (arg_number(call, 0))
		script_run(call->body);
}

static void include(const struct call *call)
{
	const char *from = call->name->file;
	const char *slash = strrchr(from, '/');
	char path[LINES_MAX_LENGTH];
	snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - from) : 0, from, arg_text(call, 0));
	script_run_file(path);
}

static void run_routine(const struct call *routine, const struct call *call)
{
	size_t outer = variable_count;
	if (call->count != routine->count - 1)
		script_fail("%s takes %d arguments", call->name->text, routine->count - 1);
	/* The names come last, so that no argument sees another's. */
	for (int i = 0; i < call->count; i++)
		add_variable(" ", evaluate(&call->arg[i]));
	for (int i = 0; i < call->count; i++)
		variables[outer + (size_t)i].name = routine->arg[i + 1].text;
	script_run(routine->body);
	variable_count = outer;
}

static void run_call(const struct call *call)
{
	static const struct command own[] = { { "def", define }, { "set", set }, { "for", count_through },
		                              { "each", each },  { "if", when }, { "include", include },
		                              { NULL, NULL } };
	const struct command *const modules[] = {
		own,
		shape_commands,
		palette_commands,
		picture_commands,
		letter_commands,
		terrain_commands,
		console_commands[0],
		console_commands[1],
		console_commands[2],
	};
	const char *name = evaluate(call->name).text;
	for (size_t i = 0; name && i < COUNT_OF(modules); i++) {
		for (const struct command *command = modules[i]; command->name; command++) {
			if (!strcmp(name, command->name)) {
				command->run(call);
				return;
			}
		}
	}
	for (size_t i = routine_count; name && i-- > 0;) {
		if (!strcmp(name, routines[i].arg[0].text)) {
			run_routine(&routines[i], call);
			return;
		}
	}
	script_fail("no command is named %s", call->name->text);
}

static bool is_mark(const struct word *word, char mark)
{
	return !word->quoted && word->text[0] == mark;
}

static const struct word *closing_brace(const struct word *word, const struct word *end)
{
	for (int open = 0; word < end; word++)
		if ((open += is_mark(word, '{') - is_mark(word, '}')) == 0)
			return word;
	script_fail("a brace is not closed");
}

void script_run(struct block block)
{
	static int depth;
	const struct word *caller = running;
	if (++depth > MAX_DEPTH)
		script_fail("routines call each other too deeply");
	for (const struct word *word = block.first; word < block.end; word++) {
		if (is_mark(word, ';'))
			continue;
		struct call call = { .name = word, .arg = word + 1 };
		running = word;
		while (++word < block.end && !is_mark(word, ';') && !is_mark(word, '{'))
			call.count++;
		if (word < block.end && is_mark(word, '{')) {
			call.body = (struct block){ word + 1, closing_brace(word, block.end) };
			word = call.body.end;
		}
		run_call(&call);
	}
	depth--;
	running = caller;
}
