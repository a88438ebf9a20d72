#include "bridge.h"

#include <inttypes.h>

#include "base/cli.h"

static bool goes_on(void *context, unsigned *buttons)
{
	*buttons = 0;
	return *(const enum read_result *)context == READ_OK;
}

static bool record_act(struct original *original, struct original_request *request, struct keys_reader *movie,
                       struct keys *run, struct error *err)
{
	const struct game_original *part = movie->game->original;
	enum read_result got = READ_OK;
	request->mode = ORIGINAL_BY_MOVIE;
	request->next_buttons = goes_on;
	request->context = &got;
	if (!part->start(original, request, err))
		return false;
	struct original_status now = part->status(original);
	/* After the movie's end only a frame that has begun is still awaited. */
	for (; !now.done && (got == READ_OK || now.entered); now = part->status(original)) {
		unsigned buttons = 0;
		struct original_frame *frame;
		if (got == READ_OK && (got = keys_next(movie, &buttons, err)) == READ_FAILED)
			return false;
		emulator_hold(request->emulator, buttons);
		if (!part->refresh(original, &frame, err))
			return false;
		if (!frame)
			continue;
		if (run->count == 0 && part->check_settings && !part->check_settings(original, err))
			return false;
		if (!keys_append(run, frame->held, err))
			return false;
	}
	if (now.end)
		cli_warn("frame %" PRIu32 ": %s", now.frames_begun, now.end);
	run->setup = now.setup;
	return now.entered || error_set(err, "the movie ends before it has entered an act");
}

bool bridge_from_movie(struct original *original, struct original_request *request, struct keys_reader *movie,
                       struct error *err)
{
	struct keys run = { 0 };
	bool ok = record_act(original, request, movie, &run, err);
	if (ok)
		keys_write(stdout, movie->game, &run, NULL);
	keys_free(&run);
	return ok;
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
static bool record_movie(struct original *original, struct original_request *request, struct keys_reader *run,
                         struct keys *movie, struct error *err)
{
	const struct game_original *part = run->game->original;
	struct source source = { run, READ_OK, err };
	if (run->setup.save)
		return error_set(err, "a movie starts with no save");
	request->mode = ORIGINAL_BY_MENUS;
	request->next_buttons = next_of_run;
	request->context = &source;
	if (!part->start(original, request, err))
		return false;
	struct original_status now = { 0 };
	for (bool resetting = false; !now.over;) {
		struct original_frame *frame;
		if (!part->refresh(original, &frame, err) || source.got == READ_FAILED)
			return false;
		now = part->status(original);
		/* A movie's buttons count from the start of a refresh, so it resets without that wait. */
		if (source.got == READ_OK && !resetting && !keys_append(movie, now.held, err))
			return false;
		resetting = now.awaits_reset;
		if (now.entered && now.setup.seed != run->setup.seed)
			return error_set(
				err,
				"a movie starts at power-on, from where the menus lead to seed 0x%08" PRIx32
				" and no other",
				now.setup.seed);
	}
	return (now.setup.character == run->setup.character && now.setup.follower == run->setup.follower) ||
	       error_set(err, "the character select of this ROM did not take the choice");
}

bool bridge_to_movie(struct original *original, struct original_request *request, struct keys_reader *run,
                     struct error *err)
{
	struct keys movie = { .setup = RUN_SETUP_DEFAULT };
	bool ok = record_movie(original, request, run, &movie, err);
	if (ok) {
		puts("# Each frame is one refresh of the screen, from power-on.");
		keys_write_frames(stdout, run->game, &movie);
	}
	keys_free(&movie);
	return ok;
}

bool bridge_cross(struct original *original, const struct emulator *emulator, enum original_crossing crossing,
                  struct keys_reader *in, struct error *err)
{
	struct keys from = { .setup = in->setup }, to = { 0 };
	enum read_result got;
	for (unsigned input; (got = keys_next(in, &input, err)) == READ_OK;)
		if (!keys_append(&from, input, err))
			break;
	bool ok = got == READ_END && in->game->original->cross(original, emulator, crossing, &from, &to, err);
	if (ok && (crossing == ORIGINAL_FROM_REFRESHES || crossing == ORIGINAL_FROM_READS))
		keys_write(stdout, in->game, &to, NULL);
	else if (ok)
		keys_write_frames(stdout, in->game, &to);
	keys_free(&from);
	keys_free(&to);
	return ok;
}
