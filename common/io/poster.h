/* A sheet of sprites for people to look at: a title, and rows of frames under labels. */
#ifndef IO_POSTER_H
#define IO_POSTER_H

#include "io/cutout.h"

enum { POSTER_LABEL_SIZE = 64 };

/* It starts as zeros but for `x`. What would make it absurdly large is left out, and counts as damage. */
struct poster {
	struct extraction *x;
	struct poster_frame {
		struct cutout picture;
		char label[POSTER_LABEL_SIZE]; /* of the group that it starts, or empty */
	} * frames;
	size_t count, pixel_count;
	char next_label[POSTER_LABEL_SIZE];
	size_t group; /* its first frame */
	bool full;
};

/* A group with no frames is not shown. */
void poster_label(struct poster *p, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes the pixels. A frame that is empty, or that its group has already, is dropped. */
void poster_add(struct poster *p, struct cutout frame);
/* Writes labelled/`name`.png, if that is asked for and it is not empty, and frees the frames. */
void poster_write(struct poster *p, const char *name, cutout_colour *read);

/* Whether this is the colour behind a frame. */
bool poster_is_box(const uint8_t rgb[3]);

#endif
