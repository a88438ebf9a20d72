/* Two runs through one act, and the places at which their times are compared. */
#ifndef KEYS_RACE_H
#define KEYS_RACE_H

#include "track.h"

enum { RUNNERS = 2 };

struct race {
	const struct track *tracks; /* RUNNERS of them */
	struct visit visits[RUNNERS];
	enum axis axis; /* along which the first run goes furthest */
	int way;        /* 1 or -1 along it */
};

struct split {
	enum { SPLIT_START, SPLIT_GATE, SPLIT_GOAL } kind;
	int gate;           /* the coordinate along the race's axis */
	size_t at[RUNNERS]; /* places in the tracks' points */
};

/* The next act that both runs visit. A race with only `tracks` set gives the first. */
bool race_next(struct race *race);

struct split race_start(const struct race *race);
/* Moves on to the next multiple of `interval` that both runs reach, and last to the goal if both do. */
bool race_next_split(const struct race *race, int interval, struct split *split);

/* By how many frames the second run is ahead. */
static inline long split_lead(const struct split *split)
{
	return (long)split->at[0] - (long)split->at[1];
}

#endif
