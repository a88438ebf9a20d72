/* songrender: the music and effects of a game, as sound files or in the formats that its driver offers. */
#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/cli.h"
#include "base/jobs.h"
#include "base/paths.h"
#include "base/progress.h"
#include "output.h"

/* A file to make, or a row to print. */
struct job {
	uint16_t song;
	uint16_t part; /* the stem's track or the format's part, from 1; 0 for the whole song */
	bool reports;  /* the first of a song's jobs names its faults */
};

struct work {
	struct options options;
	struct album album;
	struct job jobs[MUSIC_MAX_SONGS * MUSIC_MAX_PARTS];
	size_t job_count;
	atomic_bool failed, stopped;
};

static void fail_song(struct work *w, unsigned number, const struct error *err)
{
	cli_warn("%s: song %s: %s", w->options.rom, album_number(&w->album, number).text, err->text);
	w->failed = true;
}

static void add_job(struct work *w, unsigned song, unsigned part)
{
	bool is_first = w->job_count == 0 || w->jobs[w->job_count - 1].song != song;
	w->jobs[w->job_count++] = (struct job){ (uint16_t)song, (uint16_t)part, is_first };
}

static bool plan_song(struct work *w, unsigned number, struct error *err)
{
	const struct options *o = &w->options;
	struct music_song song;

	if (!w->album.driver->read_song(&w->album.songs, number, &song, err))
		return false;
	if (song.track_count && !(o->tracks & ((1u << song.track_count) - 1)) && !o->all)
		return error_set(err, "none of its %u tracks is left to hear", song.track_count);
	if (o->stems) {
		for (unsigned track = 0; track < song.track_count; track++)
			if (o->tracks >> track & 1)
				add_job(w, number, track + 1);
	} else if (o->format && o->format->part_name) {
		unsigned count = o->format->part_count(&w->album.songs, number);
		for (unsigned part = 1; part <= count; part++)
			add_job(w, number, part);
	} else {
		add_job(w, number, 0);
	}
	return true;
}

static void make_file(struct work *w, const struct job *job, struct piece *piece)
{
	const struct options *o = &w->options;
	char inside[PATH_MAX + 128], part[32] = "";
	struct error err;

	if (job->part)
		snprintf(part, sizeof part, "-%s-%02u", o->stems ? "track" : o->format->part_name, job->part);
	if (o->to_folder)
		snprintf(inside, sizeof inside, "%s/%s%s.%s", o->out,
		         album_file_name(&w->album, job->song).text, part, o->format->ending);
	const char *path = o->to_folder ? inside : o->out;
	bool ok = output_file(&w->album, o, piece, path, &err);
	/* What stops one file, such as a full disk, would stop the rest. */
	if (!ok && !atomic_exchange(&w->stopped, true))
		cli_fail(output_name(path), &err);
}

static void run_job(void *work, size_t index, unsigned worker)
{
	struct work *w = work;
	const struct job *job = &w->jobs[index];
	struct piece piece = { .number = job->song, .tracks = w->options.tracks };

	(void)worker;
	if (w->options.stems)
		piece.tracks = (uint16_t)(1u << (job->part - 1));
	else if (job->part)
		piece.part = job->part - 1u;
	if (w->options.list)
		output_row(&w->album, &w->options, &piece);
	else if (!w->stopped)
		make_file(w, job, &piece);
	if (job->reports && piece.damage.text[0])
		fail_song(w, job->song, &piece.damage);
	progress_add(1);
}

static int run(struct work *w)
{
	struct options *o = &w->options;
	struct error err;

	if (!album_open(&w->album, o, &err) || !album_choose(&w->album, o, &err)) {
		cli_warn("%s", err.text);
		return CLI_FAILED;
	}
	if (o->to_folder && mkdir(o->out, 0777) != 0 && errno != EEXIST) {
		error_from_errno(&err);
		return cli_fail(o->out, &err);
	}
	for (unsigned i = 0; i < w->album.songs.slots; i++)
		if (w->album.chosen[i] && !plan_song(w, i, &err))
			fail_song(w, i, &err);
	if (o->list)
		output_heading(&w->album);
	if (o->to_folder)
		progress_begin("rendering", w->job_count);
	jobs_run(w->job_count, o->to_folder ? jobs_cores() : 1, run_job, w);
	progress_end();
	if (w->stopped)
		return CLI_FAILED;
	return cli_flush_stdout() == CLI_OK && !w->failed ? CLI_OK : CLI_FAILED;
}

int main(int argc, char *argv[])
{
	static struct work work;
	options_parse(&work.options, argc, argv);
	int status = run(&work);
	album_close(&work.album);
	return status;
}
