/* The places in Sonic 1's code that following or patching it needs. They are found by what the code does. */
#ifndef SONIC1_ORIGINAL_LANDMARKS_H
#define SONIC1_ORIGINAL_LANDMARKS_H

#include <stdio.h>

#include "base/rom.h"

struct s1_landmarks {
	uint32_t vblank, hblank; /* the two interrupt handlers */
	uint32_t wait;           /* the routine that waits for a vertical interrupt */
	uint32_t job_taken;      /* where an interrupt that was waited for clears the game's request */
	uint32_t count;          /* where every interrupt raises the frame counter */
	uint32_t deferral;       /* the test that puts work off until the water line's interrupt */
	uint32_t read_pads;      /* the controller routine */
	uint32_t starts;         /* the table of each act's start */

	/* Only the following camera needs these. They are 0 where they were not found. */
	uint32_t loop_scroll; /* the main loop's call that moves the camera; the call of `sprites` follows */
	uint32_t scroll;      /* what that calls */
	uint32_t scroll_planes; /* where that has moved the camera, and turns to the planes */
	uint32_t sprites;       /* the routine that fills the sprite table and sets the on-screen bits */
	uint32_t redraw;        /* the one that draws the rows and columns that have scrolled in */
};

bool s1_landmarks_find(struct s1_landmarks *marks, const struct rom *rom, struct error *err);
void s1_landmarks_print(const struct s1_landmarks *marks, FILE *out);

#endif
