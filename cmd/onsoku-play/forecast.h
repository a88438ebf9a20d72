/* Where the input that lies ahead takes the player, and how the act ends for them. */
#ifndef FORECAST_H
#define FORECAST_H

#include "timeline.h"

enum { FORECAST_FRAMES = 36000, FORECAST_PATH = 240 };

enum outcome { OUTCOME_FAR, OUTCOME_INPUT_ENDS, OUTCOME_CLEARS, OUTCOME_DIES, OUTCOME_GAME_ENDS };

/* Zeros have none yet. */
struct forecast {
	size_t first, count; /* the frame of place[0], and how many there are */
	unsigned serial;     /* of the input that it was made from */
	enum outcome outcome;
	struct game_progress last;
	struct forecast_place {
		int x, y;
		unsigned level;
	} place[FORECAST_FRAMES];
};

/* Looks ahead again if the input's serial has changed, or the run's frame has left what is known. */
void forecast_update(struct forecast *f, const struct timeline *run, unsigned serial);

struct outcome_text {
	char text[96];
};
struct outcome_text forecast_text(const struct forecast *f);

#endif
