/* Prints every command that a song's tracks can reach, in the order of the ROM, with labels for the jumps. */
#include <stdlib.h>

#include "gba/sound/text/export.h"
#include "gba/sound/text/words.h"

enum { MAX_COMMANDS = 1 << 16, MAX_FORKS = 4096 };

struct line {
	uint32_t at, next;
	unsigned label; /* 0 for none */
	struct mp2k_command command;
};

struct listing {
	const struct rom *rom;
	struct line *lines;
	uint8_t *seen; /* a bit for each byte of the ROM */
	size_t count, fork_count;
	struct mp2k_cursor forks[MAX_FORKS];
};

static bool falls_through(const struct mp2k_command *c)
{
	return c->code != MP2K_CODE_END && c->code != MP2K_CODE_JUMP &&
	       !(c->code == MP2K_CODE_REPEAT && !c->arg[0]);
}

static bool was_seen(const struct listing *l, uint32_t at)
{
	return at < l->rom->size && l->seen[at / 8] >> at % 8 & 1;
}

static bool trace(struct listing *l, struct mp2k_cursor cursor, struct error *err)
{
	while (!was_seen(l, cursor.at)) {
		if (l->count == MAX_COMMANDS || l->fork_count == MAX_FORKS)
			return error_set(err, "has more than %d commands or %d jumps", MAX_COMMANDS,
			                 MAX_FORKS);
		struct line *line = &l->lines[l->count++];
		*line = (struct line){ .at = cursor.at };
		mp2k_decode(l->rom, &cursor, &line->command);
		if (cursor.fault)
			return error_set(err, "%s, at 0x%06X", mp2k_fault_text(cursor.fault), line->at);
		if (line->command.code == MP2K_CODE_EXTENDED && line->command.has_target)
			return error_set(err, "swaps a sample by its address, at 0x%06X", line->at);
		l->seen[line->at / 8] |= 1 << line->at % 8;
		line->next = cursor.at;
		if (line->command.has_target && !was_seen(l, line->command.target))
			l->forks[l->fork_count++] = (struct mp2k_cursor){ .at = line->command.target,
				                                          .last_code = cursor.last_code };
		if (!falls_through(&line->command))
			break;
	}
	return true;
}

static int by_place(const void *left, const void *right)
{
	uint32_t a = ((const struct line *)left)->at, b = ((const struct line *)right)->at;
	return (a > b) - (a < b);
}

static struct line *line_at(const struct listing *l, uint32_t at)
{
	return bsearch(&(struct line){ .at = at }, l->lines, l->count, sizeof *l->lines, by_place);
}

static bool starts_track(const struct mp2k_song *song, uint32_t at)
{
	for (unsigned i = 0; i < song->track_count; i++)
		if (song->track[i] == at)
			return true;
	return false;
}

/* The text ends a track at the next `track` line, and cannot let one command lie inside another. */
static bool needs_jump(const struct listing *l, const struct mp2k_song *song, const struct line *line)
{
	return falls_through(&line->command) &&
	       (line_at(l, line->next) != line + 1 || starts_track(song, line->next));
}

static void number_labels(struct listing *l, const struct mp2k_song *song)
{
	for (const struct line *line = l->lines; line < l->lines + l->count; line++) {
		if (line->command.has_target)
			line_at(l, line->command.target)->label = 1;
		if (needs_jump(l, song, line))
			line_at(l, line->next)->label = 1;
	}
	unsigned labels = 0;
	for (size_t i = 0; i < l->count; i++)
		if (l->lines[i].label)
			l->lines[i].label = ++labels;
}

static void print_note(FILE *out, const struct mp2k_command *c)
{
	if (c->code == MP2K_CODE_RELEASE)
		fputs("release", out);
	else if (c->ticks + c->arg[2])
		fprintf(out, "note %u", c->ticks + c->arg[2]);
	else
		fputs("hold", out);
	if (c->arg_count > 0)
		fprintf(out, " %s", mp2k_key_name(c->arg[0]).text);
	if (c->arg_count > 1)
		fprintf(out, " %u", c->arg[1]);
}

static void print_command(FILE *out, const struct listing *l, const struct mp2k_command *c)
{
	static const char *const names[] = {
		[MP2K_CODE_END] = "end",       [MP2K_CODE_JUMP] = "jump",     [MP2K_CODE_CALL] = "call",
		[MP2K_CODE_RETURN] = "return", [MP2K_CODE_REPEAT] = "repeat", [MP2K_CODE_MEMORY] = "memory",
		[MP2K_CODE_PORT] = "port",
	};
	const struct mp2k_setting *setting = mp2k_setting_of(c);

	fputc('\t', out);
	if (setting) {
		uint8_t byte = c->arg[c->arg_count - 1];
		fprintf(out, "%s %d", setting->name,
		        (setting->is_signed ? (int8_t)byte : byte) * setting->scale + setting->offset);
	} else if (c->code >= MP2K_CODE_RELEASE) {
		print_note(out, c);
	} else {
		fputs(names[c->code], out);
		for (unsigned i = 0; i < c->arg_count; i++)
			fprintf(out, " %u", c->arg[i]);
		if (c->has_target)
			fprintf(out, " part%u", line_at(l, c->target)->label);
	}
	fputc('\n', out);
}

static void print_lines(FILE *out, const struct listing *l, const struct mp2k_song *song)
{
	unsigned wait = 0;
	for (const struct line *line = l->lines; line < l->lines + l->count; line++) {
		for (unsigned i = 0; i < song->track_count; i++)
			if (song->track[i] == line->at)
				fprintf(out, "\ntrack %u\n", i + 1);
		if (line->label)
			fprintf(out, "part%u:\n", line->label);
		bool jumps = needs_jump(l, song, line);
		if (line->command.code != MP2K_CODE_WAIT) {
			print_command(out, l, &line->command);
		} else {
			wait += line->command.ticks;
			if (wait && (jumps || line[1].label || line[1].command.code != MP2K_CODE_WAIT)) {
				fprintf(out, "\twait %u\n", wait);
				wait = 0;
			}
		}
		if (jumps)
			fprintf(out, "\tjump part%u\n", line_at(l, line->next)->label);
	}
}

bool mp2k_print_tracks(FILE *out, const struct rom *rom, const struct mp2k_song *song, struct error *err)
{
	struct listing l = { .rom = rom,
		             .lines = malloc(MAX_COMMANDS * sizeof *l.lines),
		             .seen = calloc(rom->size / 8 + 1, 1) };
	bool ok = l.lines && l.seen;
	if (!ok)
		error_from_errno(err);
	for (unsigned i = 0; ok && i < song->track_count; i++) {
		l.forks[l.fork_count++] = (struct mp2k_cursor){ .at = song->track[i] };
		while (ok && l.fork_count)
			ok = trace(&l, l.forks[--l.fork_count], err) || error_prefix(err, "track %u", i + 1);
	}
	if (ok) {
		qsort(l.lines, l.count, sizeof *l.lines, by_place);
		number_labels(&l, song);
		print_lines(out, &l, song);
	}
	free(l.lines);
	free(l.seen);
	return ok;
}
