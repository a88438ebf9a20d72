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
#include "playlist.h"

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
	/* An album has a job for each song. */
	struct loudness *heard;
	struct playlist_entry entries[MUSIC_MAX_SONGS];
	struct wav_level level[MUSIC_MAX_SONGS], album_level;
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
		         album_file_name(&w->album, job->song, piece->place).text, part, o->format->ending);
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
	if (w->heard) {
		piece.place = (unsigned)index + 1;
		piece.level = &w->level[index];
		piece.album_level = &w->album_level;
	}
	if (w->options.list)
		output_row(&w->album, &w->options, &piece);
	else if (!w->stopped)
		make_file(w, job, &piece);
	if (job->reports && piece.damage.text[0])
		fail_song(w, job->song, &piece.damage);
	progress_add(1);
}

static void measure_job(void *work, size_t index, unsigned worker)
{
	struct work *w = work;
	struct piece piece = { .number = w->jobs[index].song, .tracks = w->options.tracks };
	struct error err;

	(void)worker;
	w->entries[index].song = piece.number;
	if (!output_measure(&w->album, &w->options, &piece, &w->heard[index], &w->entries[index].seconds,
	                    &err))
		fail_song(w, piece.number, &err);
	progress_add(1);
}

/* Each file's tags have the whole album's gain, so every song is played once before any is written. */
static bool measure_album(struct work *w, struct error *err)
{
	w->heard = calloc(w->job_count + 1, sizeof *w->heard);
	if (!w->heard)
		return error_from_errno(err);
	progress_begin("measuring", w->job_count);
	jobs_run(w->job_count, jobs_cores(), measure_job, w);
	progress_end();
	struct loudness *all = &w->heard[w->job_count];
	for (size_t i = 0; i < w->job_count; i++) {
		w->level[i] = loudness_level(&w->heard[i]);
		loudness_add(all, &w->heard[i]);
	}
	w->album_level = loudness_level(all);
	return true;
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
	for (size_t i = 0; i < w->album.chosen_count; i++)
		if (!plan_song(w, w->album.chosen[i], &err))
			fail_song(w, w->album.chosen[i], &err);
	if (o->is_album && !o->list && !measure_album(w, &err))
		return cli_fail(NULL, &err);
	if (o->list)
		output_heading(&w->album);
	if (o->to_folder)
		progress_begin("rendering", w->job_count);
	jobs_run(w->job_count, o->to_folder ? jobs_cores() : 1, run_job, w);
	progress_end();
	if (w->heard && !w->stopped && !playlist_write(&w->album, o, w->entries, w->job_count, &err))
		return cli_fail(NULL, &err);
	if (w->stopped)
		return CLI_FAILED;
	return cli_flush_stdout() == CLI_OK && !w->failed ? CLI_OK : CLI_FAILED;
}

int main(int argc, char *argv[])
{
	static struct work work;
	options_parse(&work.options, argc, argv);
	int status = run(&work);
	free(work.heard);
	album_close(&work.album);
	return status;
}
