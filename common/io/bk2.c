#include "io/bk2.h"

#include <archive.h>
#include <archive_entry.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_COLUMNS = 64, MAX_MEMBERS = 4096, MAX_TEXT_SIZE = 1 << 30, CHUNK_SIZE = 1 << 14 };

struct reader {
	const struct bk2_system *system;
	struct bk2_origin *origin;
	struct movie *movie;
	struct archive *zip;
	struct error *err;
	bool has_header, has_log, has_platform, from_state, from_save, at_50_hz;
	uint16_t columns[MAX_COLUMNS];
	size_t column_count;
};

typedef bool line_reader(struct reader *r, char *line);

bool bk2_claims(struct slice file)
{
	return file.len >= 4 && memcmp(file.bytes, "PK", 2) == 0 && !isprint(file.bytes[2]);
}

static bool zip_failed(struct archive *zip, struct error *err)
{
	const char *cause = archive_error_string(zip);
	return error_set(err, "the zip file is damaged%s%s", cause ? ": " : "", cause ? cause : "");
}

static bool give_line(struct reader *r, char *line, size_t len, line_reader *read)
{
	while (len > 0 && isspace((unsigned char)line[len - 1]))
		len--;
	line[len] = '\0';
	return read(r, line + strspn(line, "\xEF\xBB\xBF \t"));
}

/* What does not fit of a long line, such as an author's note, is dropped. */
static bool read_member(struct reader *r, const char *name, line_reader *read)
{
	char chunk[CHUNK_SIZE], line[LINES_MAX_LENGTH + 1];
	size_t len = 0, number = 1, total = 0;
	la_ssize_t got;
	while ((got = archive_read_data(r->zip, chunk, sizeof chunk)) > 0) {
		if ((total += (size_t)got) > MAX_TEXT_SIZE)
			return error_set(r->err, "%s: is larger than %d MiB", name, MAX_TEXT_SIZE >> 20);
		for (const char *c = chunk; c < chunk + got; c++) {
			if (*c != '\n' && len < LINES_MAX_LENGTH)
				line[len++] = *c;
			if (*c != '\n')
				continue;
			if (!give_line(r, line, len, read))
				return error_prefix(r->err, "%s: line %zu", name, number);
			len = 0;
			number++;
		}
	}
	if (got < 0)
		return zip_failed(r->zip, r->err);
	return give_line(r, line, len, read) || error_prefix(r->err, "%s: line %zu", name, number);
}

static bool read_header_line(struct reader *r, char *line)
{
	char *value = line + strcspn(line, " \t");
	if (*value)
		*value++ = '\0';
	value += strspn(value, " \t");
	bool yes = strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
	r->from_state |= yes && strcasecmp(line, "StartsFromSavestate") == 0;
	r->from_save |= yes && strcasecmp(line, "StartsFromSaveRam") == 0;
	r->origin->by_bizhawk |= strcasecmp(line, "emuVersion") == 0;
	r->origin->by_other_core |= strcasecmp(line, "Core") == 0 && strcasecmp(value, r->system->core) != 0;
	r->at_50_hz |= yes && strcasecmp(line, "PAL") == 0;
	/* The same key is used for other checksums. */
	if (strcasecmp(line, "SHA1") == 0 && strlen(value) == ROM_SHA1_TEXT_SIZE - 1)
		memcpy(r->movie->sha1, value, ROM_SHA1_TEXT_SIZE);
	if (strcasecmp(line, "SHA1") == 0 && strlen(value) == sizeof r->movie->md5 - 1)
		memcpy(r->movie->md5, value, sizeof r->movie->md5);
	if (strcasecmp(line, "GameName") == 0)
		snprintf(r->movie->game_name, sizeof r->movie->game_name, "%s", value);
	if (strcasecmp(line, "Platform") != 0)
		return true;
	r->has_platform = true;
	return strcasecmp(value, r->system->platform) == 0 ||
	       error_set(r->err, "the platform is '%.20s', not the %s", value, r->system->console->name);
}

static const char *without_first_player(const char *name)
{
	name += *name == '#';
	return strncasecmp(name, "P1 ", 3) == 0 ? name + 3 : name;
}

/* 0 if it is not known. */
static uint16_t control_named(const struct bk2_system *system, const char *name)
{
	for (size_t i = 0; i < system->control_count; i++)
		if (strcasecmp(without_first_player(name), without_first_player(system->controls[i].name)) ==
		    0)
			return system->controls[i].holds;
	if (strcasecmp(name, "Reset") == 0)
		return BK2_POWER;
	bool is_players = toupper((unsigned char)name[0]) == 'P' && isdigit((unsigned char)name[1]);
	return system->has_other_buttons && is_players ? BK2_IGNORED : 0;
}

static bool read_log_key(struct reader *r, char *names)
{
	char *rest = NULL;
	r->column_count = 0;
	for (const char *name = strtok_r(names, "#|", &rest); name; name = strtok_r(NULL, "#|", &rest)) {
		if (r->column_count == MAX_COLUMNS)
			return error_set(r->err, "has more than %d columns", MAX_COLUMNS);
		uint16_t holds = control_named(r->system, name);
		if (!holds)
			return error_set(r->err, "'%.40s' is not a control that is known",
			                 without_first_player(name));
		r->columns[r->column_count++] = holds;
	}
	return true;
}

static bool read_frame(struct reader *r, const char *cell)
{
	unsigned held = 0;
	for (size_t i = 0; i < r->column_count; i++, cell++) {
		cell += strspn(cell, "|");
		if (r->columns[i] == BK2_AXIS)
			cell += strcspn(cell, ",");
		else if (*cell != '.')
			held |= r->columns[i];
		if (*cell == '\0')
			return error_set(r->err, "has fewer than %zu cells", r->column_count);
	}
	if (cell[strspn(cell, "|")] != '\0')
		return error_set(r->err, "has more than %zu cells", r->column_count);
	if ((held & BK2_POWER) && r->movie->input.count > 0)
		r->movie->reset_frame = r->movie->input.count + 1;
	return r->movie->reset_frame ||
	       keys_append(&r->movie->input, held & console_all_buttons(r->system->console), r->err);
}

static bool read_log_line(struct reader *r, char *line)
{
	static const char key[] = "LogKey:";
	if (strncasecmp(line, key, strlen(key)) == 0)
		return read_log_key(r, line + strlen(key));
	return line[0] != '|' || r->movie->reset_frame || read_frame(r, line);
}

/* BizHawk goes by a member's name without its folder, its ending or its letter case. */
static bool is_member(const char *path, const char *name)
{
	const char *slash = strrchr(path, '/'), *base = slash ? slash + 1 : path;
	return strcspn(base, ".") == strlen(name) && strncasecmp(base, name, strlen(name)) == 0;
}

static bool read_about(struct reader *r, const char *path)
{
	r->from_state |= is_member(path, "Core") || is_member(path, "CoreText");
	if (!is_member(path, "Header") || r->has_header)
		return true;
	r->has_header = true;
	return read_member(r, "Header.txt", read_header_line);
}

static bool read_input(struct reader *r, const char *path)
{
	if (!is_member(path, "Input Log") || r->has_log)
		return true;
	r->has_log = true;
	return read_member(r, "Input Log.txt", read_log_line);
}

static bool visit_members(struct reader *r, struct slice file,
                          bool (*visit)(struct reader *r, const char *path))
{
	struct archive_entry *entry;
	r->zip = archive_read_new();
	if (!r->zip)
		return error_from_errno(r->err);
	archive_read_support_format_zip(r->zip);
	bool ok = archive_read_open_memory(r->zip, file.bytes, file.len) == ARCHIVE_OK ||
	          zip_failed(r->zip, r->err);
	for (int status, count = 0; ok && (status = archive_read_next_header(r->zip, &entry)) != ARCHIVE_EOF;
	     count++) {
		if (status < ARCHIVE_WARN)
			ok = zip_failed(r->zip, r->err);
		else if (count == MAX_MEMBERS)
			ok = error_set(r->err, "holds more than %d files", MAX_MEMBERS);
		else if (archive_entry_pathname(entry))
			ok = visit(r, archive_entry_pathname(entry));
	}
	archive_read_free(r->zip);
	return ok;
}

bool bk2_read(struct movie *movie, struct bk2_origin *origin, const struct bk2_system *system,
              struct slice file, struct error *err)
{
	struct reader r = { .system = system,
		            .movie = movie,
		            .origin = origin,
		            .err = err,
		            .column_count = system->control_count };
	*movie = (struct movie){ 0 };
	*origin = (struct bk2_origin){ 0 };
	for (size_t i = 0; i < system->control_count; i++)
		r.columns[i] = system->controls[i].holds;

	if (!visit_members(&r, file, read_about))
		return false;
	if (!r.has_header)
		return error_set(err, "is a zip file but no .bk2 movie: it has no Header.txt");
	if (!r.has_platform)
		return error_set(err, "Header.txt: names no platform");
	if (r.from_state)
		return error_set(err, MOVIE_FROM_STATE);
	if (r.from_save)
		return error_set(err, MOVIE_FROM_SAVE);
	if (r.at_50_hz)
		return error_set(err, MOVIE_AT_50_HZ);
	return visit_members(&r, file, read_input) && (r.has_log || error_set(err, "has no Input Log.txt"));
}

static bool put_text(struct archive *zip, const char *text)
{
	return archive_write_data(zip, text, strlen(text)) >= 0;
}

static bool begin_member(struct archive *zip, const char *name, size_t size)
{
	struct archive_entry *entry = archive_entry_new();
	if (!entry)
		return false;
	archive_entry_set_pathname(entry, name);
	archive_entry_set_mode(entry, AE_IFREG | 0644);
	archive_entry_set_size(entry, (la_int64_t)size);
	bool ok = archive_write_header(zip, entry) == ARCHIVE_OK;
	archive_entry_free(entry);
	return ok;
}

static bool put_member(struct archive *zip, const char *name, const char *text)
{
	return begin_member(zip, name, strlen(text)) && put_text(zip, text);
}

static bool put_header(struct archive *zip, const struct bk2_system *system, const struct rom *rom)
{
	char sha1[ROM_SHA1_TEXT_SIZE], text[256];
	rom_sha1(rom, rom->size, 0, sha1);
	for (char *c = sha1; *c; c++)
		*c = (char)toupper((unsigned char)*c);
	snprintf(text, sizeof text,
	         "MovieVersion BizHawk v2.0.0\r\nPlatform %s\r\nCore %s\r\nGameName %s\r\nSHA1 "
	         "%s\r\nrerecordCount 0\r\n",
	         system->platform, system->core, system->console->label(rom).title, sha1);
	return put_member(zip, "Header.txt", text);
}

static size_t format_frame(char *line, const struct bk2_system *system, unsigned buttons)
{
	char *end = line;
	for (const struct bk2_control *c = system->controls; c < system->controls + system->control_count;
	     c++) {
		if (c->name[0] == '#')
			*end++ = '|';
		if (c->holds == BK2_AXIS)
			end = stpcpy(end, "    0,");
		else
			*end++ = (char)(buttons & c->holds ? c->letter : '.');
	}
	return (size_t)(stpcpy(end, "|\r\n") - line);
}

static bool put_log(struct archive *zip, const struct bk2_system *system, const struct keys *input)
{
	static const char foot[] = "[/Input]\r\n";
	char head[256], line[64], *end = stpcpy(head, "[Input]\r\nLogKey:");
	for (size_t i = 0; i < system->control_count; i++)
		end = stpcpy(stpcpy(end, system->controls[i].name), "|");
	stpcpy(end, "\r\n");

	size_t size = strlen(head) + input->count * format_frame(line, system, 0) + strlen(foot);
	bool ok = begin_member(zip, "Input Log.txt", size) && put_text(zip, head);
	for (size_t i = 0; ok && i < input->count; i++) {
		format_frame(line, system, input->frames[i]);
		ok = put_text(zip, line);
	}
	return ok && put_text(zip, foot);
}

bool bk2_write(FILE *out, const struct bk2_system *system, const struct keys *input, const struct rom *rom,
               struct error *err)
{
	struct archive *zip = archive_write_new();
	if (!zip)
		return error_from_errno(err);
	archive_write_set_format_zip(zip);
	archive_write_set_bytes_in_last_block(zip, 1);
	bool ok = archive_write_open_FILE(zip, out) == ARCHIVE_OK && put_header(zip, system, rom) &&
	          put_member(zip, "SyncSettings.json", system->settings) && put_log(zip, system, input) &&
	          archive_write_close(zip) == ARCHIVE_OK;
	if (!ok)
		error_set(err, "%s",
		          archive_errno(zip) > 0 ? strerror(archive_errno(zip))
		                                 : "the zip file cannot be made");
	archive_write_free(zip);
	return ok;
}
