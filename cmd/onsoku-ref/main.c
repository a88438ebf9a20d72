/* onsoku-ref: runs the ROM's own code in mGBA, and reports what onsoku-sim has to equal. */
#include <inttypes.h>
#include <string.h>

#include "base/cli.h"
#include "base/paths.h"
#include "bridge.h"
#include "io/romfile.h"
#include "report.h"
#include "sound.h"

enum { MAX_SAVE_SIZE = 128 << 10, START_UP_SIZE = 0x400, MAX_BOOT_REFRESHES = 600 };

struct run {
	struct options options;
	struct rom rom;
	struct adv_landmarks marks;
	struct keys_reader keys;
	struct act act;
	struct sound sound;
	enum read_result got;
	uint32_t frames; /* reported */
	struct error err;
};

static bool blame(struct run *run, const char *path)
{
	return error_prefix(&run->err, "%s", input_name(path));
}

static bool read_save(const char *path, uint8_t bytes[MAX_SAVE_SIZE], size_t *len, struct error *err)
{
	FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
	if (!file)
		return error_from_errno(err);
	*len = fread(bytes, 1, MAX_SAVE_SIZE, file);
	bool ok = !ferror(file) || error_from_errno(err);
	ok = ok && (getc(file) == EOF ||
	            error_set(err, "is larger than any save, which has %d KiB", MAX_SAVE_SIZE >> 10));
	fclose(file);
	return ok;
}

/* A two-game pack starts with a menu of its own, and its start-up code does not name our game's. */
static bool boots_into_game(const struct run *run)
{
	for (size_t at = 0; at < START_UP_SIZE && rom_holds(&run->rom, at, 4); at += 4)
		if (le32(run->rom.bytes + at) == (run->marks.main | 1))
			return true;
	return false;
}

static bool open_inputs(struct run *run)
{
	const struct options *o = &run->options;
	if (!rom_open(&run->rom, o->rom, &run->err) || !adv_landmarks_find(&run->marks, &run->rom, &run->err))
		return blame(run, o->rom);
	if (!run->marks.key_read && o->job != JOB_PLAIN && o->job != JOB_LANDMARKS)
		return error_set(&run->err, "has a run baked into it and takes no other; -P plays it") ||
		       blame(run, o->rom);
	if (!o->keys)
		return true;
	if (!keys_open(&run->keys, &adv_game, o->keys, &run->err))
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
	struct machine *console = console_open(&run->rom, (struct slice){ save, save_len }, &run->err);
	if (!console)
		return blame(run, o->rom);
	run->act = (struct act){
		.console = console,
		.marks = &run->marks,
		.setup = run->keys.setup,
		.pins = o->pins,
		.watches = o->watches,
		.watch_count = o->watch_count,
	};
	run->sound = (struct sound){ .console = console, .options = o, .phase = &run->act.phase };
	if (o->job == JOB_PLAIN)
		return true;
	if ((o->job == JOB_ACT || o->job == JOB_SONG) && !boots_into_game(run))
		console_jump(console, run->marks.main);
	if (!o->exhaustive && run->marks.blank_spin)
		console_skip_spin(console, run->marks.blank_spin);
	return sound_open(&run->sound, &run->marks, &run->err);
}

static bool next_buttons(void *context, unsigned *buttons)
{
	struct run *run = context;
	if (run->options.last_frame && run->act.frames_begun == run->options.last_frame)
		return false;
	run->got = keys_next(&run->keys, buttons, &run->err);
	return run->got == READ_OK;
}

static bool report(struct run *run, struct act_frame *frame)
{
	run->frames++;
	return report_frame(&run->options, frame, console_picture(run->act.console), &run->err);
}

static bool finish_input(struct run *run)
{
	const struct options *o = &run->options;
	uint32_t asked = o->task_frame > o->stills.last ? o->task_frame : o->stills.last;
	if (run->act.end)
		cli_warn("frame %" PRIu32 ": %s", run->act.frames_begun, run->act.end);
	if (run->got == READ_FAILED)
		return blame(run, o->keys);
	if (asked <= run->frames)
		return true;
	error_set(&run->err, "the run ends after frame %" PRIu32 ", before frame %" PRIu32, run->frames,
	          asked);
	return blame(run, o->keys);
}

static bool play_act(struct run *run)
{
	struct act *act = &run->act;
	act->next_buttons = next_buttons;
	act->context = run;
	act_attach(act);
	report_header(&run->options);
	while (!act_is_done(act)) {
		struct act_frame *frame;
		console_draw(act->console, act->phase >= ACT_BEING_MADE &&
		                                   report_needs_picture(&run->options, run->frames + 1));
		if (!act_refresh(act, &frame, &run->err))
			return blame(run, run->options.rom);
		if (!sound_after_refresh(&run->sound, &run->err) || (frame && !report(run, frame)))
			return false;
	}
	return finish_input(run);
}

/* No hook and no write: a row is what memory holds when a refresh ends. */
static bool play_plain(struct run *run)
{
	struct act *act = &run->act;
	report_header(&run->options);
	for (unsigned buttons; next_buttons(run, &buttons);) {
		struct act_frame frame = { .row.value[DUMP_FRAME] = (int32_t)++act->frames_begun };
		console_hold(act->console, buttons);
		console_draw(act->console, report_needs_picture(&run->options, act->frames_begun));
		if (!console_refresh(act->console, &run->err))
			return blame(run, run->options.rom);
		act_read_state(act, &frame);
		frame.row.value[DUMP_TORN] = console_torn(act->console);
		if (!report(run, &frame))
			return false;
	}
	return finish_input(run);
}

/* With a song in place of the game's set-up, the main loop has no task to run and only mixes. */
static void start_song(void *context)
{
	struct run *run = context;
	run->act.phase = ACT_PLAYING;
	*console_r0(run->act.console) = run->options.song;
	console_jump(run->act.console, run->marks.start_song);
}

static bool play_song(struct run *run)
{
	const struct options *o = &run->options;
	console_add_hook(run->act.console, run->marks.set_up_game, start_song, run);
	while (run->sound.mixes < o->last_frame || run->sound.block) {
		if (console_refreshes(run->act.console) > run->sound.mixes + MAX_BOOT_REFRESHES)
			return error_set(&run->err, "song %u: the driver has hung", o->song) ||
			       blame(run, o->rom);
		if (!console_refresh(run->act.console, &run->err))
			return error_prefix(&run->err, "song %u", o->song) || blame(run, o->rom);
		if (!sound_after_refresh(&run->sound, &run->err))
			return false;
	}
	return true;
}

static bool do_job(struct run *run)
{
	if (run->options.job == JOB_LANDMARKS) {
		report_landmarks(&run->marks);
		return true;
	}
	if (!power_on(run))
		return false;
	switch (run->options.job) {
	case JOB_SONG: return play_song(run);
	case JOB_PLAIN: return play_plain(run);
	case JOB_FROM_MOVIE:
		return bridge_from_movie(&run->act, &run->keys, &run->err) || blame(run, run->options.keys);
	case JOB_TO_MOVIE:
		return bridge_to_movie(&run->act, &run->keys, &run->err) || blame(run, run->options.keys);
	default: return play_act(run);
	}
}

int main(int argc, char *argv[])
{
	static struct run run;
	options_parse(&run.options, argc, argv);
	bool ok = open_inputs(&run) && do_job(&run);
	if (run.sound.options)
		ok = sound_close(&run.sound, ok, &run.err);
	console_close(run.act.console);
	keys_close(&run.keys);
	rom_close(&run.rom);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &run.err);
}
