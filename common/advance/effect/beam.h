/* The shape of a searchlight's beam, from a lamp below the screen. Angles are from straight up, and grow to
 * the left. */
#ifndef ADVANCE_EFFECT_BEAM_H
#define ADVANCE_EFFECT_BEAM_H

#include "advance/state.h"

enum { ADV_BEAM_LINES = GBA_HEIGHT + 2 };

struct adv_lamp {
	int16_t x, y;
	int16_t spread; /* to each side */
};

/* One side of a beam, from where it enters the screen down to the screen's bottom. */
struct adv_beam_edge {
	int top_x, top_y, bottom_x;
};

struct adv_beam_outline {
	struct adv_beam_edge left, right;
};

/* A window's sides on each line, up to `end`. */
struct adv_beam_sides {
	uint8_t left[ADV_BEAM_LINES], right[ADV_BEAM_LINES];
	int end;
};

static inline bool adv_beam_leans_left(int angle)
{
	return angle < ADV_TURN / 2;
}

static inline bool adv_beam_edge_shows(struct adv_beam_edge edge)
{
	return edge.top_y < GBA_HEIGHT;
}

struct adv_beam_outline adv_beam_outline_of(const struct game_data *d, const struct adv_lamp *lamp,
                                            int angle);
struct adv_beam_sides adv_beam_sides_of(struct adv_beam_outline outline);

/* For a screen outside the acts: shapes a window for this frame as a beam from a lamp at `x` and `y`. */
void adv_beam_shine(struct game_state *g, const struct game_data *d, int window, int x, int y, int spread,
                    int angle);

#endif
