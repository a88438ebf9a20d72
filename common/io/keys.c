#include "io/keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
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

bool keys_parse_buttons(const struct game *game, char *word, uint32_t *buttons, struct error *err)
{
	char *rest = NULL;
	for (char *name = strtok_r(word, "+", &rest); name; name = strtok_r(NULL, "+", &rest)) {
		unsigned bit = console_button_named(game->console, name);
		if (!bit && game->choices.extras & EXTRA_BOOST && strcasecmp(name, boost_name) == 0)
			bit = BUTTON_BOOST;
		if (!bit)
			return error_set(err, "'%.40s' is not a button (%s)", name,
			                 button_names(game->console).text);
		*buttons |= bit;
	}
	return true;
}

static bool count_frames(struct keys_reader *in, uint64_t frames, struct error *err)
{
	if (frames > KEYS_MAX_FRAMES - in->frames_read)
		return error_set(err, "the run is longer than %d frames", KEYS_MAX_FRAMES);
	in->frames_read += (uint32_t)frames;
	return true;
}

static bool read_frames(struct keys_reader *in, char *const words[], size_t count, struct error *err)
{
	int64_t frames;
	if (is_directive(words[0]))
		return error_set(err, "the directive %s must come before the first frame", words[0]);
	if (!lines_number(words[0], 0, KEYS_MAX_FRAMES, &frames))
		return error_set(err, "'%.40s' is not a number of frames from 0 to %d", words[0],
		                 KEYS_MAX_FRAMES);
	if (in->repeats.depth == 0 && !count_frames(in, (uint64_t)frames, err))
		return false;
	if (count > MAX_WORDS)
		return error_set(err, "has more words than there are buttons");

	int64_t lag = 0;
	if (in->game->choices.has_lag && count > 2 && isdigit((unsigned char)words[count - 1][0]) &&
	    !lines_number(words[--count], 0, RUN_MAX_LAG, &lag))
		return error_set(err, "'%.40s' is not a lag from 0 to %d", words[count], RUN_MAX_LAG);

	in->buttons = 0;
	if (count != 2 || strcmp(words[1], "-") != 0) {
		for (size_t i = 1; i < count; i++)
			if (!keys_parse_buttons(in->game, words[i], &in->buttons, err))
				return false;
		if (in->buttons == 0)
			return error_set(err, "names no buttons; write - for none");
	}
	if ((in->buttons & BUTTON_BOOST) && !(in->setup.extras & EXTRA_BOOST) && !in->keeper.keep)
		return error_set(err, "the boost button needs the directive 'boost on' or 'boost gauge'");
	in->buttons |= (uint32_t)lag << RUN_LAG_SHIFT;
	if (in->repeats.depth > 0)
		return repeats_add(&in->repeats, (uint32_t)frames, in->buttons, err);
	in->frames_left = (uint32_t)frames;
	return true;
}

/* Whether a line that starts so comes after the head. */
static bool is_of_body(const char *word)
{
	return isdigit((unsigned char)word[0]) || strcasecmp(word, "repeat") == 0 ||
	       strcasecmp(word, "end") == 0;
}

static bool read_body(struct keys_reader *in, char *const words[], size_t count, struct error *err)
{
	int64_t times;
	uint64_t frames = 0;
	if (strcasecmp(words[0], "repeat") == 0) {
		if (count != 2 || !lines_number(words[1], 0, KEYS_MAX_FRAMES, &times))
			return error_set(err, "repeat takes a number from 0 to %d", KEYS_MAX_FRAMES);
		return repeats_begin(&in->repeats, (uint32_t)times, in->lines.number, err);
	}
	if (strcasecmp(words[0], "end") != 0)
		return read_frames(in, words, count, err);
	if (count != 1)
		return error_set(err, "end takes nothing after it");
	return repeats_end(&in->repeats, &frames, err) &&
	       (in->repeats.depth > 0 || count_frames(in, frames, err));
}

static bool keep_remark(const struct keys_reader *in, const char *typed, const char *word, struct error *err)
{
	const struct keys_keeper *keeper = &in->keeper;
	const char *comment = strchr(typed, '#');
	if (word && is_directive(word))
		return keeper->keep(keeper->context, KEYS_DIRECTIVE, typed, err);
	return !comment ||
	       keeper->keep(keeper->context, word ? KEYS_COMMENT_BESIDE : KEYS_COMMENT_LINE, comment, err);
}

/* Skips lines that hold only a comment. */
static enum read_result next_words(struct keys_reader *in, char *words[MAX_WORDS], size_t *count,
                                   struct error *err)
{
	char typed[sizeof in->lines.text];
	enum read_result result = READ_OK;
	for (*count = 0; *count == 0 && (result = lines_next(&in->lines, err)) == READ_OK;) {
		if (in->keeper.keep)
			snprintf(typed, sizeof typed, "%s", in->lines.text);
		lines_mend_cells(in->lines.text);
		*count = lines_split(in->lines.text, words, MAX_WORDS);
		if (in->keeper.keep && !keep_remark(in, typed, *count ? words[0] : NULL, err)) {
			error_prefix(err, "line %lu", in->lines.number);
			return READ_FAILED;
		}
	}
	return result;
}

static bool read_head(struct keys_reader *in, const char *path, struct error *err)
{
	char *words[MAX_WORDS];
	size_t count = 0;
	struct directives read = { .game = in->game, .setup = &in->setup, .path = path };
	enum read_result result;
	while ((result = next_words(in, words, &count, err)) == READ_OK) {
		if (is_of_body(words[0]))
			return read_body(in, words, count, err) ||
			       error_prefix(err, "line %lu", in->lines.number);
		if (!(in->keeper.keep && is_directive(words[0])) && !directive_read(&read, words, count, err))
			return error_prefix(err, "line %lu", in->lines.number);
	}
	return result == READ_END;
}

bool keys_open_keeping(struct keys_reader *in, const struct game *game, const char *path,
                       struct keys_keeper keeper, struct error *err)
{
	*in = (struct keys_reader){ .game = game, .setup = RUN_SETUP_DEFAULT, .keeper = keeper };
	if (lines_open(&in->lines, path, err) && read_head(in, path, err))
		return true;
	keys_close(in);
	return false;
}

bool keys_open(struct keys_reader *in, const struct game *game, const char *path, struct error *err)
{
	return keys_open_keeping(in, game, path, (struct keys_keeper){ 0 }, err);
}

static enum read_result read_line(struct keys_reader *in, struct error *err)
{
	char *words[MAX_WORDS];
	size_t count = 0;
	enum read_result result = next_words(in, words, &count, err);
	if (result == READ_END && in->repeats.depth > 0)
		error_set(err, "line %lu: repeat has no end",
		          in->repeats.open[in->repeats.depth - 1].line_number);
	else if (result == READ_OK && !read_body(in, words, count, err))
		error_prefix(err, "line %lu", in->lines.number);
	else
		return result;
	return READ_FAILED;
}

enum read_result keys_next(struct keys_reader *in, unsigned *buttons, struct error *err)
{
	while (in->frames_left == 0) {
		if (in->repeats.depth == 0 && repeats_next(&in->repeats, &in->frames_left, &in->buttons))
			break;
		enum read_result result = read_line(in, err);
		if (result != READ_OK)
			return result;
	}
	in->frames_left--;
	*buttons = in->buttons;
	return READ_OK;
}

void keys_close(struct keys_reader *in)
{
	lines_close(&in->lines);
	repeats_free(&in->repeats);
}

bool keys_append(struct keys *keys, unsigned buttons, struct error *err)
{
	if (keys->count == KEYS_MAX_KEPT_FRAMES)
		return error_set(err, "the run is longer than %d frames", KEYS_MAX_KEPT_FRAMES);
	uint32_t *grown = array_make_room(keys->frames, keys->count, &keys->capacity, sizeof *grown);
	if (!grown)
		return error_from_errno(err);
	keys->frames = grown;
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

void keys_write_line(FILE *out, const struct console *console, size_t frames, unsigned input)
{
	char joint = ' ';
	fprintf(out, "%zu", frames);
	for (size_t i = 0; i < console->button_count; i++) {
		if (input & console->buttons[i].bit) {
			fprintf(out, "%c%s", joint, console->buttons[i].name);
			joint = '+';
		}
	}
	if (input & BUTTON_BOOST)
		fprintf(out, "%c%s", joint, boost_name);
	if (!RUN_BUTTONS(input))
		fputs(" -", out);
	if (RUN_LAG(input))
		fprintf(out, " %u", RUN_LAG(input));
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
		keys_write_line(out, game->console, to - from, keys->frames[from]);
		fputc('\n', out);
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
