/* The commands that write an input file. Each puts it together from stretches of those that it reads. */
#include <stdlib.h>

#include "base/cli.h"
#include "base/paths.h"
#include "command.h"
#include "io/frames.h"
#include "script.h"

/* Frames count from 0 here, and `end` is the first that is not in it. */
struct stretch {
	size_t first, end;
	bool to_the_end;
};

/* "20", "20-30" or "20-". */
static struct stretch parse_stretch(const char *text)
{
	static struct frames frames;
	char closed[64];
	struct error err;
	size_t len = strlen(text);
	bool is_open = len > 1 && text[len - 1] == '-';
	snprintf(closed, sizeof closed, "%.*s", (int)(len - is_open), text);
	if (len >= sizeof closed || !frames_parse(&frames, closed, &err) || frames.count != 1 ||
	    (is_open && strchr(closed, '-')))
		exit(cli_misuse("'%s' is not a frame from 1 up, or a range such as 20-30 or 20-", text));
	return (struct stretch){ frames.ranges[0].first - 1, frames.ranges[0].last, is_open };
}

struct edit {
	struct script run, part, result;
	struct stretch stretch;
};

static bool load(struct script *script, const char *path, struct error *err)
{
	return script_load(script, path, err) || error_prefix(err, "%s", input_name(path));
}

/* Loads the run, checks that it has the stretch, and starts the result with its directives. */
static bool begin(struct edit *e, const struct job *job, struct error *err)
{
	if (!load(&e->run, job->files[0], err))
		return false;
	size_t count = e->run.keys.count;
	if (e->stretch.to_the_end)
		e->stretch.end = count > e->stretch.first ? count : e->stretch.first;
	if (e->stretch.end > count)
		return error_set(err, "%s: there is no frame %zu: the run has %zu", input_name(job->files[0]),
		                 e->stretch.end + (e->stretch.first == e->stretch.end), count);
	return script_add_head(&e->result, &e->run, err);
}

static bool add_run(struct edit *e, size_t first, size_t end, struct error *err)
{
	return script_add_frames(&e->result, &e->run, first, end, err);
}

static bool add_file(struct edit *e, const char *path, struct error *err)
{
	unsigned game;
	script_free(&e->part);
	return (script_load(&e->part, path, err) && script_common_game(&e->result, &e->part, &game, err) &&
	        script_add_frames(&e->result, &e->part, 0, e->part.keys.count, err)) ||
	       error_prefix(err, "%s", input_name(path));
}

static bool release(struct edit *e, bool ok)
{
	script_free(&e->run);
	script_free(&e->part);
	script_free(&e->result);
	return ok;
}

static bool finish(struct edit *e, const struct job *job, bool ok)
{
	if (ok)
		script_write(job->out, &e->result, false);
	return release(e, ok);
}

bool command_cut(struct job *job, struct error *err)
{
	struct edit e = { .stretch = parse_stretch(job->arguments[0]) };
	return finish(&e, job, begin(&e, job, err) && add_run(&e, e.stretch.first, e.stretch.end, err));
}

/* Puts the file `part`, or nothing if that is NULL, in place of a stretch. */
static bool replace(struct job *job, struct stretch stretch, const char *part, struct error *err)
{
	struct edit e = { .stretch = stretch };
	return finish(&e, job,
	              begin(&e, job, err) && add_run(&e, 0, e.stretch.first, err) &&
	                      (!part || add_file(&e, part, err)) &&
	                      add_run(&e, e.stretch.end, e.run.keys.count, err));
}

bool command_delete(struct job *job, struct error *err)
{
	return replace(job, parse_stretch(job->arguments[0]), NULL, err);
}

bool command_splice(struct job *job, struct error *err)
{
	return replace(job, parse_stretch(job->arguments[0]), job->arguments[1], err);
}

bool command_insert(struct job *job, struct error *err)
{
	struct stretch place = parse_stretch(job->arguments[0]);
	if (strchr(job->arguments[0], '-'))
		exit(cli_misuse("insert takes one frame; splice replaces a range"));
	place.end = place.first;
	return replace(job, place, job->arguments[1], err);
}

static bool set_buttons(struct job *job, bool held, struct error *err)
{
	struct edit e = { .stretch = parse_stretch(job->arguments[0]) };
	uint32_t buttons = 0;
	if (!keys_parse_buttons(script_game(), job->arguments[1], &buttons, err))
		exit(cli_misuse("%s", err->text));
	bool ok = begin(&e, job, err);
	for (size_t i = e.stretch.first; ok && i < e.stretch.end; i++)
		e.run.keys.frames[i] =
			held ? e.run.keys.frames[i] | buttons : e.run.keys.frames[i] & ~buttons;
	return finish(&e, job, ok && add_run(&e, 0, e.run.keys.count, err));
}

bool command_press(struct job *job, struct error *err)
{
	return set_buttons(job, true, err);
}

bool command_release(struct job *job, struct error *err)
{
	return set_buttons(job, false, err);
}

bool command_join(struct job *job, struct error *err)
{
	struct edit e = { 0 };
	bool ok = begin(&e, job, err) && add_run(&e, 0, e.run.keys.count, err);
	for (int i = 1; ok && i < job->file_count; i++)
		ok = add_file(&e, job->files[i], err);
	return finish(&e, job, ok);
}

static bool rewrite(struct job *job, bool line_a_frame, struct error *err)
{
	struct edit e = { 0 };
	bool ok = load(&e.run, job->files[0], err);
	if (ok)
		script_write(job->out, &e.run, line_a_frame);
	return release(&e, ok);
}

bool command_expand(struct job *job, struct error *err)
{
	return rewrite(job, true, err);
}

bool command_pack(struct job *job, struct error *err)
{
	return rewrite(job, false, err);
}

bool command_length(struct job *job, struct error *err)
{
	struct edit e = { 0 };
	bool ok = load(&e.run, job->files[0], err);
	if (ok)
		fprintf(job->out, "%zu\n", e.run.keys.count);
	return release(&e, ok);
}
