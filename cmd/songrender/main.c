/* songrender: the music and effects of an MP2K game, as sound files, MIDI or a SoundFont. */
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
#include "gba/sound/text/export.h"
#include "io/romfile.h"
#include "output.h"

/* A file to make, or a row to print. */
struct job {
	uint16_t song;
	uint8_t stem; /* the track, from 1; 0 for the whole song */
	bool reports; /* the first of a song's jobs names its faults */
};

struct work {
	struct options options;
	struct album album;
	struct job jobs[MP2K_MAX_SONGS * MP2K_TRACKS];
	size_t job_count;
	atomic_bool failed, stopped;
};

static void plan_song(struct work *w, unsigned number)
{
	const struct options *o = &w->options;
	struct mp2k_song song;
	struct error err;

	if (!mp2k_read_song(&w->album.bank, number, &song, &err)) {
		cli_warn("%s: song %u: %s", o->rom, number, err.text);
		w->failed = true;
		return;
	}
	if (song.track_count && !(o->tracks & ((1u << song.track_count) - 1)) && !o->all) {
		cli_warn("%s: song %u: none of its %u tracks is left to hear", o->rom, number,
		         song.track_count);
		w->failed = true;
		return;
	}
	size_t first = w->job_count;
	for (unsigned track = 0; track < song.track_count && o->stems; track++)
		if (o->tracks >> track & 1)
			w->jobs[w->job_count++] =
				(struct job){ .song = (uint16_t)number, .stem = (uint8_t)(track + 1) };
	if (!o->stems)
		w->jobs[w->job_count++] = (struct job){ .song = (uint16_t)number };
	if (w->job_count > first)
		w->jobs[first].reports = true;
}

static void report_trouble(struct work *w, const struct piece *piece)
{
	const struct mp2k_trouble *t = &piece->trouble;
	char voice[24] = "";
	if (t->fault == MP2K_SOUND)
		return;
	if (t->fault >= MP2K_FAULT_VOICE)
		snprintf(voice, sizeof voice, ": voice %u", t->program);
	cli_warn("%s: song %u: track %u%s %s", w->options.rom, piece->number, t->track + 1, voice,
	         mp2k_fault_text(t->fault));
	w->failed = true;
}

static void make_file(struct work *w, const struct job *job, struct piece *piece)
{
	const struct options *o = &w->options;
	char inside[PATH_MAX + 128], stem[16] = "";
	struct error err;

	if (job->stem)
		snprintf(stem, sizeof stem, "-track-%02u", job->stem);
	if (o->to_folder)
		snprintf(inside, sizeof inside, "%s/%s%s.%s", o->out,
		         mp2k_song_file_name(job->song, album_title(&w->album, job->song)).text, stem,
		         format_endings[o->format]);
	const char *path = o->to_folder ? inside : o->out;
	bool ok = rom_comes_from(o->rom, path) ? error_set(&err, "is the ROM, and will not be replaced")
	                                       : output_file(&w->album, o, piece, path, &err);
	/* What stops one file, such as a full disk, would stop the rest. */
	if (!ok && !atomic_exchange(&w->stopped, true))
		cli_fail(output_name(path), &err);
}

static void run_job(void *work, size_t index, unsigned worker)
{
	struct work *w = work;
	const struct job *job = &w->jobs[index];
	struct piece piece = { .number = job->song,
		               .tracks = job->stem ? 1u << (job->stem - 1) : w->options.tracks };
	struct error ignored;

	(void)worker;
	mp2k_read_song(&w->album.bank, job->song, &piece.song, &ignored);
	if (w->options.list)
		output_row(&w->album, &w->options, &piece);
	else if (!w->stopped)
		make_file(w, job, &piece);
	if (job->reports)
		report_trouble(w, &piece);
	progress_add(1);
}

static int run(struct work *w)
{
	const struct options *o = &w->options;
	struct error err;

	if (!album_open(&w->album, o, &err) || !album_choose(&w->album, o, &err)) {
		cli_warn("%s", err.text);
		return CLI_FAILED;
	}
	if (o->to_folder && mkdir(o->out, 0777) != 0 && errno != EEXIST) {
		error_from_errno(&err);
		return cli_fail(o->out, &err);
	}
	for (unsigned i = 0; i < w->album.bank.song_count; i++)
		if (w->album.chosen[i])
			plan_song(w, i);
	if (o->list)
		output_heading();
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
	rom_close(&work.album.rom);
	return status;
}
