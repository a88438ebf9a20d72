/* The cartridge's tables, and the commands that write them byte by byte. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cartridge.h"
#include "md/bytes.h"
#include "md/codec/codec.h"
#include "sonic1/special/maze.h"

enum { MAX_TABLES = 4096, MAX_ADDRESSES = 4096, MAX_MARKS = 64, MAX_ENTRIES = 256 };

struct builder cartridge;

static struct table_entry tables[MAX_TABLES], *open_table;
static size_t table_count;

struct place {
	char name[NAME_SIZE];
	size_t at;
};

static struct place addresses[MAX_ADDRESSES], marks[MAX_MARKS];
static size_t address_count, mark_count, entry_count;
static bool measuring; /* a block is run twice, first to place its marks and count its entries */

const char *numbered(const char *name, int count)
{
	static char both[NAME_SIZE];
	snprintf(both, sizeof both, "%s %d", name, count);
	return both;
}

struct table_entry *table_find(const char *name)
{
	for (size_t i = 0; i < table_count; i++)
		if (!strcmp(tables[i].name, name))
			return &tables[i];
	return NULL;
}

struct table_entry *table_begin(const char *name, bool in_place)
{
	if (open_table)
		script_fail("%s is inside the table %s", name, open_table->name);
	if (table_count == MAX_TABLES || strlen(name) >= NAME_SIZE)
		script_fail("%s: too many tables, or too long a name", name);
	open_table = table_find(name) ? table_find(name) : &tables[table_count++];
	*open_table = (struct table_entry){ .at = builder_align(&cartridge), .in_place = in_place };
	snprintf(open_table->name, NAME_SIZE, "%s", name);
	return open_table;
}

static struct table_entry *current(void)
{
	if (!open_table)
		script_fail("no table is being written");
	return open_table;
}

void table_end(void)
{
	current()->len = cartridge.size - current()->at;
	open_table = NULL;
}

void table_of(const char *name, bool in_place, const void *bytes, size_t len)
{
	table_begin(name, in_place);
	builder_put(&cartridge, bytes, len);
	table_end();
}

void table_encoded(const char *name, codec_encoder *encode, const void *bytes, size_t len)
{
	struct encoded stream;
	struct error err;
	if (!encode((struct slice){ bytes, len }, &stream, &err))
		script_fail("%s: %s", name, err.text);
	table_of(name, false, stream.bytes, stream.len);
	free(stream.bytes);
}

void add_byte(int value)
{
	current();
	builder_put(&cartridge, &(uint8_t){ (uint8_t)value }, 1);
}

void add_word(int value)
{
	add_byte(value >> 8);
	add_byte(value);
}

static void note_place(struct place *places, size_t *count, size_t most, const char *name)
{
	if (*count == most)
		script_fail("too many addresses or marks");
	snprintf(places[*count].name, NAME_SIZE, "%s", name);
	places[(*count)++].at = cartridge.size;
}

void add_address(const char *name, int top_byte)
{
	if (!measuring)
		note_place(addresses, &address_count, MAX_ADDRESSES, name);
	add_word(top_byte << 8);
	add_word(0);
}

void resolve_addresses(void)
{
	for (const struct place *use = addresses; use < addresses + address_count; use++) {
		const struct table_entry *table = table_find(use->name);
		if (!table)
			script_fail("no table is named %s", use->name);
		put_be32(cartridge.bytes + use->at, be32(cartridge.bytes + use->at) | (uint32_t)table->at);
	}
}

void aim_index(size_t word)
{
	put_be16(cartridge.bytes + current()->at + 2 * word, (uint16_t)(cartridge.size - current()->at));
}

static const char *arg_name(const struct call *call)
{
	return call->count > 1 ? numbered(arg_text(call, 0), arg_int(call, 1)) : arg_text(call, 0);
}

/* One with entries begins with their index, and its length is free. */
static void table(const struct call *call)
{
	struct table_entry *new = table_begin(arg_name(call), true);
	mark_count = entry_count = 0;
	measuring = true;
	script_run(call->body);
	measuring = false;
	cartridge.size = new->at;
	builder_put(&cartridge, NULL, 2 * entry_count);
	new->in_place = !entry_count;
	entry_count = 0;
	script_run(call->body);
	table_end();
}

/* packed format name [number] */
static void packed(const struct call *call)
{
	const struct codec *codec = md_codecs;
	while (codec->name && strcmp(codec->name, arg_text(call, 0)) != 0)
		codec++;
	if (!codec->name)
		script_fail("no format is named %s", arg_text(call, 0));
	struct table_entry *plain = table_begin(
		call->count > 2 ? numbered(arg_text(call, 1), arg_int(call, 2)) : arg_text(call, 1), false);
	script_run(call->body);
	table_end();
	struct table_entry was = *plain;
	cartridge.size = was.at;
	table_encoded(was.name, codec->encode, cartridge.bytes + was.at, was.len);
}

/* squares emerald text: one row of a special stage. */
static void squares(const struct call *call)
{
	static const char letters[] = " BG1UDR*o.:";
	static const uint8_t blocks[] = { BLOCK_NONE,       BLOCK_BUMPER,      BLOCK_GOAL,
		                          BLOCK_EXTRA_LIFE, BLOCK_SPEED_UP,    BLOCK_SLOW_DOWN,
		                          BLOCK_REVERSE,    BLOCK_GEM,         BLOCK_RING,
		                          BLOCK_GHOST,      BLOCK_GHOST_SWITCH };
	const char *text = arg_text(call, 1);
	for (int column = 0; column < S1_MAZE_SIDE; column++) {
		char letter = (char)(*text ? *text++ : ' ');
		if (letter == '#')
			add_byte(BLOCK_WALL + column * 5 % (BLOCK_BUMPER - BLOCK_WALL));
		else if (letter == 'E')
			add_byte(BLOCK_EMERALD + arg_within(call, 0, 0, S1_EMERALDS - 1));
		else if (strchr(letters, letter))
			add_byte(blocks[strchr(letters, letter) - letters]);
		else
			script_fail("'%c' is no block of a special stage", letter);
	}
}

static void entry(const struct call *call)
{
	if (entry_count == MAX_ENTRIES)
		script_fail("a table has at most %d entries", MAX_ENTRIES);
	if (!measuring)
		aim_index(entry_count);
	entry_count++;
	script_run(call->body);
}

static void bytes(const struct call *call)
{
	for (int i = 0; i < call->count; i++) {
		if (arg_is_number(call, i))
			add_byte(arg_within(call, i, INT8_MIN, UINT8_MAX));
		else
			for (const char *letter = arg_text(call, i); *letter; letter++)
				add_byte(*letter);
	}
}

static void words(const struct call *call)
{
	for (int i = 0; i < call->count; i++)
		add_word(arg_within(call, i, INT16_MIN, UINT16_MAX));
}

static void address(const struct call *call)
{
	add_address(arg_name(call), 0);
}

static void gap(const struct call *call)
{
	current()->gap_start = cartridge.size - current()->at;
	builder_put(&cartridge, NULL, (size_t)arg_within(call, 0, 1, INT16_MAX));
	current()->gap_end = cartridge.size - current()->at;
}

/* colours palette first count */
static void colours(const struct call *call)
{
	palette_use(arg_text(call, 0));
	int first = arg_within(call, 1, 0, ROW_COLOURS - 1);
	for (int i = first; i < first + arg_within(call, 2, 1, ROW_COLOURS - first); i++) {
		const uint8_t *rgb = palette_colour(palette_row(), i);
		add_word(rgb[0] >> 5 << 1 | rgb[1] >> 5 << 5 | rgb[2] >> 5 << 9);
	}
}

static void mark(const struct call *call)
{
	if (measuring)
		note_place(marks, &mark_count, MAX_MARKS, arg_text(call, 0));
}

static int marked(const struct call *call)
{
	for (size_t i = 0; i < mark_count; i++)
		if (!strcmp(marks[i].name, arg_text(call, 0)))
			return (int)marks[i].at;
	if (!measuring)
		script_fail("no mark is named %s", arg_text(call, 0));
	return 0;
}

static void offset(const struct call *call)
{
	add_word(marked(call) - (int)current()->at);
}

static void jump(const struct call *call)
{
	enum { JUMP = 0xF6 };
	add_byte(JUMP);
	add_word(marked(call) - (int)cartridge.size - 1);
}

/* A word is a note such as C4 or Fs5, or r for a rest. A number sets the length of those that follow. */
static void play(const struct call *call)
{
	enum { REST = 0x80, LOWEST = 0x81, OCTAVE = 12 };
	static const char scale[] = "C D EF G A B";
	int length = arg_within(call, 0, 1, INT8_MAX);
	for (int i = 1; i < call->count; i++) {
		if (arg_is_number(call, i)) {
			length = arg_within(call, i, 1, INT8_MAX);
			continue;
		}
		const char *word = arg_text(call, i), *step = strchr(scale, word[0]);
		bool sharp = step && word[0] && word[1] == 's';
		if (strcmp(word, "r") != 0 &&
		    (!step || !word[0] || word[1 + sharp] < '0' || word[1 + sharp] > '6'))
			script_fail("%s is not a note", word);
		add_byte(step ? LOWEST + (word[1 + sharp] - '0') * OCTAVE + (int)(step - scale) + sharp
		              : REST);
		add_byte(length);
	}
}

const struct command table_commands[] = {
	{ "table", table },     { "entry", entry },     { "bytes", bytes },
	{ "words", words },     { "address", address }, { "gap", gap },
	{ "colours", colours }, { "mark", mark },       { "offset", offset },
	{ "jump", jump },       { "play", play },       { "revision", image_set_revision },
	{ "packed", packed },   { "squares", squares }, { NULL, NULL },
};
