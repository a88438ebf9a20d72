/* The first difference between two runs. */
#include <stdlib.h>

#include "base/paths.h"
#include "command.h"
#include "io/directives.h"
#include "script.h"

/* The directives in their standard order and spelling, or NULL if memory is short. */
static char *standard_head(const struct script *script, unsigned game)
{
	char *text = NULL;
	size_t len;
	FILE *out = open_memstream(&text, &len);
	if (!out)
		return NULL;
	directives_write(out, games[game], &script->setups[game]);
	fclose(out);
	return text;
}

static bool has_line(const char *text, const char *line, size_t len)
{
	for (; *text; text += strcspn(text, "\n") + 1)
		if (strncmp(text, line, len) == 0)
			return true;
	return false;
}

static void print_own_lines(FILE *out, char mark, const char *own, const char *other)
{
	for (size_t len; *own; own += len) {
		len = strcspn(own, "\n") + 1;
		if (!has_line(other, own, len))
			fprintf(out, "%c %.*s", mark, (int)len, own);
	}
}

static bool compare_heads(struct job *job, const struct script runs[2], unsigned game, struct error *err)
{
	char *first = standard_head(&runs[0], game), *second = standard_head(&runs[1], game);
	bool ok = (first && second) || error_set(err, "out of memory");
	if (ok && strcmp(first, second) != 0) {
		job->differs = true;
		fputs("directives\n", job->out);
		print_own_lines(job->out, '<', first, second);
		print_own_lines(job->out, '>', second, first);
	}
	free(first);
	free(second);
	return ok;
}

/* What a run holds from a frame on, as a line of its file. */
static void print_from(FILE *out, char mark, const struct keys *keys, size_t frame)
{
	size_t end = frame;
	while (end < keys->count && keys->frames[end] == keys->frames[frame])
		end++;
	fprintf(out, "%c ", mark);
	if (end > frame)
		keys_write_line(out, script_game()->console, end - frame, keys->frames[frame]);
	else
		fputs("the run has ended", out);
	fputc('\n', out);
}

static void compare_frames(struct job *job, const struct keys *a, const struct keys *b)
{
	size_t frame = 0;
	while (frame < a->count && frame < b->count && a->frames[frame] == b->frames[frame])
		frame++;
	if (frame == a->count && frame == b->count)
		return;
	job->differs = true;
	fprintf(job->out, "frame %zu\n", frame + 1);
	print_from(job->out, '<', a, frame);
	print_from(job->out, '>', b, frame);
}

bool command_diff(struct job *job, struct error *err)
{
	struct script runs[2] = { 0 };
	const char *first = job->arguments[0], *second = job->files[0];
	unsigned game = 0;
	bool ok =
		(script_load(&runs[0], first, err) || error_prefix(err, "%s", input_name(first))) &&
		((script_load(&runs[1], second, err) && script_common_game(&runs[0], &runs[1], &game, err)) ||
	         error_prefix(err, "%s", input_name(second))) &&
		compare_heads(job, runs, game, err);
	if (ok)
		compare_frames(job, &runs[0].keys, &runs[1].keys);
	script_free(&runs[0]);
	script_free(&runs[1]);
	return ok;
}
