/* What a search is asked for, and how a run stands against that. */
#ifndef ROUTE_AIM_H
#define ROUTE_AIM_H

#include "game/search.h"
#include "io/condition.h"

enum { ROUTE_PLACE_REACH = 16 }; /* pixels */
enum { ROUTE_NO_TIME = INT32_MAX };

struct route_aim {
	struct route_goal goal;
	struct condition
		until; /* with any terms, the goal is met where they hold, and not at the act's end */
	struct condition arrival; /* must hold at the goal as well */
	struct condition keep;    /* must hold on every frame */
	int prize_field;          /* of the dump */
	int prize_sign;           /* 1 if more of that on arrival beats less time, -1 if less does; else 0 */
};

struct route_score {
	int32_t clock; /* the act's, or ROUTE_NO_TIME for a run that does not arrive */
	int32_t prize; /* that field's value */
};

#define ROUTE_NO_SCORE ((struct route_score){ .clock = ROUTE_NO_TIME })

enum route_status { ROUTE_UNDER_WAY, ROUTE_ARRIVED, ROUTE_LOST };

struct route_standing {
	enum route_status status;
	struct route_score score; /* if this were the arrival */
	struct game_progress now;
};

static inline bool route_aim_is_act_end(const struct route_aim *aim)
{
	return !aim->goal.is_place && !aim->until.count;
}

/* `now` is the progress of `g`. This costs less than a whole standing, so it is what every frame asks. */
enum route_status route_status_at(const struct route_aim *aim, const struct game_rules *rules,
                                  const struct game_state *g, const struct game_progress *now,
                                  int32_t *prize);
struct route_standing route_stand(const struct route_aim *aim, const struct game_rules *rules,
                                  const struct game_state *g);
bool route_beats(const struct route_aim *aim, struct route_score score, struct route_score other);

/* Where a game's judge should lead a player who is at `from`: the conditions may name a place and rings. */
struct route_goal route_heading(const struct route_aim *aim, const struct dump_layout *layout,
                                const struct game_progress *from);

/* What the other conditions, and the prize, add to a state's cost. `weight` is in 16ths of a pixel. */
int32_t route_aim_cost(const struct route_aim *aim, const struct game_rules *rules,
                       const struct game_state *g, int weight);

#endif
