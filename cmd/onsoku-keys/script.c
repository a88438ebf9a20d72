#include "script.h"

#include <stdlib.h>

#include "base/array.h"
#include "io/directives.h"

const struct game *script_game(void)
{
	static struct console_button buttons[RUN_LAG_SHIFT - 1];
	static struct console console = { .buttons = buttons };
	static const struct game game = { .console = &console,
		                          .choices = { .has_lag = true, .extras = EXTRA_BOOST } };
	if (console.button_count)
		return &game;
	unsigned bit = 1;
	for (const struct console *c = NULL; (c = console_after(c));) {
		for (size_t i = 0; i < c->button_count && console.button_count < COUNT_OF(buttons); i++) {
			if (console_button_named(&console, c->buttons[i].name))
				continue;
			buttons[console.button_count++] =
				(struct console_button){ c->buttons[i].name, (uint16_t)bit };
			bit <<= bit << 1 == BUTTON_BOOST ? 2 : 1;
		}
	}
	return &game;
}

static bool add_remark(struct script *s, enum keys_remark kind, const char *text, size_t frame,
                       struct error *err)
{
	s->remark_bytes += strlen(text) + sizeof *s->remarks;
	if (s->remark_bytes > SCRIPT_MAX_REMARK_BYTES)
		return error_set(err, "the comments take more than %d MiB", SCRIPT_MAX_REMARK_BYTES >> 20);
	struct remark *grown =
		array_make_room(s->remarks, s->remark_count, &s->remark_capacity, sizeof *grown);
	if (!grown)
		return error_from_errno(err);
	s->remarks = grown;
	char *copy = strdup(text);
	if (!copy)
		return error_from_errno(err);
	s->remarks[s->remark_count++] = (struct remark){ frame, kind, copy };
	return true;
}

static bool read_directive(struct directives *read, const char *typed, struct error *err)
{
	char text[LINES_MAX_LENGTH + 1], *words[DIRECTIVE_MAX_WORDS];
	snprintf(text, sizeof text, "%s", typed);
	lines_mend_cells(text);
	return directive_read(read, words, lines_split(text, words, COUNT_OF(words)), err);
}

/* The head is read as each game's at once, and a game drops out at the first line that it refuses. */
struct loading {
	struct script *script;
	struct directives read[SCRIPT_MAX_GAMES];
};

static bool check_directive(struct loading *l, const char *text, struct error *err)
{
	struct error later, *cause = err;
	for (unsigned i = 0; i < SCRIPT_MAX_GAMES; i++) {
		if (l->script->suits >> i & 1 && !read_directive(&l->read[i], text, cause)) {
			l->script->suits &= ~(1U << i);
			cause = &later;
		}
	}
	return l->script->suits != 0;
}

static bool keep(void *context, enum keys_remark kind, const char *text, struct error *err)
{
	struct loading *l = context;
	struct script *s = l->script;
	if (!add_remark(s, kind, text, s->keys.count, err))
		return false;
	if (kind != KEYS_DIRECTIVE)
		return true;
	s->head_count = s->remark_count;
	return check_directive(l, text, err);
}

bool script_load(struct script *script, const char *path, struct error *err)
{
	struct loading l = { .script = script };
	*script = (struct script){ 0 };
	for (unsigned i = 0; i < SCRIPT_MAX_GAMES && games[i]; i++) {
		script->setups[i] = RUN_SETUP_DEFAULT;
		l.read[i] =
			(struct directives){ .game = games[i], .setup = &script->setups[i], .path = path };
		script->suits |= (unsigned)(games[i]->rules != NULL) << i;
	}

	struct keys_reader in;
	if (!keys_open_keeping(&in, script_game(), path, (struct keys_keeper){ keep, &l }, err))
		return false;
	unsigned input = 0;
	enum read_result result;
	while ((result = keys_next(&in, &input, err)) == READ_OK && keys_append(&script->keys, input, err))
		continue;
	keys_close(&in);
	return result == READ_END;
}

void script_free(struct script *script)
{
	for (size_t i = 0; i < script->remark_count; i++)
		free(script->remarks[i].text);
	free(script->remarks);
	keys_free(&script->keys);
	*script = (struct script){ 0 };
}

bool script_common_game(const struct script *a, const struct script *b, unsigned *game, struct error *err)
{
	if (!(a->suits & b->suits))
		return error_set(err, "the run is for %s, and the other for %s",
		                 games[__builtin_ctz(b->suits)]->name, games[__builtin_ctz(a->suits)]->name);
	*game = (unsigned)__builtin_ctz(a->suits & b->suits);
	return true;
}

bool script_add_head(struct script *to, const struct script *from, struct error *err)
{
	for (size_t i = 0; i < from->head_count; i++)
		if (!add_remark(to, from->remarks[i].kind, from->remarks[i].text, 0, err))
			return false;
	to->head_count = to->remark_count;
	to->suits = from->suits;
	return true;
}

bool script_add_frames(struct script *to, const struct script *from, size_t first, size_t end,
                       struct error *err)
{
	bool takes_last = end == from->keys.count && (first < end || end == 0);
	for (size_t i = from->head_count; i < from->remark_count; i++) {
		const struct remark *r = &from->remarks[i];
		if (r->frame >= first && r->frame < end + takes_last &&
		    !add_remark(to, r->kind, r->text, to->keys.count + r->frame - first, err))
			return false;
	}
	for (size_t frame = first; frame < end; frame++)
		if (!keys_append(&to->keys, from->keys.frames[frame], err))
			return false;
	return true;
}

/* Writes the remarks that stand before a frame, and returns the one that goes beside it, if any. */
static const char *write_remarks(FILE *out, const struct script *s, size_t *next, size_t frame)
{
	for (; *next < s->remark_count && s->remarks[*next].frame == frame; ++*next) {
		const struct remark *r = &s->remarks[*next];
		bool is_last = *next + 1 == s->remark_count || r[1].frame > frame;
		if (r->kind == KEYS_COMMENT_BESIDE && is_last && frame < s->keys.count)
			return s->remarks[(*next)++].text;
		fprintf(out, "%s\n", r->text);
	}
	return NULL;
}

void script_write(FILE *out, const struct script *script, bool line_a_frame)
{
	const uint32_t *frames = script->keys.frames;
	size_t next = 0, count = script->keys.count;
	for (size_t from = 0, to = 0; from < count && !ferror(out); from = to) {
		const char *beside = write_remarks(out, script, &next, from);
		size_t end = next < script->remark_count ? script->remarks[next].frame : count;
		for (to = from + 1; !line_a_frame && to < end && frames[to] == frames[from];)
			to++;
		keys_write_line(out, script_game()->console, to - from, frames[from]);
		fprintf(out, "%s%s\n", beside ? " " : "", beside ? beside : "");
	}
	write_remarks(out, script, &next, count);
}
