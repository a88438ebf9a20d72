#include "route/merge.h"

#include <stdlib.h>

#include "route/beam.h"

enum { MENDS = 4 };

/* A frame of one run, and the frame of a track at which that is much the same. */
struct crossing {
	size_t frame, to;
	size_t length; /* of a run that changes over there */
};

/* Plays `head`, and offers each run that changes over from it to the track as it stands. Also gives the first
 * of the crossings that promise most. */
static bool cross(struct route_search *search, const struct keys *head, const struct route_track *track,
                  struct game_state *g, struct crossing *best, struct error *err)
{
	struct keys run = { 0 };
	bool ok = true;
	*best = (struct crossing){ .length = SIZE_MAX };
	game_copy(search->rules, g, search->start);
	for (size_t frame = 1; ok && frame < head->count; frame++) {
		search->rules->step(g, search->data, head->frames[frame - 1]);
		size_t to = route_track_match(track, search, g), length = frame + track->run.count - to;
		if (!to || length >= search->best.count)
			continue;
		if (length < best->length)
			*best = (struct crossing){ frame, to, length };
		if (!route_track_rejoins(track, search, g, to))
			continue;
		run.count = 0;
		ok = route_append(&run, head->frames, frame, err) &&
		     route_append_part(&run, &track->run, to, track->run.count, err) &&
		     route_offer(search, &run, err);
	}
	keys_free(&run);
	return ok;
}

/* Where the input does not carry over as it stands, a beam follows the track until it does. */
static bool join(struct route_search *search, const struct keys *head, const struct keys *tail,
                 struct game_state *g, struct error *err)
{
	struct route_track track;
	struct crossing crossing;
	struct random random = random_seeded(search->options->seed);
	bool ok = route_track_make(&track, search, search->start, tail, err) &&
	          cross(search, head, &track, g, &crossing, err);
	for (int i = 0; ok && i < MENDS && crossing.length < search->best.count; i++) {
		struct route_pass pass = { .width = (size_t)2 * ROUTE_NARROWEST,
			                   .lead = head,
			                   .lead_count = crossing.frame,
			                   .track = &track,
			                   .follows = true,
			                   .rejoins = true,
			                   .shadows = i < MENDS / 2,
			                   .rejoin_from = crossing.to };
		pass.weights = route_draw_weights(&random);
		pass.seed = random_next(&random);
		ok = route_beam_pass(search, &pass, err);
	}
	route_track_free(&track);
	return ok;
}

bool route_merge(struct route_search *search, const struct keys *other, struct error *err)
{
	struct keys best = { 0 };
	struct game_state *g = malloc(search->rules->state_size);
	bool ok = (g || error_from_errno(err)) &&
	          route_append(&best, search->best.frames, search->best.count, err) &&
	          join(search, other, &best, g, err);
	best.count = 0;
	ok = ok && route_append(&best, search->best.frames, search->best.count, err) &&
	     join(search, &best, other, g, err);
	keys_free(&best);
	free(g);
	return ok;
}
