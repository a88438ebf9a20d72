#include "io/keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/outfile.h"
#include "base/wordlist.h"
#include "io/directives.h"

enum { MAX_WORDS = 32 };

static const char boost_name[] = "boost";

static struct wordlist button_names(const struct console *console)
{
	struct wordlist names = { "" };
	for (unsigned bit = 1; bit < BUTTON_BOOST; bit <<= 1)
		for (size_t i = 0; i < console->button_count; i++)
			if (console->buttons[i].bit == bit)
				wordlist_add(&names, " ", console->buttons[i].name);
	return names;
}

static bool read_buttons(struct keys_reader *in, char *word, struct error *err)
{
	const struct console *console = in->game->console;
	char *rest = NULL;
	for (char *name = strtok_r(word, "+", &rest); name; name = strtok_r(NULL, "+", &rest)) {
		unsigned bit = console_button_named(console, name);
		if (!bit && in->game->choices.extras & EXTRA_BOOST && strcasecmp(name, boost_name) == 0)
			bit = BUTTON_BOOST;
		if (!bit)
			return lines_fail(&in->lines, err, "'%.40s' is not a button (%s)", name,
			                  button_names(console).text);
		in->buttons |= bit;
	}
	return true;
}

static bool read_frames(struct keys_reader *in, char *const words[], size_t count, struct error *err)
{
	int64_t frames;
	if (is_directive(words[0]))
		return lines_fail(&in->lines, err, "the directive %s must come before the first frame",
		                  words[0]);
	if (!lines_number(words[0], 0, KEYS_MAX_FRAMES, &frames))
		return lines_fail(&in->lines, err, "'%.40s' is not a number of frames from 0 to %d", words[0],
		                  KEYS_MAX_FRAMES);
	if (frames > KEYS_MAX_FRAMES - in->frames_read)
		return lines_fail(&in->lines, err, "the run is longer than %d frames", KEYS_MAX_FRAMES);
	if (count > MAX_WORDS)
		return lines_fail(&in->lines, err, "has more words than there are buttons");

	int64_t lag = 0;
	if (in->game->choices.has_lag && count > 2 && isdigit((unsigned char)words[count - 1][0]) &&
	    !lines_number(words[--count], 0, RUN_MAX_LAG, &lag))
		return lines_fail(&in->lines, err, "'%.40s' is not a lag from 0 to %d", words[count],
		                  RUN_MAX_LAG);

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
	in->buttons |= (unsigned)lag << RUN_LAG_SHIFT;
	in->frames_left = (uint32_t)frames;
	in->frames_read += (uint32_t)frames;
	return true;
}

/* Skips lines that hold only a comment. */
static enum read_result next_words(struct lines *lines, char *words[MAX_WORDS], size_t *count,
                                   struct error *err)
{
	enum read_result result = READ_OK;
	for (*count = 0; *count == 0 && (result = lines_next(lines, err)) == READ_OK;) {
		lines_mend_cells(lines->text);
		*count = lines_split(lines->text, words, MAX_WORDS);
	}
	return result;
}

static bool read_head(struct keys_reader *in, struct error *err)
{
	char *words[MAX_WORDS];
	size_t count = 0;
	struct directives read = { .game = in->game, .setup = &in->setup };
	enum read_result result;
	while ((result = next_words(&in->lines, words, &count, err)) == READ_OK) {
		if (isdigit((unsigned char)words[0][0]))
			return read_frames(in, words, count, err);
		if (!directive_read(&read, words, count, err))
			return error_prefix(err, "line %lu", in->lines.number);
	}
	return result == READ_END;
}

bool keys_open(struct keys_reader *in, const struct game *game, const char *path, struct error *err)
{
	*in = (struct keys_reader){ .game = game, .setup = RUN_SETUP_DEFAULT };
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
		uint32_t *frames = realloc(keys->frames, capacity * sizeof *frames);
		if (!frames)
			return error_from_errno(err);
		keys->frames = frames;
		keys->capacity = capacity;
	}
	keys->frames[keys->count++] = buttons;
	return true;
}

bool keys_load(struct keys *keys, const struct game *game, const char *path, struct error *err)
{
	struct keys_reader in;
	*keys = (struct keys){ .setup = RUN_SETUP_DEFAULT };
	if (!keys_open(&in, game, path, err))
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

static void write_line(FILE *out, const struct console *console, size_t frames, unsigned buttons)
{
	char joint = ' ';
	fprintf(out, "%zu", frames);
	for (size_t i = 0; i < console->button_count; i++) {
		if (buttons & console->buttons[i].bit) {
			fprintf(out, "%c%s", joint, console->buttons[i].name);
			joint = '+';
		}
	}
	if (buttons & BUTTON_BOOST)
		fprintf(out, "%c%s", joint, boost_name);
	if (!RUN_BUTTONS(buttons))
		fputs(" -", out);
	if (RUN_LAG(buttons))
		fprintf(out, " %u", RUN_LAG(buttons));
	fputc('\n', out);
}

void keys_write(FILE *out, const struct game *game, const struct keys *keys, const char *comment)
{
	write_comment(out, comment);
	directives_write(out, game, &keys->setup);
	keys_write_frames(out, game, keys);
}

void keys_write_frames(FILE *out, const struct game *game, const struct keys *keys)
{
	for (size_t from = 0, to = 0; from < keys->count; from = to) {
		while (to < keys->count && keys->frames[to] == keys->frames[from])
			to++;
		write_line(out, game->console, to - from, keys->frames[from]);
	}
}

bool keys_save(const char *path, const struct game *game, const struct keys *keys, const char *comment,
               struct error *err)
{
	struct outfile out;
	if (!outfile_open(&out, path, err))
		return false;
	keys_write(out.stream, game, keys, comment);
	return outfile_commit(&out, err);
}
