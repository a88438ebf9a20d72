/* onsoku-ref: runs the ROM's own code in an emulator, and reports what onsoku-sim has to equal. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "backends.h"
#include "base/cli.h"
#include "base/guard.h"
#include "base/paths.h"
#include "bridge.h"
#include "io/soundfiles.h"
#include "report.h"
#include "scan/cartridge.h"

enum { MAX_SAVE_SIZE = 128 << 10, AUDIO_PAIRS = 2048, MAX_BOOT_REFRESHES = 600 };

struct run {
	struct options options;
	struct cartridge cartridge;
	const struct game_original *part;
	struct original *original;
	struct keys_reader keys;
	struct emulator emulator;
	struct original_request request;
	struct sound_files sound;
	enum read_result got;
	uint32_t frames_read, frames; /* of the input, and reported */
	struct error err;
};

static bool blame(struct run *run, const char *path)
{
	return error_prefix(&run->err, "%s", input_name(path));
}

static bool read_save(const char *path, uint8_t bytes[MAX_SAVE_SIZE], size_t *len, struct error *err)
{
	FILE *file = infile_open(path, err);
	if (!file)
		return false;
	*len = fread(bytes, 1, MAX_SAVE_SIZE, file);
	bool ok = !ferror(file) || error_from_errno(err);
	ok = ok && (getc(file) == EOF ||
	            error_set(err, "is larger than any save, which has %d KiB", MAX_SAVE_SIZE >> 10));
	infile_close(file);
	return ok;
}

static bool open_game(struct run *run)
{
	struct cartridge *c = &run->cartridge;
	if (!cartridge_read(c, run->options.rom, &run->err))
		return false;
	cartridge_guess_game(c);
	run->part = c->game->original;
	if (!cartridge_offers(c, run->part, "way to follow the original's code", &run->err))
		return false;
	if (!options_choose_columns(&run->options, c->game, &run->err))
		exit(cli_misuse("%s", run->err.text));
	run->original = run->part->open(&c->rom, &run->err);
	return run->original || blame(run, run->options.rom);
}

static bool open_inputs(struct run *run)
{
	const struct options *o = &run->options;
	if (run->part->is_baked(run->original) && o->job != JOB_PLAIN && o->job != JOB_LANDMARKS)
		return error_set(&run->err, "has a run baked into it and takes no other; -P plays it") ||
		       blame(run, o->rom);
	if (!o->keys)
		return true;
	if (!keys_open(&run->keys, run->cartridge.game, o->keys, &run->err))
		return blame(run, o->keys);
	if (!run->keys.setup.extras)
		return true;
	error_set(&run->err, "the original has no %s; only onsoku-sim and onsoku-play can run this",
	          run->keys.setup.extras & EXTRA_BOOST ? "boost" : "assists");
	return blame(run, o->keys);
}

static bool power_on(struct run *run)
{
	static uint8_t save[MAX_SAVE_SIZE];
	const struct options *o = &run->options;
	size_t save_len = 0;
	if (o->save && !read_save(o->save, save, &save_len, &run->err))
		return blame(run, o->save);
	const struct run_save *named = o->save ? NULL : run->keys.setup.save;
	if (!emulator_open(&run->emulator, run->cartridge.console, &run->cartridge.rom,
	                   named ? (struct slice){ named->bytes, named->len }
	                         : (struct slice){ save, save_len },
	                   &run->err))
		return blame(run, o->rom);
	if (o->audio && !run->emulator.backend->listen)
		return error_set(&run->err, "this is %s, whose sound onsoku-ref cannot record",
		                 run->cartridge.console->rom_name) ||
		       blame(run, o->rom);
	run->sound =
		(struct sound_files){ .audio_path = o->audio, .mix_path = o->mix, .tones_path = o->tones };
	if (!sound_files_open(&run->sound, EMULATOR_AUDIO_RATE, &run->err))
		return false;
	if (o->audio)
		run->emulator.backend->listen(run->emulator.machine);
	run->request = (struct original_request){
		.emulator = &run->emulator,
		.setup = run->keys.setup,
		.song = o->song,
		.pins = o->pins,
		.exhaustive = o->exhaustive,
		.watches = o->watches,
		.watch_count = o->watch_count,
		.mix = run->sound.mix.stream,
		.tones = run->sound.tones.stream,
	};
	return true;
}

static bool next_buttons(void *context, unsigned *buttons)
{
	struct run *run = context;
	if (run->options.last_frame && run->frames_read == run->options.last_frame)
		return false;
	run->got = keys_next(&run->keys, buttons, &run->err);
	run->frames_read += run->got == READ_OK;
	return run->got == READ_OK;
}

static bool start(struct run *run, enum original_mode mode)
{
	run->request.mode = mode;
	run->request.next_buttons = next_buttons;
	run->request.context = run;
	return run->part->start(run->original, &run->request, &run->err) || blame(run, run->options.rom);
}

static struct original_status status(const struct run *run)
{
	return run->part->status(run->original);
}

/* The sound of the menus is dropped. */
static bool keep_audio(struct run *run)
{
	if (!run->sound.audio)
		return true;
	int16_t pairs[2 * AUDIO_PAIRS];
	size_t count = run->emulator.backend->audio(run->emulator.machine, pairs, AUDIO_PAIRS);
	return status(run).driver_runs == 0 || sound_files_put_audio(&run->sound, pairs, count, &run->err);
}

static bool report(struct run *run, struct original_frame *frame)
{
	run->frames++;
	return report_frame(&run->options, frame, &run->emulator, &run->err);
}

static bool write_save(struct run *run)
{
	const struct emulator *e = &run->emulator;
	struct slice save = e->backend->save ? e->backend->save(e->machine) : (struct slice){ 0 };
	if (!save.len)
		return error_set(&run->err, "has no save for -B to write") || blame(run, run->options.rom);
	return outfile_save(run->options.last_save, save.bytes, save.len, &run->err) ||
	       error_prefix(&run->err, "%s", run->options.last_save);
}

static bool finish_input(struct run *run)
{
	const struct options *o = &run->options;
	uint32_t asked = o->task_frame > o->stills.last ? o->task_frame : o->stills.last;
	struct original_status now = status(run);
	if (now.end)
		cli_warn("frame %" PRIu32 ": %s", now.frames_begun, now.end);
	if (run->got == READ_FAILED)
		return blame(run, o->keys);
	if (asked <= run->frames)
		return !o->last_save || write_save(run);
	error_set(&run->err, "the run ends after frame %" PRIu32 ", before frame %" PRIu32, run->frames,
	          asked);
	return blame(run, o->keys);
}

static bool play_act(struct run *run)
{
	if (!start(run, ORIGINAL_BY_SHORTCUT))
		return false;
	report_header(&run->options);
	while (!status(run).done) {
		struct original_frame *frame;
		emulator_draw(&run->emulator,
		              status(run).entered && report_needs_picture(&run->options, run->frames + 1));
		if (!run->part->refresh(run->original, &frame, &run->err))
			return blame(run, run->options.rom);
		if (!keep_audio(run) || (frame && !report(run, frame)))
			return false;
	}
	return finish_input(run);
}

/* No hook and no write: a row is what memory holds when a refresh ends. */
static bool play_plain(struct run *run)
{
	int torn_field = dump_field_with(&run->cartridge.game->dump, DUMP_ROLE_TORN);
	if (!start(run, ORIGINAL_UNTOUCHED))
		return false;
	report_header(&run->options);
	for (unsigned buttons; next_buttons(run, &buttons);) {
		struct original_frame frame = { .row.value[DUMP_FRAME] = (int32_t)run->frames_read };
		emulator_hold(&run->emulator, RUN_BUTTONS(buttons));
		emulator_draw(&run->emulator, run->options.exhaustive ||
		                                      report_needs_picture(&run->options, run->frames_read));
		if (!emulator_refresh(&run->emulator, &run->err))
			return blame(run, run->options.rom);
		run->part->read_state(run->original, &frame);
		if (torn_field >= 0)
			frame.row.value[torn_field] = emulator_torn(&run->emulator);
		if (!report(run, &frame))
			return false;
	}
	return finish_input(run);
}

static bool play_song(struct run *run)
{
	const struct options *o = &run->options;
	if (!start(run, ORIGINAL_SONG))
		return false;
	while (status(run).driver_runs < o->last_frame || status(run).driver_busy) {
		if (emulator_refreshes(&run->emulator) > status(run).driver_runs + MAX_BOOT_REFRESHES)
			return error_set(&run->err, "song %u: the driver has hung", o->song) ||
			       blame(run, o->rom);
		if (!emulator_refresh(&run->emulator, &run->err))
			return error_prefix(&run->err, "song %u", o->song) || blame(run, o->rom);
		if (!keep_audio(run))
			return false;
	}
	return true;
}

static bool convert(struct run *run)
{
	const struct options *o = &run->options;
	bool to_run = o->job == JOB_FROM_MOVIE;
	if (o->by_reads && !run->part->cross)
		return error_set(&run->err, "runs of %s are not counted by controller reads",
		                 run->cartridge.game->name);
	if (o->by_reads)
		return bridge_cross(run->original, &run->emulator,
		                    to_run ? ORIGINAL_FROM_READS : ORIGINAL_TO_READS, &run->keys, &run->err);
	if (run->part->cross)
		return bridge_cross(run->original, &run->emulator,
		                    to_run ? ORIGINAL_FROM_REFRESHES : ORIGINAL_TO_REFRESHES, &run->keys,
		                    &run->err);
	if (to_run)
		return bridge_from_movie(run->original, &run->request, &run->keys, &run->err);
	return bridge_to_movie(run->original, &run->request, &run->keys, &run->err);
}

static bool do_job(struct run *run)
{
	if (run->options.job == JOB_LANDMARKS) {
		run->part->list_landmarks(run->original, stdout);
		return true;
	}
	if (!power_on(run))
		return false;
	switch (run->options.job) {
	case JOB_SONG: return play_song(run);
	case JOB_PLAIN: return play_plain(run);
	case JOB_FROM_MOVIE:
	case JOB_TO_MOVIE: return convert(run) || blame(run, run->options.keys);
	default: return play_act(run);
	}
}

int main(int argc, char *argv[])
{
	static struct run run;
	options_parse(&run.options, argc, argv);
	if (run.options.dumps || run.options.task_frame)
		guard_reserve_stdout();
	bool ok = open_game(&run) && open_inputs(&run) && do_job(&run);
	ok = sound_files_close(&run.sound, ok, &run.err);
	emulator_close(&run.emulator);
	if (run.original)
		run.part->close(run.original);
	keys_close(&run.keys);
	cartridge_close(&run.cartridge);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &run.err);
}
