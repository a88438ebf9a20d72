/* onsoku-sim: steps an input file through the game, and reports its state, its tasks or its pictures. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/cli.h"
#include "base/guard.h"
#include "base/paths.h"
#include "io/dumpcheck.h"
#include "io/rgb.h"
#include "options.h"
#include "pictures.h"
#include "scan/borrow.h"
#include "sound.h"

struct run {
	struct options options;
	struct cartridge cartridge;
	struct boost_media *boost;
	const struct game_rules *rules;
	struct keys_reader keys;
	struct dump_check check;
	struct game_state *state;
	struct game_view *screen; /* the console's own view, for the `screen` field */
	int screen_field;
	struct pictures pictures;
	struct sound sound;
	uint32_t frame;
	bool differs, until_held;
	bool gap_reported[GAME_MAX_GAP_KINDS];
};

static bool reading(const char *path, struct error *err)
{
	return error_prefix(err, "%s", input_name(path));
}

static bool borrow_boost(struct run *run, struct error *err)
{
	run->boost = borrow_boost_from(run->options.lender, err);
	return run->boost && (borrow_boost_for(&run->cartridge, run->boost) ||
	                      cartridge_offers(&run->cartridge, NULL, "boost", err));
}

static bool open_inputs(struct run *run, struct error *err)
{
	struct options *o = &run->options;
	if (!cartridge_open(&run->cartridge, o->rom, o->map, err) || !cartridge_load(&run->cartridge, err))
		return false;
	const struct game *game = run->cartridge.game;
	run->rules = game->rules;
	options_fit(o, game);
	if (o->lender && !borrow_boost(run, err))
		return false;
	if (o->task_frame && !game->rules->tasks)
		return cartridge_offers(&run->cartridge, NULL, "list of tasks", err);
	if (!keys_open(&run->keys, game, o->keys, err))
		return reading(o->keys, err);
	uint64_t wanted = o->fields ? o->columns.set : dump_sim_fields(&game->dump);
	return !o->expected || dump_check_open(&run->check, &game->dump, o->expected, wanted, err) ||
	       reading(o->expected, err);
}

static bool open_screen(struct run *run, struct error *err)
{
	const struct cartridge *c = &run->cartridge;
	uint64_t fields = run->options.expected ? run->check.compared
	                                        : run->options.columns.set | run->options.until.set;
	run->screen_field = dump_field_with(&c->game->dump, DUMP_ROLE_SCREEN);
	if (run->screen_field < 0 || !(fields & DUMP_BIT(run->screen_field)))
		return true;
	if (!cartridge_offers(c, c->game->drawing, "pictures", err))
		return false;
	run->screen = c->game->drawing->view_new(c->data, c->console->width, c->console->height, false);
	return run->screen || error_set(err, "out of memory");
}

static uint32_t screen_sum(const struct run *run)
{
	const struct game_picture *picture = run->cartridge.game->drawing->draw(run->screen, run->state);
	const struct console *console = run->cartridge.console;
	size_t count = (size_t)picture->width * (size_t)picture->height;
	return console->picture_sum ? console->picture_sum(picture->pixels, count)
	                            : rgb_crc(picture->pixels, count);
}

static bool start(struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	run->state = malloc(run->rules->state_size);
	if (!run->state)
		return error_set(err, "out of memory");
	if (!run->rules->start(run->state, run->cartridge.data, &run->keys.setup, err))
		return reading(o->rom, err);
	return open_screen(run, err) && pictures_open(&run->pictures, o, &run->cartridge, err) &&
	       sound_open(&run->sound, o, &run->cartridge, &run->pictures.film, err) &&
	       sound_take(&run->sound, run->state, err);
}

static void report_gaps(struct run *run)
{
	struct game_gap gaps[GAME_MAX_GAPS];
	size_t count = run->rules->gaps ? run->rules->gaps(run->state, gaps) : 0;
	for (const struct game_gap *gap = gaps; gap < gaps + count; gap++) {
		if (run->gap_reported[gap->kind])
			continue;
		if (gap->is_full)
			cli_warn("frame %" PRIu32 ": %s is full; from here the original may hang or differ",
			         run->frame, gap->name);
		else if (gap->is_screen)
			cli_warn("frame %" PRIu32 ": %s is not built, so the game goes on without it",
			         run->frame, gap->name);
		else if (gap->is_table)
			cli_warn("frame %" PRIu32
			         ": the table %s was not found, so what needs it is left out",
			         run->frame, gap->name);
		else
			cli_warn("frame %" PRIu32 ": %s at %d, %d is not built", run->frame, gap->name,
			         gap->x, gap->y);
		run->gap_reported[gap->kind] = true;
	}
}

static void list_tasks(const struct run *run)
{
	struct game_task tasks[GAME_MAX_TASKS];
	size_t count = run->rules->tasks(run->state, tasks);
	for (size_t i = 0; i < count; i++) {
		const struct game_task *t = &tasks[i];
		char detail[128];
		snprintf(detail, sizeof detail, "%s\t%d\t%d\t%u", t->name, t->x, t->y, t->phase);
		dump_write_task(stdout, i + 1, t->priority,
		                run->options.detail > 1 ? detail
		                : run->options.detail   ? t->name
		                                        : NULL);
	}
}

static size_t read_watches(struct run *run, struct watch_cell cells[WATCH_MAX_CELLS])
{
	struct watches *watches = &run->options.watches;
	return watches->count ? watches_read(watches, run->cartridge.game, run->state, cells) : 0;
}

static void print_header(struct run *run)
{
	char line[DUMP_ROW_SIZE];
	struct watch_cell cells[WATCH_MAX_CELLS];
	fwrite(line, 1, (size_t)(dump_format_header(line, &run->options.columns) - line), stdout);
	for (size_t i = 0, count = read_watches(run, cells); i < count; i++)
		printf("\t%s", cells[i].label);
	putchar('\n');
}

static bool print_row(const struct options *o, const struct dump_row *row, const struct watch_cell cells[],
                      size_t count)
{
	if (count == 0)
		return dump_write_row(stdout, &o->columns, row);
	char line[DUMP_ROW_SIZE];
	fwrite(line, 1, (size_t)(dump_format_row(line, &o->columns, row) - line), stdout);
	for (size_t i = 0; i < count; i++)
		printf("\t%s", cells[i].text);
	return putchar('\n') != EOF;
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
	struct watch_cell cells[WATCH_MAX_CELLS];
	bool shown = o->dumps || o->video || frames_has(&o->stills, run->frame);
	size_t cell_count = shown ? read_watches(run, cells) : 0;
	if (!pictures_take(&run->pictures, run->state, run->frame, cells, cell_count, err))
		return false;
	if (!o->dumps && !o->expected && !o->until_text)
		return true;

	struct dump_row row;
	run->rules->dump(run->state, &row);
	if (run->screen)
		row.value[run->screen_field] = (int32_t)screen_sum(run);
	if (o->expected)
		return take_verdict(run, dump_check_row(&run->check, &row, stdout, err), err);
	run->until_held = o->until_text && condition_holds(&o->until, &row);
	if (!o->dumps || print_row(o, &row, cells, cell_count))
		return true;
	error_from_errno(err);
	return error_prefix(err, "standard output");
}

/* The run may be longer than the expected dump, whose last row has matched. */
static void report_unchecked(struct run *run)
{
	uint32_t last = (uint32_t)run->check.expected.value[DUMP_FRAME];
	if (last >= run->frame)
		return;
	run->differs = run->options.exact_end;
	if (run->differs)
		printf("frame %" PRIu32 ": the run has %" PRIu32
		       " frames, but the expected dump ends after frame %" PRIu32 "\n",
		       last + 1, run->frame, last);
	else
		cli_warn("%s: ends after frame %" PRIu32 ", and the run has %" PRIu32
		         " frames; -e makes that a mismatch",
		         input_name(run->options.expected), last, run->frame);
}

static bool stand_still(struct run *run, struct error *err)
{
	while (sound_lingers(&run->sound))
		if (run->sound.failed || !pictures_show_last(&run->pictures, err))
			return false;
	return true;
}

static bool play(struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	if (o->dumps)
		print_header(run);
	for (enum game_end end = GAME_GOES_ON; end == GAME_GOES_ON && !run->differs;) {
		unsigned buttons;
		enum read_result got = keys_next(&run->keys, &buttons, err);
		if (got == READ_FAILED)
			return reading(o->keys, err);
		if (got == READ_END) {
			sound_finish(&run->sound);
			break;
		}
		end = run->rules->step(run->state, run->cartridge.data, buttons);
		if (!sound_take(&run->sound, run->state, err))
			return false;
		bool has_row = game_step_has_row(end);
		run->frame += has_row;
		if (has_row && !(report_frame(run, err) && stand_still(run, err)))
			return false;
		if (end != GAME_GOES_ON)
			cli_warn("after frame %" PRIu32 ": %s", run->frame, run->rules->end_text(end));
		if (run->frame == o->last_frame || run->until_held)
			break;
	}
	if (!o->expected || run->differs)
		return true;
	if (!take_verdict(run, dump_check_end(&run->check, stdout, err), err))
		return false;
	if (!run->differs)
		report_unchecked(run);
	return true;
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

/* A name that matched nothing may be mistyped, and a script must be able to tell a stop from the end. */
static bool met_what_was_sought(const struct run *run, struct error *err)
{
	const struct options *o = &run->options;
	for (const struct watch *w = o->watches.watch; w < o->watches.watch + o->watches.count; w++)
		if (!w->seen)
			cli_warn("-w: %s is no field, and no such object appeared; -v -T lists a frame's "
			         "objects",
			         w->name);
	if (!o->until_text || run->until_held)
		return true;
	error_set(err, "%s does not hold in any of the run's %" PRIu32 " frames", o->until_text, run->frame);
	return reading(o->keys, err);
}

int main(int argc, char *argv[])
{
	static struct run run;
	struct error err;
	options_parse(&run.options, argc, argv);
	if (run.options.dumps || run.options.expected || run.options.task_frame)
		guard_reserve_stdout();
	bool ok = open_inputs(&run, &err) && start(&run, &err) && play(&run, &err);
	ok = sound_close(&run.sound, ok, &err);
	ok = pictures_close(&run.pictures, ok, &err) && ok && reached_all_frames(&run, &err) &&
	     met_what_was_sought(&run, &err);

	if (run.screen)
		run.cartridge.game->drawing->view_free(run.screen);
	free(run.state);
	dump_check_close(&run.check);
	keys_close(&run.keys);
	cartridge_close(&run.cartridge);
	free(run.boost);
	if (!ok && guard_has_refused())
		return cli_misuse("%s", err.text);
	if (!ok)
		return cli_fail(NULL, &err);
	return cli_flush_stdout() == CLI_OK && !run.differs ? CLI_OK : CLI_FAILED;
}
