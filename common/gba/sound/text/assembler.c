#include "gba/sound/text/assembler.h"

#include <string.h>
#include <strings.h>

#include "gba/rom.h"

enum { LONGEST_WAIT = 1 << 16, LONGEST_LENGTH = 96, LONGEST_NOTE = LONGEST_LENGTH + INT8_MAX, PERCENT = 100 };

static void put(struct assembler *a, int byte)
{
	builder_put(a->p->image, &(uint8_t){ (uint8_t)byte }, 1);
}

static bool number(const struct assembler *a, const char *what, const char *word, int low, int high, int *out)
{
	return mp2k_parse_number(a->in, what, word, low, high, out, a->err);
}

static bool put_number(struct assembler *a, const char *what, const char *word, int high)
{
	int value;
	bool ok = number(a, what, word, 0, high, &value);
	put(a, value);
	return ok;
}

static bool put_key(struct assembler *a, const char *word)
{
	uint8_t key;
	if (!mp2k_parse_key(word, &key) || key >= MP2K_KEYS)
		return lines_fail(a->in, a->err,
		                  "\"%s\" is not a key from c-1 to g9; a sharp is written as in cs4", word);
	put(a, key);
	return true;
}

/* The index of the longest length that is not over `ticks`. */
static int length_index(int ticks)
{
	int i = MP2K_LENGTHS - 1;
	while (mp2k_lengths[i] > ticks)
		i--;
	return i;
}

static void put_wait(struct assembler *a, int ticks)
{
	for (; ticks > 0; ticks -= mp2k_lengths[length_index(ticks)])
		put(a, MP2K_CODE_WAIT + length_index(ticks));
}

/* `key` is NULL, and `velocity` negative, to keep the last note's. */
static bool put_note(struct assembler *a, int ticks, const char *key, int velocity)
{
	int extra = ticks - mp2k_lengths[length_index(ticks)];
	if (extra && velocity < 0)
		return lines_fail(a->in, a->err, "a note of %d ticks needs its key and velocity", ticks);
	put(a, MP2K_CODE_NOTE + length_index(ticks));
	if (key && !put_key(a, key))
		return false;
	if (velocity >= 0)
		put(a, velocity);
	if (extra)
		put(a, extra);
	return true;
}

static struct assembler_label *label_named(struct assembler *a, const char *name)
{
	for (size_t i = 0; i < a->label_count; i++)
		if (strcasecmp(a->labels[i].name, name) == 0)
			return &a->labels[i];
	size_t len = strlen(name);
	if (a->label_count == ASSEMBLER_MAX_LABELS || len >= ASSEMBLER_LABEL_SIZE) {
		lines_fail(a->in, a->err, "a song has at most %d labels of %d characters",
		           ASSEMBLER_MAX_LABELS, ASSEMBLER_LABEL_SIZE - 1);
		return NULL;
	}
	struct assembler_label *label = &a->labels[a->label_count++];
	*label = (struct assembler_label){ .line = a->in->number };
	memcpy(label->name, name, len);
	return label;
}

static bool place_label(struct assembler *a, const char *name)
{
	struct assembler_label *label = label_named(a, name);
	if (!label)
		return false;
	if (label->pointer)
		return lines_fail(a->in, a->err, "the label \"%s\" is placed twice", name);
	label->pointer = ROM_BASE + (uint32_t)a->p->image->size;
	return true;
}

static bool put_target(struct assembler *a, const char *name)
{
	struct assembler_label *label = label_named(a, name);
	if (!label)
		return false;
	uint32_t here = (uint32_t)a->p->image->size;
	mp2k_mark_pointer(a->p, here, true);
	builder_put_word(a->p->image, label->last_use);
	if (!a->p->image->full)
		label->last_use = here;
	return true;
}

bool assembler_link(struct assembler *a)
{
	for (const struct assembler_label *label = a->labels; label < a->labels + a->label_count; label++) {
		if (!label->pointer)
			return error_set(a->err, "line %lu: this song has no label \"%s\"", label->line,
			                 label->name);
		for (uint32_t use = label->last_use, before; use; use = before) {
			before = le32(a->p->image->bytes + use);
			put_le32(a->p->image->bytes + use, label->pointer);
		}
	}
	a->label_count = 0;
	return true;
}

void assembler_close_track(struct assembler *a)
{
	if (a->flows)
		put(a, MP2K_CODE_END);
	a->flows = false;
	a->velocity = 100;
	a->gate = PERCENT;
	a->length = MP2K_TICKS_PER_BEAT;
}

/* Each command's reader gets the words after its name, with NULL after the last. */
static bool read_wait(struct assembler *a, char **args)
{
	int ticks;
	bool ok = number(a, "a wait", args[0], 0, LONGEST_WAIT, &ticks);
	put_wait(a, ok ? ticks : 0);
	return ok;
}

static bool read_key_and_velocity(struct assembler *a, int ticks, char **args)
{
	int velocity = -1;
	return (!args[0] || !args[1] || number(a, "a velocity", args[1], 0, INT8_MAX, &velocity)) &&
	       put_note(a, ticks, args[0], velocity);
}

static bool read_note(struct assembler *a, char **args)
{
	int ticks;
	return number(a, "a note's ticks", args[0], 1, LONGEST_NOTE, &ticks) &&
	       read_key_and_velocity(a, ticks, args + 1);
}

static bool read_hold(struct assembler *a, char **args)
{
	return read_key_and_velocity(a, 0, args);
}

static bool read_release(struct assembler *a, char **args)
{
	return !args[0] || put_key(a, args[0]);
}

/* "c4+e4:12" or "-:12"; the length stays until another is given. */
static bool read_chord(struct assembler *a, char *length)
{
	char *keys = strsep(&length, ":");
	if (length && !number(a, "a length", length, 1, LONGEST_NOTE, &a->length))
		return false;
	int ticks = (a->length * a->gate + PERCENT - 1) / PERCENT;
	if (strcmp(keys, "-") == 0)
		keys = NULL;
	while (keys)
		if (!put_note(a, ticks, strsep(&keys, "+"), a->velocity))
			return false;
	put_wait(a, a->length);
	return true;
}

static bool read_play(struct assembler *a, char **args)
{
	for (; *args; args++)
		if (strcmp(*args, "|") != 0 && !read_chord(a, *args))
			return false;
	return true;
}

static bool read_velocity(struct assembler *a, char **args)
{
	return number(a, "a velocity", args[0], 0, INT8_MAX, &a->velocity);
}

static bool read_gate(struct assembler *a, char **args)
{
	return number(a, "the gate", args[0], 1, PERCENT, &a->gate);
}

static bool read_target(struct assembler *a, char **args)
{
	return put_target(a, args[0]);
}

static bool read_repeat(struct assembler *a, char **args)
{
	return put_number(a, "the count", args[0], UINT8_MAX) && put_target(a, args[1]);
}

static bool read_two_bytes(struct assembler *a, char **args)
{
	return put_number(a, "a byte", args[0], UINT8_MAX) && put_number(a, "a byte", args[1], UINT8_MAX);
}

static bool read_memory(struct assembler *a, char **args)
{
	int op;
	if (!number(a, "the operation", args[0], 0, UINT8_MAX, &op))
		return false;
	if ((op >= MP2K_FIRST_MEMORY_TEST && op < MP2K_MEMORY_OPS) != (args[3] != NULL))
		return lines_fail(a->in, a->err, "operations %d to %d take a label, and no others",
		                  MP2K_FIRST_MEMORY_TEST, MP2K_MEMORY_OPS - 1);
	put(a, op);
	return read_two_bytes(a, args + 1) && (!args[3] || put_target(a, args[3]));
}

static bool read_setting(struct assembler *a, const struct mp2k_setting *s, const char *word)
{
	int low = (s->is_signed ? INT8_MIN : 0) + s->offset, value;
	if (!number(a, s->name, word, low, low + UINT8_MAX * s->scale, &value))
		return false;
	if (value % s->scale)
		return lines_fail(a->in, a->err, "%s must be even", s->name);
	put(a, s->code);
	if (s->extension)
		put(a, s->extension);
	put(a, (value - s->offset) / s->scale);
	return true;
}

static const struct form {
	const char *name, *usage;
	uint8_t code; /* put before the reader runs, if not 0 */
	size_t fewest, most;
	bool (*read)(struct assembler *a, char **args);
} forms[] = {
	{ "wait", "ticks", 0, 1, 1, read_wait },
	{ "note", "ticks [key [velocity]]", 0, 1, 3, read_note },
	{ "hold", "[key [velocity]]", 0, 0, 2, read_hold },
	{ "release", "[key]", MP2K_CODE_RELEASE, 0, 1, read_release },
	{ "play", "key[:ticks] ...", 0, 1, MP2K_MAX_WORDS, read_play },
	{ "velocity", "value", 0, 1, 1, read_velocity },
	{ "gate", "percent", 0, 1, 1, read_gate },
	{ "end", "nothing", MP2K_CODE_END, 0, 0, NULL },
	{ "jump", "label", MP2K_CODE_JUMP, 1, 1, read_target },
	{ "call", "label", MP2K_CODE_CALL, 1, 1, read_target },
	{ "return", "nothing", MP2K_CODE_RETURN, 0, 0, NULL },
	{ "repeat", "count label", MP2K_CODE_REPEAT, 2, 2, read_repeat },
	{ "memory", "operation cell value [label]", MP2K_CODE_MEMORY, 3, 4, read_memory },
	{ "port", "register value", MP2K_CODE_PORT, 2, 2, read_two_bytes },
};

bool assembler_statement(struct assembler *a, char **words, size_t count)
{
	char *colon = words[0] + strlen(words[0]) - 1;
	a->flows = true;
	if (*colon == ':') {
		*colon = '\0';
		if (!place_label(a, words[0]))
			return false;
		words++;
		if (--count == 0)
			return true;
	}
	const struct mp2k_setting *setting = mp2k_setting_named(words[0]);
	if (setting && count != 2)
		return lines_fail(a->in, a->err, "%s takes one value", setting->name);
	if (setting)
		return read_setting(a, setting, words[1]);
	for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++) {
		if (strcasecmp(words[0], form->name) != 0)
			continue;
		if (count - 1 < form->fewest || count - 1 > form->most)
			return lines_fail(a->in, a->err, "%s takes %s", form->name, form->usage);
		if (form->code)
			put(a, form->code);
		a->flows = form->code != MP2K_CODE_END && form->code != MP2K_CODE_JUMP;
		return !form->read || form->read(a, words + 1);
	}
	return lines_fail(a->in, a->err, "\"%s\" is not a command of a track", words[0]);
}
