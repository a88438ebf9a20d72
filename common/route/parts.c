#include "route/parts.h"

/* Gives the frames before the last act. */
static size_t find_last_act(struct route_parts *parts, const struct game_rules *rules,
                            const struct game_data *data, const struct keys *run, struct game_state *g)
{
	struct route_parts now = *parts = (struct route_parts){ .level = run->setup.level };
	for (size_t frame = 0; frame < run->count && rules->step(g, data, run->frames[frame]) == GAME_GOES_ON;
	     frame++) {
		struct game_progress progress = rules->progress(g);
		if (progress.level != now.level)
			now = (struct route_parts){ progress.level, now.acts_before + 1,
				                    .before = frame + 1 };
		else if (run->frames[frame] || !progress.clock_stopped)
			*parts = now;
	}
	return parts->before;
}

bool route_find_parts(struct route_parts *parts, const struct game_rules *rules, const struct game_data *data,
                      const struct route_aim *aim, const struct keys *run, size_t first, struct game_state *g,
                      struct error *err)
{
	if (!rules->start(g, data, &run->setup, err))
		return false;
	size_t earlier = find_last_act(parts, rules, data, run, g), frame = 0;
	rules->start(g, data, &run->setup, err);
	while (frame < run->count && (frame < earlier || rules->progress(g).clock_stopped))
		rules->step(g, data, run->frames[frame++]);
	parts->before = first > frame ? first - 1 : frame;
	parts->score = ROUTE_NO_SCORE;

	struct route_aim unkept = *aim;
	unkept.keep.count = 0;
	bool has_kept = true;
	while (frame < run->count && !parts->is_whole) {
		rules->step(g, data, run->frames[frame++]);
		struct route_standing at = route_stand(&unkept, rules, g);
		if (frame > parts->before && aim->keep.count)
			has_kept &= route_stand(aim, rules, g).status == at.status;
		if (at.now.level != parts->level)
			continue;
		parts->is_whole = at.status == ROUTE_ARRIVED || at.now.cleared;
		if (at.status == ROUTE_ARRIVED && has_kept)
			parts->score = at.score;
	}
	parts->end = frame;
	return true;
}
