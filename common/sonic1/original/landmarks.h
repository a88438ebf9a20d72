/* The places in Sonic 1's code that following it needs. They are found by what the code does. */
#ifndef SONIC1_ORIGINAL_LANDMARKS_H
#define SONIC1_ORIGINAL_LANDMARKS_H

#include <stdio.h>

#include "base/rom.h"

struct s1_landmarks {
	uint32_t vblank, hblank; /* the two interrupt handlers */
	uint32_t wait;           /* the routine that waits for a vertical interrupt */
	uint32_t deferral;       /* the test that puts work off until the water line's interrupt */
	uint32_t starts;         /* the table of each act's start */
};

bool s1_landmarks_find(struct s1_landmarks *marks, const struct rom *rom, struct error *err);
void s1_landmarks_print(const struct s1_landmarks *marks, FILE *out);

#endif
