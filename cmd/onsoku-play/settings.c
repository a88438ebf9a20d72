#include "settings.h"

#include <assert.h>
#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "base/outfile.h"
#include "cast.h"

/* Every kind of line has a number: the paths, then a block of values for each game, then the bindings. The
 * values that the games share are in the first block. */
enum {
	FIRST_VALUE = SETTINGS_PATHS,
	FIRST_BINDING = FIRST_VALUE + SETTINGS_MAX_GAMES * SETTING_COUNT,
	ENTRY_COUNT = FIRST_BINDING + DEVICE_COUNT * ACTION_COUNT,
};

static const char *const path_names[REMEMBERED_COUNT] = { "rom", "map", "rom-folder", "watch" };
static const char blanks[] = " \t\v\f";

static int place_of(const struct game *game)
{
	int place = 0;
	while (games[place] && games[place] != game)
		place++;
	return place;
}

void settings_select(struct settings *settings, const struct game *game)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (!setting_is_of_game(setting))
			continue;
		settings->parked[place_of(settings->game)][setting] = settings->value[setting];
		settings->value[setting] = settings->parked[place_of(game)][setting];
	}
	settings->game = game;
}

void settings_reset(struct settings *settings)
{
	assert(place_of(NULL) <= SETTINGS_MAX_GAMES);
	*settings = (struct settings){ .game = games[0] };
	for (int place = 0; games[place]; place++)
		for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
			settings->parked[place][setting] = setting_range(games[place], setting).standard;
	memcpy(settings->value, settings->parked[0], sizeof settings->value);
	for (enum device device = 0; device < DEVICE_COUNT; device++)
		bindings_reset(&settings->bindings, device);
}

struct run_setup settings_setup(const struct settings *settings)
{
	const int *value = settings->value;
	struct run_setup setup = RUN_SETUP_DEFAULT;
	setup.level = (uint8_t)value[SETTING_ACT];
	cast_choose(settings->game, value[SETTING_CHARACTER], &setup);
	setup.extras = (value[SETTING_BOOST] != BOOST_OFF ? EXTRA_BOOST : 0) |
	               (value[SETTING_BOOST] == BOOST_GAUGE ? EXTRA_BOOST_GAUGE : 0) |
	               (value[SETTING_NO_HARM] ? EXTRA_NO_HARM : 0) |
	               (value[SETTING_KEEP_RINGS] ? EXTRA_KEEP_RINGS : 0) |
	               (value[SETTING_ENDLESS_LIVES] ? EXTRA_ENDLESS_LIVES : 0);
	setup.extras &= settings->game->choices.extras;
	setup.through = settings->game->choices.has_power_on;
	return setup;
}

int settings_path_place(const struct game *game, enum remembered which)
{
	return (int)which + (game ? REMEMBERED_COUNT + place_of(game) * SETTINGS_GAME_PATHS : 0);
}

bool settings_remember(struct settings *settings, int which, const char *path)
{
	size_t len = strlen(path);
	if (len > SETTINGS_MAX_PATH || strpbrk(path, "\r\n") || strspn(path, blanks) > 0 ||
	    (len > 0 && strchr(blanks, path[len - 1])))
		return false;
	memmove(settings->path[which], path, len + 1);
	return true;
}

/* Which value an entry between FIRST_VALUE and FIRST_BINDING is. */
struct value_id {
	int place; /* in `games` */
	enum setting setting;
};

static struct value_id value_id(int entry)
{
	return (struct value_id){ (entry - FIRST_VALUE) / SETTING_COUNT,
		                  (entry - FIRST_VALUE) % SETTING_COUNT };
}

static bool is_value(int entry)
{
	return entry >= FIRST_VALUE && entry < FIRST_BINDING;
}

static bool is_parked(const struct settings *settings, struct value_id id)
{
	return setting_is_of_game(id.setting) && games[id.place] != settings->game;
}

/* Some numbers stand for no line: a shared value in a later block, or a button that no game has. */
static bool entry_exists(int entry)
{
	if (entry >= FIRST_BINDING) {
		enum action action = (entry - FIRST_BINDING) % ACTION_COUNT;
		return actions_meet(action, action);
	}
	if (entry >= REMEMBERED_COUNT && entry < FIRST_VALUE)
		return (entry - REMEMBERED_COUNT) / SETTINGS_GAME_PATHS < place_of(NULL);
	if (entry < FIRST_VALUE + SETTING_COUNT)
		return true;
	struct value_id id = value_id(entry);
	return setting_is_of_game(id.setting) && id.place < place_of(NULL) && games[id.place]->rules;
}

struct entry_name {
	char text[64];
};

/* The first game's values have no prefix, as in files from before there were several games. */
static struct entry_name entry_name(int entry)
{
	struct entry_name name;
	int binding = entry - FIRST_BINDING;
	if (binding >= 0)
		snprintf(name.text, sizeof name.text, "%s-%s", binding < ACTION_COUNT ? "key" : "pad",
		         action_name(binding % ACTION_COUNT));
	else if (entry < REMEMBERED_COUNT)
		snprintf(name.text, sizeof name.text, "%s", path_names[entry]);
	else if (entry < FIRST_VALUE)
		snprintf(name.text, sizeof name.text, "%s-%s",
		         games[(entry - REMEMBERED_COUNT) / SETTINGS_GAME_PATHS]->id,
		         path_names[(entry - REMEMBERED_COUNT) % SETTINGS_GAME_PATHS]);
	else if (value_id(entry).place == 0)
		snprintf(name.text, sizeof name.text, "%s", setting_name(value_id(entry).setting));
	else
		snprintf(name.text, sizeof name.text, "%s-%s", games[value_id(entry).place]->id,
		         setting_name(value_id(entry).setting));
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
		if (!entry_exists(entry))
			continue;
		struct entry_name name = entry_name(entry);
		if (strlen(name.text) == at.name_len &&
		    strncasecmp(name.text, line + at.name, at.name_len) == 0)
			break;
	}
	return entry;
}

static bool parse_path(struct settings *settings, int which, char *text, struct error *err)
{
	for (size_t len = strlen(text); len > 0 && strchr(blanks, text[len - 1]); len--)
		text[len - 1] = '\0';
	return settings_remember(settings, which, text) ||
	       error_set(err, "takes one line of at most %d bytes", SETTINGS_MAX_PATH);
}

static bool parse_value(struct settings *settings, const struct game *game, struct value_id id, char *text,
                        struct error *err)
{
	if (id.place == 0)
		id.place = place_of(game);
	int *values = is_parked(settings, id) ? settings->parked[id.place] : settings->value;
	return setting_parse(games[id.place], id.setting, text, &values[id.setting], err);
}

bool settings_line_is_of_game(const char *line)
{
	int entry = entry_of(line);
	return is_value(entry) && setting_is_of_game(value_id(entry).setting);
}

bool settings_parse(struct settings *settings, const struct game *game, char *line, struct error *err)
{
	if (entry_of(line) >= FIRST_VALUE) /* a path may hold any space */
		lines_mend_spaces(line);
	struct line_parts at = cut_line(line);
	int entry = entry_of(line), binding = entry - FIRST_BINDING;
	bool ok;
	if (line[at.name] == '#' || line[at.name] == '\0')
		return true;
	if (entry == ENTRY_COUNT)
		return error_set(err, "'%.*s' is not a setting; onsoku-settings(5) lists them",
		                 at.name_len < 40 ? (int)at.name_len : 40, line + at.name);
	if (binding >= 0)
		ok = bindings_parse(&settings->bindings, binding / ACTION_COUNT, binding % ACTION_COUNT,
		                    line + at.value, err);
	else if (is_value(entry))
		ok = parse_value(settings, game, value_id(entry), line + at.value, err);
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
	in->keeps_spaces = true;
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
		if (settings_parse(settings, games[0], in.text, &err))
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

static struct setting_text value_text(const struct settings *settings, struct value_id id)
{
	const int *values = is_parked(settings, id) ? settings->parked[id.place] : settings->value;
	return setting_text(games[id.place], id.setting, values[id.setting]);
}

/* Empty for an entry that has no line. */
static struct entry_value entry_value(const struct settings *settings, int entry)
{
	struct entry_value value;
	int binding = entry - FIRST_BINDING;
	if (!entry_exists(entry))
		value.text[0] = '\0';
	else if (binding >= 0)
		snprintf(value.text, sizeof value.text, "%s",
		         binding_text(&settings->bindings, binding / ACTION_COUNT, binding % ACTION_COUNT)
		                 .text);
	else if (is_value(entry))
		snprintf(value.text, sizeof value.text, "%s", value_text(settings, value_id(entry)).text);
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
	unsigned long lines; /* so far */
	bool changed[ENTRY_COUNT + 1], written[ENTRY_COUNT + 1];
};

static void write_entry(struct rewrite *r, const struct settings *settings, int entry, const char *comment)
{
	struct entry_value value = entry_value(settings, entry);
	r->lines += value.text[0] && !r->written[entry];
	if (value.text[0] && !r->written[entry])
		fprintf(r->out, "%s %s%s%.2000s\n", entry_name(entry).text, value.text, *comment ? " " : "",
		        comment);
	r->written[entry] = true;
}

/* The line itself keeps its wide spaces, since it may be written again. */
static int entry_as_read(const struct lines *in)
{
	char text[sizeof in->text];
	snprintf(text, sizeof text, "%s", in->text);
	lines_mend_spaces(text);
	return entry_of(text);
}

static bool rewrite_old_lines(struct rewrite *r, const char *path, struct error *err)
{
	struct lines in;
	enum read_result result = lines_open(&in, path, err) ? READ_OK : READ_FAILED;
	for (unsigned long line = 1; result == READ_OK && (result = next_line(&in, err)) == READ_OK; line++) {
		int entry = entry_as_read(&in);
		r->lines += in.number - line + !r->changed[entry];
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
	if (r.lines <= SETTINGS_MAX_LINES)
		return outfile_commit(&out, err);
	outfile_discard(&out);
	return error_set(err, "the change is not stored: it would pass the limit of %d lines",
	                 SETTINGS_MAX_LINES);
}
