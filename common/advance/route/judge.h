/* What the search makes of a game state: whether it has arrived, how promising it is, and what it is like. */
#ifndef ADVANCE_ROUTE_JUDGE_H
#define ADVANCE_ROUTE_JUDGE_H

#include "advance/route/field.h"
#include "advance/route/route.h"
#include "advance/state.h"

enum route_status { ROUTE_UNDER_WAY, ROUTE_ARRIVED, ROUTE_LOST };

/* No one weighing suits every act, so each pass of the search draws its own. */
struct route_taste {
	int foresight;   /* frames for which the present speed is taken to last */
	int camera;      /* in 16ths: objects spawn by the camera, so its way to the goal counts too */
	int ring;        /* pixels that a missing ring is worth */
	int lure;        /* how many times the way to the nearest ring counts, while any is missing */
	int staleness;   /* in 16ths of a pixel, for each frame since anyone was first here */
	int niche_shift; /* places that differ only below this bit are alike */
};

struct route_judge {
	struct route_goal goal;
	struct route_field field;
	const struct adv_entities *rings;
	int target_x;
};

struct route_verdict {
	int32_t cost;   /* lower is better; about pixels left */
	uint32_t place; /* a hash of where the player is and of how far the goal has been met */
	uint32_t niche; /* of that and of how the player moves */
	uint32_t exact; /* of the player's motion to the last bit */
};

bool route_judge_make(struct route_judge *judge, const struct route_goal *goal, const struct adv_level *level,
                      struct error *err);
void route_judge_free(struct route_judge *judge);

enum route_status route_status(const struct route_goal *goal, const struct game_state *g);
struct route_verdict route_assess(const struct route_judge *judge, const struct route_taste *taste,
                                  const struct game_state *g);
/* -1 or 1: the way along x in which the goal lies from here. */
int route_onward(const struct route_judge *judge, const struct game_state *g);

#endif
