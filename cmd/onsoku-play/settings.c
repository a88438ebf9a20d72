#include "settings.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "base/outfile.h"

/* Every kind of line has a number: the paths, then the values, then the bindings. */
enum {
	FIRST_VALUE = REMEMBERED_COUNT,
	FIRST_BINDING = FIRST_VALUE + SETTING_COUNT,
	ENTRY_COUNT = FIRST_BINDING + DEVICE_COUNT * ACTION_COUNT,
};

#define WORDS(...) ((const char *const[]){ __VA_ARGS__ })
static const struct setting_rule rules[SETTING_COUNT] = {
#define NUMBER(id, name, low, high, standard) { name, low, high, standard, NULL },
#define CHOICE(id, name, standard, ...)                                                                      \
	{ name, 0, COUNT_OF(WORDS(__VA_ARGS__)) - 1, standard, WORDS(__VA_ARGS__) },
#include "settings.def"
#undef NUMBER
#undef CHOICE
};

static const char *const path_names[REMEMBERED_COUNT] = { "rom", "map", "rom-folder" };
static const char blanks[] = " \t\v\f";

const struct setting_rule *setting_rule(enum setting setting)
{
	return &rules[setting];
}

struct setting_text setting_text(enum setting setting, int value)
{
	struct setting_text out;
	if (rules[setting].words)
		snprintf(out.text, sizeof out.text, "%s", rules[setting].words[value]);
	else
		snprintf(out.text, sizeof out.text, "%d", value);
	return out;
}

void settings_reset(struct settings *settings)
{
	*settings = (struct settings){ 0 };
	for (int i = 0; i < SETTING_COUNT; i++)
		settings->value[i] = rules[i].standard;
	for (enum device device = 0; device < DEVICE_COUNT; device++)
		bindings_reset(&settings->bindings, device);
}

struct run_setup settings_setup(const struct settings *settings)
{
	const int *value = settings->value;
	struct run_setup setup = RUN_SETUP_DEFAULT;
	setup.level = (uint8_t)value[SETTING_ACT];
	setup.follower = value[SETTING_CHARACTER] == CAST_SONIC_AND_TAILS;
	setup.character = (uint8_t)(setup.follower ? CHARACTER_SONIC : value[SETTING_CHARACTER]);
	setup.extras = (value[SETTING_BOOST] != BOOST_OFF ? EXTRA_BOOST : 0) |
	               (value[SETTING_BOOST] == BOOST_GAUGE ? EXTRA_BOOST_GAUGE : 0) |
	               (value[SETTING_NO_HARM] ? EXTRA_NO_HARM : 0) |
	               (value[SETTING_KEEP_RINGS] ? EXTRA_KEEP_RINGS : 0) |
	               (value[SETTING_ENDLESS_LIVES] ? EXTRA_ENDLESS_LIVES : 0);
	return setup;
}

int settings_cast(const struct run_setup *setup)
{
	return setup->follower ? CAST_SONIC_AND_TAILS : setup->character;
}

bool settings_remember(struct settings *settings, enum remembered which, const char *path)
{
	size_t len = strlen(path);
	if (len > SETTINGS_MAX_PATH || strpbrk(path, "\r\n") || strspn(path, blanks) > 0 ||
	    (len > 0 && strchr(blanks, path[len - 1])))
		return false;
	memmove(settings->path[which], path, len + 1);
	return true;
}

struct entry_name {
	char text[32];
};

static struct entry_name entry_name(int entry)
{
	struct entry_name name;
	int binding = entry - FIRST_BINDING;
	if (binding >= 0)
		snprintf(name.text, sizeof name.text, "%s-%s", binding < ACTION_COUNT ? "key" : "pad",
		         action_name(binding % ACTION_COUNT));
	else
		snprintf(name.text, sizeof name.text, "%s",
		         entry < FIRST_VALUE ? path_names[entry] : rules[entry - FIRST_VALUE].name);
	return name;
}

/* Where a line's first word starts and ends, and where its value starts. */
struct line_parts {
	size_t name, name_len, value;
};

static struct line_parts cut_line(const char *line)
{
	struct line_parts at = { .name = strspn(line, blanks) };
	at.name_len = strcspn(line + at.name, " \t\v\f=#");
	at.value = at.name + at.name_len;
	at.value += strspn(line + at.value, blanks);
	if (line[at.value] == '=')
		at.value += 1 + strspn(line + at.value + 1, blanks);
	return at;
}

/* ENTRY_COUNT for a line that sets nothing. */
static int entry_of(const char *line)
{
	struct line_parts at = cut_line(line);
	int entry = 0;
	for (; entry < ENTRY_COUNT; entry++) {
		struct entry_name name = entry_name(entry);
		if (strlen(name.text) == at.name_len &&
		    strncasecmp(name.text, line + at.name, at.name_len) == 0)
			break;
	}
	return entry;
}

static bool parse_path(struct settings *settings, enum remembered which, char *text, struct error *err)
{
	for (size_t len = strlen(text); len > 0 && strchr(blanks, text[len - 1]); len--)
		text[len - 1] = '\0';
	return settings_remember(settings, which, text) ||
	       error_set(err, "takes one line of at most %d bytes", SETTINGS_MAX_PATH);
}

static bool parse_value(int *value, const struct setting_rule *rule, char *text, struct error *err)
{
	char *word;
	int64_t number;
	bool one_word = lines_split(text, &word, 1) == 1;
	if (!rule->words) {
		if (!one_word || !lines_number(word, rule->low, rule->high, &number))
			return error_set(err, "takes a number from %d to %d", rule->low, rule->high);
		*value = (int)number;
		return true;
	}
	char list[128] = "";
	for (int i = 0, len = 0; i <= rule->high; i++) {
		if (one_word && strcasecmp(word, rule->words[i]) == 0) {
			*value = i;
			return true;
		}
		const char *joint = i == rule->high ? " or " : ", ";
		len += snprintf(list + len, sizeof list - (size_t)len, "%s%s", i ? joint : "",
		                rule->words[i]);
	}
	return error_set(err, "takes %s", list);
}

bool settings_parse(struct settings *settings, char *line, struct error *err)
{
	struct line_parts at = cut_line(line);
	int entry = entry_of(line), setting = entry - FIRST_VALUE, binding = entry - FIRST_BINDING;
	bool ok;
	if (line[at.name] == '#')
		return true;
	if (entry == ENTRY_COUNT)
		return error_set(err, "'%.*s' is not a setting", at.name_len < 40 ? (int)at.name_len : 40,
		                 line + at.name);
	if (binding >= 0)
		ok = bindings_parse(&settings->bindings, binding / ACTION_COUNT, binding % ACTION_COUNT,
		                    line + at.value, err);
	else if (setting >= 0)
		ok = parse_value(&settings->value[setting], &rules[setting], line + at.value, err);
	else
		ok = parse_path(settings, entry, line + at.value, err);
	return ok || error_prefix(err, "%s", entry_name(entry).text);
}

static bool is_missing(const char *path)
{
	return access(path, F_OK) != 0 && errno == ENOENT;
}

static enum read_result next_line(struct lines *in, struct error *err)
{
	enum read_result result = lines_next(in, err);
	if (result != READ_OK || in->number <= SETTINGS_MAX_LINES)
		return result;
	error_set(err, "has more than the limit of %d lines", SETTINGS_MAX_LINES);
	return READ_FAILED;
}

void settings_load(struct settings *settings, const char *path, settings_complaint *complain, void *context)
{
	struct lines in;
	struct error err;
	if (is_missing(path))
		return;
	enum read_result result = lines_open(&in, path, &err) ? READ_OK : READ_FAILED;
	while (result == READ_OK && (result = next_line(&in, &err)) == READ_OK) {
		if (settings_parse(settings, in.text, &err))
			continue;
		error_prefix(&err, "line %lu", in.number);
		complain(context, &err);
	}
	if (result == READ_FAILED)
		complain(context, &err);
	lines_close(&in);
}

struct entry_value {
	char text[SETTINGS_MAX_PATH + 1];
};

static struct entry_value entry_value(const struct settings *settings, int entry)
{
	struct entry_value value;
	int setting = entry - FIRST_VALUE, binding = entry - FIRST_BINDING;
	if (binding >= 0)
		snprintf(value.text, sizeof value.text, "%s",
		         binding_text(&settings->bindings, binding / ACTION_COUNT, binding % ACTION_COUNT)
		                 .text);
	else if (setting >= 0)
		snprintf(value.text, sizeof value.text, "%s",
		         setting_text(setting, settings->value[setting]).text);
	else
		snprintf(value.text, sizeof value.text, "%s", settings->path[entry]);
	return value;
}

static bool entry_differs(const struct settings *a, const struct settings *b, int entry)
{
	return strcmp(entry_value(a, entry).text, entry_value(b, entry).text) != 0;
}

bool settings_differ(const struct settings *a, const struct settings *b)
{
	for (int entry = 0; entry < ENTRY_COUNT; entry++)
		if (entry_differs(a, b, entry))
			return true;
	return false;
}

struct rewrite {
	FILE *out;
	const struct settings *now;
	bool changed[ENTRY_COUNT + 1], written[ENTRY_COUNT + 1];
};

static void write_entry(struct rewrite *r, const struct settings *settings, int entry, const char *comment)
{
	struct entry_value value = entry_value(settings, entry);
	if (value.text[0] && !r->written[entry])
		fprintf(r->out, "%s %s%s%.2000s\n", entry_name(entry).text, value.text, *comment ? " " : "",
		        comment);
	r->written[entry] = true;
}

static bool rewrite_old_lines(struct rewrite *r, const char *path, struct error *err)
{
	struct lines in;
	enum read_result result = lines_open(&in, path, err) ? READ_OK : READ_FAILED;
	for (unsigned long line = 1; result == READ_OK && (result = next_line(&in, err)) == READ_OK; line++) {
		int entry = entry_of(in.text);
		for (; line < in.number; line++)
			fputc('\n', r->out);
		if (r->changed[entry])
			write_entry(r, r->now, entry,
			            entry < FIRST_VALUE ? "" : in.text + strcspn(in.text, "#"));
		else
			fprintf(r->out, "%s\n", in.text);
	}
	lines_close(&in);
	return result == READ_END;
}

/* A new file lists every setting, so that its reader sees what there is. */
static void write_new_lines(struct rewrite *r)
{
	static struct settings standard;
	settings_reset(&standard);
	fputs("# The settings of onsoku-play; see onsoku-settings(5).\n", r->out);
	for (int entry = 0; entry < ENTRY_COUNT; entry++) {
		if (entry == FIRST_VALUE || entry == FIRST_BINDING || entry == FIRST_BINDING + ACTION_COUNT)
			fputc('\n', r->out);
		write_entry(r, r->changed[entry] ? r->now : &standard, entry, "");
	}
}

bool settings_save(const struct settings *now, const struct settings *before, const char *path,
                   struct error *err)
{
	struct rewrite r = { .now = now };
	struct outfile out;
	for (int entry = 0; entry < ENTRY_COUNT; entry++)
		r.changed[entry] = entry_differs(now, before, entry);
	if (!outfile_open(&out, path, err))
		return false;
	r.out = out.stream;
	if (is_missing(path)) {
		write_new_lines(&r);
	} else if (!rewrite_old_lines(&r, path, err)) {
		outfile_discard(&out);
		return false;
	}
	for (int entry = 0; entry < ENTRY_COUNT; entry++)
		if (r.changed[entry])
			write_entry(&r, now, entry, "");
	return outfile_commit(&out, err);
}
