/* The lines of an input file from a `repeat` to its `end`, kept so that they can be played many times. */
#ifndef IO_REPEATS_H
#define IO_REPEATS_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { REPEATS_MAX_DEPTH = 8, REPEATS_MAX_LINES = 100000 };

/* It starts as zeros. */
struct repeats {
	struct repeats_line {
		uint32_t frames, input; /* no frames at a group's end */
		uint32_t start, times, played;
	} * lines;
	size_t count, capacity, next;
	int depth; /* how many groups are open */
	struct repeats_group {
		uint32_t start, times;
		uint64_t frames;           /* of one pass */
		unsigned long line_number; /* of its `repeat` */
	} open[REPEATS_MAX_DEPTH];
};

bool repeats_begin(struct repeats *r, uint32_t times, unsigned long line_number, struct error *err);
bool repeats_add(struct repeats *r, uint32_t frames, uint32_t input, struct error *err);
/* Closes the innermost group, and gives its frames in all, or some number above INT32_MAX. */
bool repeats_end(struct repeats *r, uint64_t *frames, struct error *err);

/* With no group open: the next line to play. After the last it gives false, and is empty again. */
bool repeats_next(struct repeats *r, uint32_t *frames, uint32_t *input);
void repeats_free(struct repeats *r);

#endif
