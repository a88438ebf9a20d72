/* How a zone's background follows the camera. */
#ifndef SONIC1_STAGE_BACKGROUND_H
#define SONIC1_STAGE_BACKGROUND_H

#include "sonic1/engine/zone.h"

enum { S1_BLOCK = 16 };

/* Rows of blocks that follow one band, or that repeat with the plane. The last of a list has 0 rows, and goes
 * on for ever. */
enum { S1_REPEATED = S1_BANDS };
struct s1_strip {
	uint8_t rows, band;
};

extern const struct s1_strip s1_all_repeated[];

struct s1_line_scroll {
	int background; /* its x at the screen's left edge */
	int ripple;     /* added to the foreground's */
};

struct s1_background {
	/* At the start of a life, when the bands are where the camera is, or was at the lamppost. May be
	 * NULL. */
	void (*place)(struct s1_camera *camera);
	/* Moves the bands, and gives the y from which the plane is shown. */
	int16_t (*follow)(struct s1_camera *camera);
	struct s1_line_scroll (*scroll)(const struct game_data *d, const struct s1_parallax *at, int line);
	/* With none, all of it follows the first band. REV00 fills the plane as if there were none. */
	const struct s1_strip *strips;
	int16_t top;      /* of the first strip */
	int16_t split;    /* in REV00, the y from which the second band fills the plane, or 0 */
	bool stays_level; /* no band moves up or down, so the plane is filled from the top */
};

const struct s1_background *s1_background(const struct game_data *d, unsigned zone, unsigned act);
/* A band, or S1_REPEATED. */
unsigned s1_band_at(const struct s1_background *background, int y);

/* Notes the edge at which blocks are due, if `place` has come into the half of a pair that was awaited. */
static inline void s1_note_crossing(struct s1_scroll *scroll, uint8_t *half, int place, unsigned edge)
{
	if ((place & S1_BLOCK) == *half) {
		*half ^= S1_BLOCK;
		scroll->edges |= edge;
	}
}

/* `rate` is in 256ths of the camera's move. */
void s1_drift_across(struct s1_camera *camera, enum s1_band band, int rate);
/* These two move the first band, and give its new y. */
int16_t s1_drift_down(struct s1_camera *camera, int rate);
int16_t s1_set_background_y(struct s1_camera *camera, int y);

/* The scroll of a background that moves as one. */
struct s1_line_scroll s1_scroll_whole(const struct game_data *d, const struct s1_parallax *at, int line);

/* The x of one of several rows of blocks whose speeds change evenly. The game reckons with negated places,
 * and rounds those down: `first` is one, and each row adds `gain` sixteenths to it. */
static inline int s1_fan(int first, int gain, int row)
{
	return -(first + ((int16_t)gain * row >> 4));
}

/* The camera's x divided by a power of two, and rounded in that way. */
static inline int s1_share(const struct s1_parallax *at, int shift)
{
	return -(-at->x >> shift);
}

#endif
