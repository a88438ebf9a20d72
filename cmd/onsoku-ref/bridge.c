#include "bridge.h"

#include <inttypes.h>

#include "base/cli.h"

static bool goes_on(void *context, unsigned *buttons)
{
	*buttons = 0;
	return *(const enum read_result *)context == READ_OK;
}

static bool has_usual_rules(const struct act *act, struct error *err)
{
	const struct adv_landmarks *m = act->marks;
	const struct {
		uint32_t address;
		const char *what;
	} settings[] = {
		{ m->game_mode, "is not a one-player game" },
		{ m->save + ADV_SAVE_DIFFICULTY, "sets the difficulty to easy" },
		{ m->save + m->swap_offset - 1, "turns the time limit off" },
		{ m->save + m->swap_offset, "swaps the buttons" },
	};
	for (size_t i = 0; i < COUNT_OF(settings); i++)
		if (console_read(act->console, settings[i].address, 1) != 0)
			return error_set(err, "the movie %s, which a .keys file cannot say",
			                 settings[i].what);
	return true;
}

static bool record_act(struct act *act, struct keys_reader *movie, struct keys *run, struct error *err)
{
	enum read_result got = READ_OK;
	act->entry = ACT_BY_MOVIE;
	act->next_buttons = goes_on;
	act->context = &got;
	act_attach(act);
	/* After the movie's end only a frame that has begun is still awaited. */
	while (!act_is_done(act) && (got == READ_OK || act->phase >= ACT_BEING_MADE)) {
		unsigned buttons = 0;
		struct act_frame *frame;
		if (got == READ_OK && (got = keys_next(movie, &buttons, err)) == READ_FAILED)
			return false;
		console_hold(act->console, buttons);
		if (!act_refresh(act, &frame, err))
			return false;
		if (frame && ((run->count == 0 && !has_usual_rules(act, err)) ||
		              !keys_append(run, (unsigned)frame->row.value[DUMP_KEYS], err)))
			return false;
	}
	if (act->end)
		cli_warn("frame %" PRIu32 ": %s", act->frames_begun, act->end);
	run->setup = act->setup;
	return act->phase >= ACT_BEING_MADE || error_set(err, "the movie ends before it has entered an act");
}

bool bridge_from_movie(struct act *act, struct keys_reader *movie, struct error *err)
{
	struct keys run = { 0 };
	bool ok = record_act(act, movie, &run, err);
	if (ok)
		keys_write(stdout, &adv_game, &run, NULL);
	keys_free(&run);
	return ok;
}

static bool menus_can_reach(const struct run_setup *setup, struct error *err)
{
	const struct run_setup fresh = RUN_SETUP_DEFAULT;
	const char *beyond = NULL;
	if (setup->level != fresh.level)
		beyond = "begin in another act than 1-1";
	else if (setup->has_start)
		beyond = "choose a start position";
	else if (setup->lives != fresh.lives || setup->score != fresh.score ||
	         setup->continues != fresh.continues)
		beyond = "set lives, score or continues";
	return !beyond ||
	       error_set(err, "a movie starts at power-on with no save, where the menus cannot %s", beyond);
}

struct source {
	struct keys_reader *run;
	enum read_result got;
	struct error *err;
};

static bool next_of_run(void *context, unsigned *buttons)
{
	struct source *source = context;
	source->got = keys_next(source->run, buttons, source->err);
	return source->got == READ_OK;
}

/* The game reads the controller at most once in a refresh. One in which it reads nothing repeats the last. */
static bool record_movie(struct act *act, struct keys_reader *run, struct keys *movie, struct error *err)
{
	struct source source = { run, READ_OK, err };
	act->entry = ACT_BY_MENUS;
	act->next_buttons = next_of_run;
	act->context = &source;
	act_attach(act);
	for (bool more = true; more;) {
		struct act_frame *frame;
		if (!act_refresh(act, &frame, err) || source.got == READ_FAILED)
			return false;
		more = act->phase != ACT_OVER;
		if (source.got == READ_OK && !keys_append(movie, act->held, err))
			return false;
		if (act->phase >= ACT_BEING_MADE && act->setup.seed != run->setup.seed)
			return error_set(
				err,
				"a movie starts at power-on, from where the menus lead to seed 0x%08" PRIx32
				" and no other",
				act->setup.seed);
	}
	return (act->setup.character == run->setup.character && act->setup.follower == run->setup.follower) ||
	       error_set(err, "the character select of this ROM did not take the choice");
}

bool bridge_to_movie(struct act *act, struct keys_reader *run, struct error *err)
{
	struct keys movie = { .setup = RUN_SETUP_DEFAULT };
	bool ok = menus_can_reach(&run->setup, err) && record_movie(act, run, &movie, err);
	if (ok) {
		puts("# Each frame is one refresh of the screen, from power-on.");
		keys_write_frames(stdout, &adv_game, &movie);
	}
	keys_free(&movie);
	return ok;
}
