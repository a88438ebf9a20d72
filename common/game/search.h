/* The part of a game that guides the route search: which inputs to try, and what a state is worth.
 * docs/route-search.md has the method. */
#ifndef GAME_SEARCH_H
#define GAME_SEARCH_H

#include "base/random.h"
#include "game/rules.h"

enum {
	ROUTE_STRIDE = 4,        /* frames between two choices of the search, and a hand's shortest press */
	ROUTE_MOVES = 8,         /* tried from each state */
	ROUTE_LONGEST_DASH = 40, /* strides */
};

struct route_goal {
	bool is_place;  /* else the act's end */
	int x, y;       /* pixels; a `y` below 0 is any height */
	unsigned rings; /* held on arrival, at least */
};

struct route_stride {
	uint32_t buttons[ROUTE_STRIDE]; /* as struct keys has them */
};

/* No one weighing suits every act, so each pass of the search draws its own. */
struct route_taste {
	int foresight;   /* frames for which the present speed is taken to last */
	int camera;      /* in 16ths: objects spawn by the camera, so its way to the goal counts too */
	int ring;        /* pixels that a missing ring is worth */
	int lure;        /* how many times the way to the nearest ring counts, while any is missing */
	int staleness;   /* in 16ths of a pixel, for each frame since anyone was first here */
	int niche_shift; /* places that differ only below this bit are alike */
};

struct route_verdict {
	int32_t cost;   /* lower is better; about pixels left */
	uint32_t place; /* a hash of where the player is and of how far the goal has been met */
	uint32_t niche; /* of that and of how the player moves */
	uint32_t exact; /* of the player's motion to the last bit */

	/* The rest may be left 0. */
	int32_t way;  /* the part of `cost` that is a guess at the way, which a known run can replace */
	int32_t risk; /* what to add where getting there matters more than speed, as for being short of air */
	uint8_t side; /* tells apart two ways through one place, such as the front and back of a loop */
	uint8_t mark; /* the number, from 1, of a switch that is being worked and may open the way */
	bool fighting; /* with a boss: the way has ended, and what counts is hits and waiting */
	bool waiting;  /* for a scene to end, in which the player has no control */
};

/* What a game works out once for an act and a goal, such as each place's distance from it. */
struct route_judge;

struct game_search {
	uint32_t time_limit; /* frames */
	/* The buttons that skip a title card, and that end a pause. */
	unsigned skip_button, pause_button;

	/* These three may be NULL, and `judge` is then NULL below. The first gives bytes. */
	size_t (*judge_size)(const struct game_data *data, unsigned level);
	struct route_judge *(*judge_new)(const struct game_data *data, unsigned level,
	                                 const struct route_goal *goal, struct error *err);
	void (*judge_free)(struct route_judge *judge);

	/* Without this, a state is worth how far right the player is. */
	struct route_verdict (*assess)(const struct route_judge *judge, const struct route_taste *taste,
	                               const struct game_state *state);
	/* -1 or 1: the way along x in which the goal lies from here. NULL if it is always 1. */
	int (*onward)(const struct route_judge *judge, const struct game_state *state);
	/* Move `number` of ROUTE_MOVES from a state: the obvious ones first, and the rest drawn. Without
	 * this, each is any set of the console's buttons. */
	struct route_stride (*move)(const struct game_state *state, int onward, unsigned number, bool by_hand,
	                            struct random *random);

	/* A spin dash is worse than running for as long as it is charged, so no choice among strides would
	 * keep it. It is tried whole. `dash` steps `state`, and returns the number of strides, or 0 if it
	 * came to nothing; `steps` counts the frames played either way. Both are NULL in a game without. */
	bool (*can_dash)(const struct game_state *state);
	size_t (*dash)(struct game_state *state, const struct game_data *data, int way, bool by_hand,
	               struct random *random, struct route_stride strides[ROUTE_LONGEST_DASH],
	               uint64_t *steps);
};

#endif
