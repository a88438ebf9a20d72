/* onsoku-sim: steps an input file through the game, and reports its state, its tasks or its pictures. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "io/dumpcheck.h"
#include "io/rgb.h"
#include "io/romfile.h"
#include "options.h"
#include "pictures.h"
#include "sound.h"

struct run {
	struct options options;
	struct rom rom;
	struct keys_reader keys;
	struct dump_check check;
	struct game_data *data;
	struct game_state *state;
	struct game_view *screen; /* the console's own view, for the `screen` field */
	struct pictures pictures;
	struct sound sound;
	uint32_t frame;
	bool differs;
	bool gap_reported[GAME_MAX_GAP_KINDS];
};

static bool reading(const char *path, struct error *err)
{
	return error_prefix(err, "%s", strcmp(path, "-") == 0 ? "standard input" : path);
}

static bool open_inputs(struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	if (!rom_open(&run->rom, o->rom, err))
		return reading(o->rom, err);
	run->data = game_load(&run->rom, o->rom, o->map, err);
	if (!run->data)
		return false;
	if (!keys_open(&run->keys, o->keys, err))
		return reading(o->keys, err);
	uint64_t wanted = o->has_columns ? o->columns.set : DUMP_SIM_FIELDS;
	return !o->expected || dump_check_open(&run->check, o->expected, wanted, err) ||
	       reading(o->expected, err);
}

static bool start(struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	bool sums = (o->expected ? run->check.compared : o->columns.set) & DUMP_BIT(DUMP_SCREEN);
	run->state = malloc(game_state_size());
	run->screen = sums ? game_view_new(run->data, GAME_WIDTH, GAME_HEIGHT, false) : NULL;
	if (!run->state || (sums && !run->screen))
		return error_set(err, "out of memory");
	if (!game_start(run->state, run->data, &run->keys.setup, err))
		return reading(o->rom, err);
	return pictures_open(&run->pictures, o, run->data, err) &&
	       sound_open(&run->sound, o, run->data, err) && sound_take(&run->sound, run->state, err);
}

static void report_gaps(struct run *run)
{
	struct game_gap gaps[GAME_MAX_GAPS];
	size_t count = game_gaps(run->state, gaps);
	for (const struct game_gap *gap = gaps; gap < gaps + count; gap++) {
		if (!run->gap_reported[gap->kind])
			cli_warn("frame %" PRIu32 ": %s at %d, %d is not built", run->frame, gap->name,
			         gap->x, gap->y);
		run->gap_reported[gap->kind] = true;
	}
}

static void list_tasks(const struct run *run)
{
	struct game_task tasks[GAME_MAX_TASKS];
	size_t count = game_tasks(run->state, tasks);
	for (size_t i = 0; i < count; i++)
		dump_write_task(stdout, i + 1, tasks[i].priority,
		                run->options.verbose ? tasks[i].name : NULL);
}

static bool take_verdict(struct run *run, enum check_result result, struct error *err)
{
	run->differs = result == CHECK_DIFFERS;
	return result != CHECK_FAILED || reading(run->options.expected, err);
}

static bool report_frame(struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	report_gaps(run);
	if (run->frame == o->task_frame)
		list_tasks(run);
	if (!pictures_take(&run->pictures, run->state, run->frame, err))
		return false;
	if (!o->dumps && !o->expected)
		return true;

	struct dump_row row;
	game_dump(run->state, &row);
	if (run->screen)
		row.value[DUMP_SCREEN] = (int32_t)rgb_crc(game_draw(run->screen, run->state)->pixels,
		                                          (size_t)GAME_WIDTH * GAME_HEIGHT);
	if (o->expected)
		return take_verdict(run, dump_check_row(&run->check, &row, stdout, err), err);
	if (dump_write_row(stdout, &o->columns, &row))
		return true;
	error_from_errno(err);
	return error_prefix(err, "standard output");
}

static bool play(struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	if (o->dumps)
		dump_write_header(stdout, &o->columns);
	for (enum game_end end = GAME_GOES_ON; end == GAME_GOES_ON && !run->differs;) {
		unsigned buttons;
		enum read_result got = keys_next(&run->keys, &buttons, err);
		if (got == READ_FAILED)
			return reading(o->keys, err);
		if (got == READ_END) {
			sound_finish(&run->sound);
			break;
		}
		end = game_step(run->state, run->data, buttons);
		if (!sound_take(&run->sound, run->state, err))
			return false;
		bool has_row =
			end == GAME_GOES_ON || end == GAME_END_RESET; /* or the next screen has begun */
		run->frame += has_row;
		if (has_row && !report_frame(run, err))
			return false;
		if (end != GAME_GOES_ON)
			cli_warn("after frame %" PRIu32 ": %s", run->frame, game_end_text(end));
		if (run->frame == o->last_frame)
			break;
	}
	return !o->expected || run->differs ||
	       take_verdict(run, dump_check_end(&run->check, stdout, err), err);
}

static bool reached_all_frames(const struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	uint32_t asked = o->task_frame > o->stills.last ? o->task_frame : o->stills.last;
	if (run->differs || asked <= run->frame)
		return true;
	error_set(err, "there is no frame %" PRIu32 ": the run has %" PRIu32, asked, run->frame);
	return reading(o->keys, err);
}

int main(int argc, char *argv[])
{
	static struct run run;
	struct error err;
	options_parse(&run.options, argc, argv);
	bool ok = open_inputs(&run, &err) && start(&run, &err) && play(&run, &err);
	ok = sound_close(&run.sound, ok, &err);
	ok = pictures_close(&run.pictures, ok, &err) && ok && reached_all_frames(&run, &err);

	game_view_free(run.screen);
	free(run.state);
	dump_check_close(&run.check);
	keys_close(&run.keys);
	if (run.data)
		game_unload(run.data);
	rom_close(&run.rom);
	if (!ok)
		return cli_fail(NULL, &err);
	return cli_flush_stdout() == CLI_OK && !run.differs ? CLI_OK : CLI_FAILED;
}
