#include "route/track.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "route/hash.h"

/* Pixels. */
enum { SPACING = 16, LONGEST_LEG = 64, OFF_TRACK = 96, WRONG_SIDE = 48, ASTRAY = 48, PLACE_SHIFT = 4 };
/* Posts. */
enum { LOOK_BACK = 8, LOOK_AHEAD = 12, AIM_AHEAD = 4 };

static const struct route_weights matching = { .taste = { .niche_shift = 3 } };

/* Within 12% of the true length. */
static int length_of(int dx, int dy)
{
	return max32(abs(dx), abs(dy)) + min32(abs(dx), abs(dy)) / 2;
}

static size_t place_slot(const struct route_track *track, int x, int y, int side, int mark)
{
	return ROUTE_HASH(x >> PLACE_SHIFT, y >> PLACE_SHIFT, side, mark) % track->table_size;
}

static const struct route_point *point_of(const struct route_track *track, size_t post)
{
	return &track->point[track->post[post < track->post_count ? post : track->post_count - 1].frame];
}

static void note_point(struct route_track *track, const struct route_search *search, size_t frame)
{
	struct game_progress now = search->rules->progress(search->spare);
	struct route_verdict verdict = route_assess(search, &matching, search->spare);
	struct route_point *p = &track->point[frame];
	*p = (struct route_point){ .x = (int16_t)now.x,
		                   .y = (int16_t)now.y,
		                   .side = verdict.side,
		                   .mark = verdict.mark || !frame ? verdict.mark : p[-1].mark,
		                   .fighting = verdict.fighting,
		                   .niche = verdict.niche };
	const struct route_point *last = frame ? point_of(track, track->post_count) : NULL;
	if (!last || length_of(p->x - last->x, p->y - last->y) >= SPACING || p->mark != last->mark ||
	    frame == track->run.count)
		track->post[track->post_count++] = (struct route_post){
			.frame = (uint32_t)frame, .x = p->x, .y = p->y, .side = p->side, .mark = p->mark
		};
	p->post = (uint32_t)track->post_count - 1;
	if (!p->fighting)
		track->by_place[place_slot(track, p->x, p->y, p->side, p->mark)] = (uint32_t)frame;
	track->by_niche[p->niche % track->table_size] = (uint32_t)frame;
}

bool route_track_make(struct route_track *track, struct route_search *search, const struct game_state *start,
                      const struct keys *run, struct error *err)
{
	*track = (struct route_track){ .table_size = 8 * run->count + 1 };
	track->point = calloc(run->count + 1, sizeof *track->point);
	track->post = calloc(run->count + 1, sizeof *track->post);
	track->by_place = calloc(track->table_size, sizeof *track->by_place);
	track->by_niche = calloc(track->table_size, sizeof *track->by_niche);
	if (!track->point || !track->post || !track->by_place || !track->by_niche)
		return error_from_errno(err);
	if (!route_append(&track->run, run->frames, run->count, err))
		return false;

	game_copy(search->rules, search->spare, start);
	note_point(track, search, 0);
	for (size_t frame = 0; frame < run->count; frame++) {
		search->rules->step(search->spare, search->data, run->frames[frame]);
		note_point(track, search, frame + 1);
	}
	search->progress.steps += run->count;
	for (size_t i = track->post_count - 1; i > 0; i--) {
		const struct route_point *from = point_of(track, i - 1), *to = point_of(track, i);
		int leg = min32(length_of(to->x - from->x, to->y - from->y), LONGEST_LEG);
		track->post[i - 1].left = track->post[i].left + (from->fighting ? 0 : leg);
	}
	return true;
}

void route_track_free(struct route_track *track)
{
	keys_free(&track->run);
	free(track->point);
	free(track->post);
	free(track->by_place);
	free(track->by_niche);
	*track = (struct route_track){ 0 };
}

/* Straying costs more than following, or the furthest post in sight would always win. */
static inline int32_t cost_by(const struct route_track *track, size_t post, const struct route_bearing *at,
                              int side)
{
	const struct route_post *p = &track->post[post];
	return p->left + length_of(p->x - at->x, p->y - at->y) * 3 / 2 + (p->side == side ? 0 : WRONG_SIDE);
}

/* A run that crosses the track far from its post may go on from there. If that is further on, it must be
 * moving as the track's run did: the foot of a ramp is no short cut for one who has had no run-up. */
static size_t post_crossed(const struct route_track *track, const struct route_bearing *at, int side, int dx,
                           int dy)
{
	size_t frame = track->by_place[place_slot(track, at->x, at->y, side, at->mark)];
	const struct route_point *p = &track->point[frame], *last = point_of(track, at->post);
	if (frame < ROUTE_STRIDE || p->mark != at->mark ||
	    length_of(p->x - at->x, p->y - at->y) > 2 * SPACING)
		return at->post;
	if (p->post < at->post)
		return length_of(last->x - at->x, last->y - at->y) > OFF_TRACK ? p->post : at->post;
	int64_t its_dx = p->x - p[-ROUTE_STRIDE].x, its_dy = p->y - p[-ROUTE_STRIDE].y;
	return 3 * (dx * its_dx + dy * its_dy) >= 2 * (its_dx * its_dx + its_dy * its_dy) ? p->post
	                                                                                  : at->post;
}

int32_t route_track_follow(const struct route_track *track, struct route_bearing *at,
                           const struct game_progress *now, const struct route_verdict *verdict,
                           int foresight)
{
	int dx = clamp32(now->x - at->x, -LONGEST_LEG, LONGEST_LEG);
	int dy = clamp32(now->y - at->y, -LONGEST_LEG, LONGEST_LEG);
	at->x = (int16_t)now->x;
	at->y = (int16_t)now->y;
	at->mark = verdict->mark ? verdict->mark : at->mark;

	size_t around = post_crossed(track, at, verdict->side, dx, dy);
	size_t end = around + LOOK_AHEAD + (size_t)length_of(dx, dy) / SPACING;
	int32_t least = INT32_MAX;
	for (size_t post = around > LOOK_BACK ? around - LOOK_BACK : 0;
	     post < end && post < track->post_count; post++) {
		int mark = track->post[post].mark;
		if (post > around && mark != at->mark && mark != track->post[post - 1].mark) {
			/* The way leads up to a switch, and no further until that has been worked. */
			return min32(least, cost_by(track, post, at, verdict->side));
		}
		int32_t cost = cost_by(track, post, at, verdict->side);
		if (cost < least) {
			least = cost;
			at->post = (uint32_t)post;
		}
	}
	const struct route_point *ahead = point_of(track, at->post + AIM_AHEAD);
	int to_x = ahead->x - at->x, to_y = ahead->y - at->y;
	int speed = (dx * to_x + dy * to_y / 2) * 4 / max32(length_of(to_x, to_y), SPACING);
	return least - speed * foresight / (4 * ROUTE_STRIDE);
}

int32_t route_track_shadow(const struct route_track *track, struct route_bearing *at,
                           const struct game_progress *now, size_t frame)
{
	enum { STRIDES_AHEAD = 3 };
	frame = frame < track->run.count ? frame : track->run.count;
	const struct route_point *p = &track->point[frame],
				 *last = frame < ROUTE_STRIDE ? p : p - ROUTE_STRIDE;
	int off_x = now->x - p->x, off_y = now->y - p->y;
	int drift_x = off_x - (at->x - last->x), drift_y = off_y - (at->y - last->y);
	*at = (struct route_bearing){ (int16_t)now->x, (int16_t)now->y, p->post, p->mark };
	return length_of(off_x, off_y) +
	       length_of(off_x + STRIDES_AHEAD * drift_x, off_y + STRIDES_AHEAD * drift_y);
}

int route_track_onward(const struct route_track *track, const struct route_bearing *bearing)
{
	return point_of(track, bearing->post + AIM_AHEAD)->x < bearing->x ? -1 : 1;
}

size_t route_track_frame(const struct route_track *track, const struct route_bearing *bearing)
{
	enum { MOST_FRAMES = 32 };
	size_t first = track->post[bearing->post].frame, nearest = first;
	int least = INT32_MAX;
	for (size_t frame = first > MOST_FRAMES / 2 ? first - MOST_FRAMES / 2 : 0;
	     frame < first + MOST_FRAMES && frame < track->run.count; frame++) {
		int off = length_of(track->point[frame].x - bearing->x, track->point[frame].y - bearing->y);
		if (off <= least) {
			least = off;
			nearest = frame;
		}
	}
	return nearest;
}

size_t route_track_match(const struct route_track *track, const struct route_search *search,
                         const struct game_state *g)
{
	uint32_t niche = route_assess(search, &matching, g).niche;
	struct game_progress now = search->rules->progress(g);
	size_t nearest = 0;
	int least = INT32_MAX;
	for (size_t frame = track->by_niche[niche % track->table_size];
	     frame > 0 && track->point[frame].niche == niche; frame--) {
		int off = length_of(track->point[frame].x - now.x, track->point[frame].y - now.y);
		if (off < least) {
			least = off;
			nearest = frame;
		}
	}
	return nearest;
}

bool route_track_rejoins(const struct route_track *track, struct route_search *search,
                         const struct game_state *g, size_t frame)
{
	game_copy(search->rules, search->spare, g);
	while (frame < track->run.count) {
		size_t played;
		struct route_standing at =
			route_play(search, search->spare, &track->run.frames[frame++], 1, &played);
		search->progress.steps++;
		if (at.status != ROUTE_UNDER_WAY)
			return at.status == ROUTE_ARRIVED &&
			       route_beats(&search->options->aim, at.score, search->progress.best);
		if (length_of(track->point[frame].x - at.now.x, track->point[frame].y - at.now.y) > ASTRAY)
			break;
	}
	return false;
}
