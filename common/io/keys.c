#include "io/keys.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"
#include "base/outfile.h"

enum { MAX_WORDS = 32, ACTS_PER_ZONE = 2, MAX_LIVES = 255, MAX_CONTINUES = 255 };

static const char *const button_names[] = { "a",  "b",    "select", "start", "right", "left",
	                                    "up", "down", "r",      "l",     "boost" };
static const char *const character_names[CHARACTER_COUNT] = { "sonic", "tails", "knuckles", "amy" };
static const char *const assist_names[] = { "no-harm", "keep-rings",
	                                    "endless-lives" }; /* from EXTRA_NO_HARM up */
static const char *const boost_names[] = { "off", "on", "gauge" };
static const uint8_t boost_extras[] = { 0, EXTRA_BOOST, EXTRA_BOOST | EXTRA_BOOST_GAUGE };

/* -1 if the word is none of the names. */
static int index_of(const char *word, const char *const names[], size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (strcasecmp(word, names[i]) == 0)
			return (int)i;
	return -1;
}

bool keys_parse_act(const char *text, uint8_t *level)
{
	if (strlen(text) != 3 || text[0] < '1' || text[0] > '0' + KEYS_LEVEL_COUNT / ACTS_PER_ZONE ||
	    text[1] != '-' || text[2] < '1' || text[2] > '0' + ACTS_PER_ZONE)
		return false;
	*level = (uint8_t)((text[0] - '1') * ACTS_PER_ZONE + text[2] - '1');
	return true;
}

bool keys_parse_character(const char *text, uint8_t *character)
{
	int found = index_of(text, character_names, CHARACTER_COUNT);
	if (found >= 0)
		*character = (uint8_t)found;
	return found >= 0;
}

const char *keys_character_name(unsigned character)
{
	return character_names[character % CHARACTER_COUNT];
}

enum directive {
	ACT,
	CHARACTER,
	FOLLOWER,
	START,
	SEED,
	LIVES,
	SCORE,
	CONTINUES,
	BOOST,
	ASSIST,
	DIRECTIVE_COUNT
};

static const struct {
	const char *name;
	size_t values;
	const char *takes;
} directives[DIRECTIVE_COUNT] = {
	[ACT] = { "act", 1, "ZONE-ACT, from 1-1 to 7-2" },
	[CHARACTER] = { "character", 1, "sonic, tails, knuckles or amy" },
	[FOLLOWER] = { "follower", 1, "tails" },
	[START] = { "start", 2, "X and Y in pixels, each from 0 to 32767" },
	[SEED] = { "seed", 1, "a number from 0 to 0xffffffff" },
	[LIVES] = { "lives", 1, "a number from 1 to 255" },
	[SCORE] = { "score", 1, "a number from 0 to 2147483647" },
	[CONTINUES] = { "continues", 1, "a number from 0 to 255" },
	[BOOST] = { "boost", 1, "on, gauge or off" },
	[ASSIST] = { "assist", 1, "no-harm, keep-rings or endless-lives" },
};

static enum directive directive_named(const char *word)
{
	enum directive which = ACT;
	while (which < DIRECTIVE_COUNT && strcasecmp(word, directives[which].name) != 0)
		which++;
	return which;
}

static bool set_number(struct run_setup *setup, enum directive which, const char *word)
{
	int64_t n;
	if (which == SEED && lines_number(word, 0, UINT32_MAX, &n))
		setup->seed = (uint32_t)n;
	else if (which == LIVES && lines_number(word, 1, MAX_LIVES, &n))
		setup->lives = (uint8_t)n;
	else if (which == SCORE && lines_number(word, 0, INT32_MAX, &n))
		setup->score = (uint32_t)n;
	else if (which == CONTINUES && lines_number(word, 0, MAX_CONTINUES, &n))
		setup->continues = (uint8_t)n;
	else
		return false;
	return true;
}

static bool set_directive(struct run_setup *setup, enum directive which, char *const values[])
{
	int64_t x, y;
	int found;
	switch (which) {
	case ACT: return keys_parse_act(values[0], &setup->level);
	case CHARACTER: return keys_parse_character(values[0], &setup->character);
	case FOLLOWER: return setup->follower = strcasecmp(values[0], character_names[CHARACTER_TAILS]) == 0;
	case START:
		if (!lines_number(values[0], 0, INT16_MAX, &x) || !lines_number(values[1], 0, INT16_MAX, &y))
			return false;
		setup->start_x = (int16_t)x;
		setup->start_y = (int16_t)y;
		return setup->has_start = true;
	case BOOST:
		found = index_of(values[0], boost_names, COUNT_OF(boost_names));
		if (found >= 0)
			setup->extras |= boost_extras[found];
		return found >= 0;
	case ASSIST:
		found = index_of(values[0], assist_names, COUNT_OF(assist_names));
		if (found >= 0)
			setup->extras |= EXTRA_NO_HARM << found;
		return found >= 0;
	default: return set_number(setup, which, values[0]);
	}
}

static bool read_directive(struct keys_reader *in, char *const words[], size_t count, unsigned *seen,
                           struct error *err)
{
	enum directive which = directive_named(words[0]);
	if (which == DIRECTIVE_COUNT)
		return lines_fail(&in->lines, err, "'%.40s' is neither a directive nor a number of frames",
		                  words[0]);
	if (which != ASSIST && (*seen & 1u << which))
		return lines_fail(&in->lines, err, "%s is given twice", directives[which].name);
	*seen |= 1u << which;
	if (count != 1 + directives[which].values || !set_directive(&in->setup, which, words + 1))
		return lines_fail(&in->lines, err, "%s takes %s", directives[which].name,
		                  directives[which].takes);
	if (in->setup.follower && in->setup.character != CHARACTER_SONIC)
		return lines_fail(&in->lines, err, "tails follows only sonic");
	return true;
}

static bool read_buttons(struct keys_reader *in, char *word, struct error *err)
{
	char *rest = NULL;
	for (char *name = strtok_r(word, "+", &rest); name; name = strtok_r(NULL, "+", &rest)) {
		int bit = index_of(name, button_names, COUNT_OF(button_names));
		if (bit < 0)
			return lines_fail(&in->lines, err,
			                  "'%.40s' is not a button (a b select start right left up down r l)",
			                  name);
		in->buttons |= 1u << bit;
	}
	return true;
}

static bool read_frames(struct keys_reader *in, char *const words[], size_t count, struct error *err)
{
	int64_t frames;
	if (directive_named(words[0]) != DIRECTIVE_COUNT)
		return lines_fail(&in->lines, err, "the directive %s must come before the first frame",
		                  words[0]);
	if (!lines_number(words[0], 0, KEYS_MAX_FRAMES, &frames))
		return lines_fail(&in->lines, err, "'%.40s' is not a number of frames from 0 to %d", words[0],
		                  KEYS_MAX_FRAMES);
	if (frames > KEYS_MAX_FRAMES - in->frames_read)
		return lines_fail(&in->lines, err, "the run is longer than %d frames", KEYS_MAX_FRAMES);
	if (count > MAX_WORDS)
		return lines_fail(&in->lines, err, "has more words than there are buttons");

	in->buttons = 0;
	if (count != 2 || strcmp(words[1], "-") != 0) {
		for (size_t i = 1; i < count; i++)
			if (!read_buttons(in, words[i], err))
				return false;
		if (in->buttons == 0)
			return lines_fail(&in->lines, err, "names no buttons; write - for none");
	}
	if ((in->buttons & BUTTON_BOOST) && !(in->setup.extras & EXTRA_BOOST))
		return lines_fail(&in->lines, err,
		                  "the boost button needs the directive 'boost on' or 'boost gauge'");
	in->frames_left = (uint32_t)frames;
	in->frames_read += (uint32_t)frames;
	return true;
}

/* Skips lines that hold only a comment. */
static enum read_result next_words(struct lines *lines, char *words[MAX_WORDS], size_t *count,
                                   struct error *err)
{
	enum read_result result;
	do
		result = lines_next(lines, err);
	while (result == READ_OK && (*count = lines_split(lines->text, words, MAX_WORDS)) == 0);
	return result;
}

static bool read_head(struct keys_reader *in, struct error *err)
{
	char *words[MAX_WORDS];
	size_t count = 0;
	unsigned seen = 0;
	enum read_result result;
	while ((result = next_words(&in->lines, words, &count, err)) == READ_OK) {
		if (isdigit((unsigned char)words[0][0]))
			return read_frames(in, words, count, err);
		if (!read_directive(in, words, count, &seen, err))
			return false;
	}
	return result == READ_END;
}

bool keys_open(struct keys_reader *in, const char *path, struct error *err)
{
	*in = (struct keys_reader){ .setup = RUN_SETUP_DEFAULT };
	if (lines_open(&in->lines, path, err) && read_head(in, err))
		return true;
	keys_close(in);
	return false;
}

enum read_result keys_next(struct keys_reader *in, unsigned *buttons, struct error *err)
{
	while (in->frames_left == 0) {
		char *words[MAX_WORDS];
		size_t count = 0;
		enum read_result result = next_words(&in->lines, words, &count, err);
		if (result != READ_OK)
			return result;
		if (!read_frames(in, words, count, err))
			return READ_FAILED;
	}
	in->frames_left--;
	*buttons = in->buttons;
	return READ_OK;
}

void keys_close(struct keys_reader *in)
{
	lines_close(&in->lines);
}

bool keys_append(struct keys *keys, unsigned buttons, struct error *err)
{
	if (keys->count == KEYS_MAX_KEPT_FRAMES)
		return error_set(err, "the run is longer than %d frames", KEYS_MAX_KEPT_FRAMES);
	if (keys->count == keys->capacity) {
		size_t capacity = keys->capacity ? 2 * keys->capacity : 4096;
		uint16_t *frames = realloc(keys->frames, capacity * sizeof *frames);
		if (!frames)
			return error_from_errno(err);
		keys->frames = frames;
		keys->capacity = capacity;
	}
	keys->frames[keys->count++] = (uint16_t)buttons;
	return true;
}

bool keys_load(struct keys *keys, const char *path, struct error *err)
{
	struct keys_reader in;
	*keys = (struct keys){ .setup = RUN_SETUP_DEFAULT };
	if (!keys_open(&in, path, err))
		return false;
	keys->setup = in.setup;

	unsigned buttons = 0;
	enum read_result result;
	while ((result = keys_next(&in, &buttons, err)) == READ_OK)
		if (!keys_append(keys, buttons, err))
			break;
	keys_close(&in);
	if (result != READ_END)
		keys_free(keys);
	return result == READ_END;
}

void keys_free(struct keys *keys)
{
	free(keys->frames);
	keys->frames = NULL;
	keys->count = keys->capacity = 0;
}

static void write_comment(FILE *out, const char *comment)
{
	while (comment && *comment) {
		size_t len = strcspn(comment, "\r\n");
		fprintf(out, "# %.*s\n", (int)(len < LINES_MAX_LENGTH / 2 ? len : LINES_MAX_LENGTH / 2),
		        comment);
		comment += len + strspn(comment + len, "\r\n");
	}
}

static void write_directives(FILE *out, const struct run_setup *setup)
{
	fprintf(out, "act %d-%d\n", setup->level / ACTS_PER_ZONE + 1, setup->level % ACTS_PER_ZONE + 1);
	fprintf(out, "character %s\n", keys_character_name(setup->character));
	if (setup->follower)
		fputs("follower tails\n", out);
	if (setup->has_start)
		fprintf(out, "start %d %d\n", setup->start_x, setup->start_y);
	if (setup->seed)
		fprintf(out, "seed 0x%08" PRIx32 "\n", setup->seed);
	if (setup->lives != RUN_SETUP_DEFAULT.lives)
		fprintf(out, "lives %d\n", setup->lives);
	if (setup->score)
		fprintf(out, "score %" PRIu32 "\n", setup->score);
	if (setup->continues)
		fprintf(out, "continues %d\n", setup->continues);
	if (setup->extras & EXTRA_BOOST)
		fprintf(out, "boost %s\n", setup->extras & EXTRA_BOOST_GAUGE ? "gauge" : "on");
	for (size_t i = 0; i < COUNT_OF(assist_names); i++)
		if (setup->extras & EXTRA_NO_HARM << i)
			fprintf(out, "assist %s\n", assist_names[i]);
}

/* Directions come first, as people write them: right+a. */
static void write_line(FILE *out, size_t frames, unsigned buttons)
{
	static const uint8_t order[] = { 4, 5, 6, 7, 0, 1, 8, 9, 2, 3, 10 };
	char joint = ' ';
	fprintf(out, "%zu", frames);
	for (size_t i = 0; i < COUNT_OF(order); i++) {
		if (buttons & 1u << order[i]) {
			fprintf(out, "%c%s", joint, button_names[order[i]]);
			joint = '+';
		}
	}
	fputs(joint == ' ' ? " -\n" : "\n", out);
}

void keys_write(FILE *out, const struct keys *keys, const char *comment)
{
	write_comment(out, comment);
	write_directives(out, &keys->setup);
	keys_write_frames(out, keys);
}

void keys_write_frames(FILE *out, const struct keys *keys)
{
	for (size_t from = 0, to = 0; from < keys->count; from = to) {
		while (to < keys->count && keys->frames[to] == keys->frames[from])
			to++;
		write_line(out, to - from, keys->frames[from]);
	}
}

bool keys_save(const char *path, const struct keys *keys, const char *comment, struct error *err)
{
	struct outfile out;
	if (!outfile_open(&out, path, err))
		return false;
	keys_write(out.stream, keys, comment);
	return outfile_commit(&out, err);
}
