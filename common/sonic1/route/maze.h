/* The guide of the route search through a special stage, whose end is its emerald. */
#ifndef SONIC1_ROUTE_MAZE_H
#define SONIC1_ROUTE_MAZE_H

#include "game/search.h"
#include "route/field.h"

struct s1_maze_guide {
	struct route_field field;
	const struct game_data *data;
	unsigned rings; /* that the goal asks for */
};

/* Free the guide's field after a failure too. */
bool s1_survey_maze(struct s1_maze_guide *guide, const struct game_data *data, unsigned number,
                    const struct route_goal *goal, struct error *err);
struct route_verdict s1_assess_maze(const struct s1_maze_guide *guide, const struct route_taste *taste,
                                    const struct game_state *g);
/* -1 for Left or 1 for Right, as the maze is turned now. */
int s1_maze_onward(const struct s1_maze_guide *guide, const struct game_state *g);

#endif
