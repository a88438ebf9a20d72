/* onsoku-play: plays the game in a window, or replays an input file. */
#include <signal.h>
#include <time.h>

#include "app.h"
#include "base/cli.h"
#include "base/clock.h"
#include "base/guard.h"
#include "base/outfile.h"
#include "base/paths.h"
#include "display.h"
#include "events.h"
#include "folders.h"
#include "io/dump.h"
#include "lender.h"
#include "navigation.h"
#include "notice.h"
#include "pace.h"
#include "reload.h"
#include "roll_input.h"
#include "transport.h"

static volatile sig_atomic_t interrupted;

static void on_signal(int number)
{
	(void)number;
	interrupted = true;
}

/* Ctrl-C leaves as a closed window does. Where output can't be written, the write fails and play goes on. */
static void catch_signals(void)
{
	static const int endings[] = { SIGHUP, SIGINT, SIGTERM };
	for (size_t i = 0; i < COUNT_OF(endings); i++)
		sigaction(endings[i], &(struct sigaction){ .sa_handler = on_signal, .sa_flags = SA_RESTART },
		          NULL);
	signal(SIGPIPE, SIG_IGN);
}

static bool in_output(const char *path, struct error *err)
{
	return error_prefix(err, "%s", output_name(path));
}

/* So that a wrong name shows before the run, not after it. A file is left alone until then; a pipe stays
 * open. */
static bool try_output(struct outfile *out, const char *path, struct error *err)
{
	return !path || outfile_open(out, path, err) || in_output(path, err);
}

static void leave_alone(struct outfile *out)
{
	if (out->draft)
		outfile_discard(out);
}

/* The settings are an output too, and so can be neither the ROM nor an input file. */
static bool claim_settings(struct guard_claim **claim, const char *path, struct error *err)
{
	guard_forget_input(path);
	return !*path || guard_claim(claim, path, path, err) || in_output(path, err);
}

/* The settings, quick saves and records are read and written again on purpose. By now the files that the
 * command line names are known to be none of them, or to be only read. */
static void exempt_own_files(const struct app *app)
{
	char path[PATH_MAX];
	struct error unused;
	if (app->settings_path[0])
		guard_exempt(app->settings_path);
	if (folder_path(path, FOLDER_CONFIG, "", &unused))
		guard_exempt(path);
	if (folder_path(path, FOLDER_DATA, "", &unused))
		guard_exempt(path);
}

static void write_keys(FILE *out, const struct session *s)
{
	struct keys past = timeline_past(s->run);
	if (s->roll.holds_run)
		roll_write(out, &s->roll, s->rom, s->run);
	else
		keys_write(out, s->run->game, &past, session_comment(s).text);
}

/* As onsoku-sim does, it takes the step that leaves the acts for the first of another screen. */
static void write_dump(FILE *out, const struct session *s)
{
	struct timeline *run = s->run;
	struct dump_columns columns;
	struct dump_row row;
	struct error unused;
	size_t frame = run->frame;
	timeline_seek(run, frame - !game_step_has_row(run->end));
	run->game->rules->dump(run->state, &row);
	timeline_seek(run, frame);
	dump_parse_columns(&columns, &run->game->dump, NULL, dump_sim_fields(&run->game->dump), &unused);
	dump_write_header(out, &columns);
	dump_write_row(out, &columns, &row);
}

static void finish_output(struct app *app, struct outfile *out, const char *path,
                          void (*write)(FILE *out, const struct session *s))
{
	struct error err;
	if (!path || !app->session.run)
		return;
	if (out->stream || outfile_open(out, path, &err)) {
		write(out->stream, &app->session);
		if (outfile_commit(out, &err))
			return;
	}
	in_output(path, &err);
	notice_fault(&err);
	app->has_failed = true;
}

static bool open_files(struct app *app, struct error *err)
{
	const struct options *o = &app->options;
	if (o->rom)
		return app_open_rom(app, o->rom, o->map, o->keys, err);
	if (o->keys)
		return app_open_run(app, o->keys, err);
	return !app->settings.path[REMEMBERED_ROM][0] || app_open_remembered(app, err);
}

static bool open_game(struct app *app, struct error *err)
{
	const struct options *o = &app->options;
	struct session *s = &app->session;
	bool is_named = o->rom || o->keys;
	if (o->lender && !lender_open(&app->boost, &app->settings, NULL, o->lender, err))
		return false;
	if (!o->lender && !lender_open_remembered(&app->boost, &app->settings, err))
		notice_fault(err);
	if (!open_files(app, err)) {
		if (guard_has_refused() || (is_named && !o->is_from_desktop))
			return false;
		notice_fault(err);
	}
	app_settle_options(app);
	if (o->ghost && !s->rom)
		return error_set(err, "%s: a ghost needs a ROM", o->ghost);
	if (o->ghost && !ghost_name(&s->ghost, s->rom, o->ghost, err))
		return false;
	if (o->pause_frame > 0 && s->run) {
		session_seek(s, (size_t)o->pause_frame);
		if (s->run->frame != (size_t)o->pause_frame)
			return error_set(err, "%s: there is no frame %zu: the run has %zu", o->keys,
			                 (size_t)o->pause_frame, s->run->frame);
	}
	app->paused = o->pause_frame >= 0;
	if (!is_named || !s->rom)
		menu_open(&app->menu, s->rom ? PAGE_MAIN : PAGE_LIBRARY);
	return true;
}

static bool open_devices(struct app *app, struct error *err)
{
	SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
	SDL_SetHint(SDL_HINT_APP_NAME, "Onsoku");
	SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* by their places, as keys are */
	if (SDL_Init(SDL_INIT_VIDEO) != 0)
		return error_set(err, "can't open a window: %s", SDL_GetError());
	/* SDL's last resort is a window that nobody sees. */
	if (!SDL_GetHint(SDL_HINT_VIDEODRIVER) && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
		return error_set(err,
		                 "can't open a window: there is no display; onsoku-sim runs without one");
	if (!window_apply(&app->window, &app->settings, err))
		return false;
	if (!speaker_open(&app->speaker, err))
		cli_warn("%s", err->text);
	events_open(app);
	return true;
}

static void sleep_until(double seconds)
{
	struct timespec then = { .tv_sec = (time_t)seconds };
	then.tv_nsec = (long)((seconds - (double)then.tv_sec) * 1e9);
	clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &then, NULL);
}

/* All waiting comes before the input is read, so a press is as fresh as it can be when its step runs. */
static void play(struct app *app)
{
	struct pace pace = { clock_seconds() };
	while (!app->leaves && !interrupted) {
		sleep_until(pace.due);
		for (unsigned due = pace_take(&pace, app->settings.game->console, clock_seconds(),
		                              speaker_stretch(&app->speaker));
		     due > 0; due--) {
			events_poll(app);
			if (app->leaves)
				return;
			speaker_tick(&app->speaker);
			transport_tick(app);
			reload_tick(app);
			roll_input_tick(app);
			navigation_tick(app);
			app->stale |= notice_tick();
		}
		if (app->stale)
			display_show(app);
	}
}

int main(int argc, char *argv[])
{
	static struct app app;
	const struct options *o = &app.options;
	struct outfile recording = { 0 }, dump = { 0 };
	struct guard_claim *settings = NULL;
	struct error err;
	app.slowdown = 1;
	app.session.speaker = &app.speaker;
	options_parse(&app.options, argc, argv);
	app_load_settings(&app);
	bool ok = try_output(&recording, o->recording, &err) && try_output(&dump, o->dump, &err) &&
	          claim_settings(&settings, app.settings_path, &err) && open_game(&app, &err);
	guard_release(&settings);
	leave_alone(&recording);
	leave_alone(&dump);
	exempt_own_files(&app);
	catch_signals();
	ok = ok && open_devices(&app, &err);
	if (ok) {
		if (o->rom && app.session.rom)
			app_remember_rom(&app, o->rom, o->map, o->remembers);
		if (o->edits && app.session.run)
			roll_input_toggle(&app);
		play(&app);
		window_note_size(&app.window, &app.settings);
		app_store_settings(&app);
		finish_output(&app, &recording, o->recording, write_keys);
		finish_output(&app, &dump, o->dump, write_dump);
	}

	app_drop_view(&app);
	menu_drop_pictures(&app.menu);
	session_close(&app.session);
	workshop_free(app.workshop);
	free(app.boost);
	speaker_close(&app.speaker);
	if (app.speaker.queue.gaps)
		notice_tell("Gaps in the sound: %u", app.speaker.queue.gaps);
	pads_close(&app.pads);
	window_close(&app.window);
	SDL_Quit();
	if (!ok && guard_has_refused())
		return cli_misuse("%s", err.text);
	if (!ok)
		return cli_fail(NULL, &err);
	return app.has_failed || app.session.has_failed ? CLI_FAILED : CLI_OK;
}
