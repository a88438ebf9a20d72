/* Paint on a sheet that lies in a frame's cell but that its tiles cannot take. The frame needs new ones. */
#ifndef IO_SPILL_H
#define IO_SPILL_H

#include "io/origins.h"

struct spill_pixel {
	struct origin_frame frame;
	int16_t x, y; /* in that */
	uint8_t value;
	bool covers_tile; /* which another frame has painted otherwise */
	const char *path; /* of the sheet */
	int file_x, file_y;
};

/* Start with zeros. */
struct spills {
	struct spill_pixel *pixel;
	size_t count, room;
	struct spill_path *paths;
};

/* The pixels of one frame, from its top left. */
struct spill {
	const struct spill_pixel *pixel;
	size_t count;
};

/* The path is copied. */
bool spills_add(struct spills *spills, struct spill_pixel pixel, struct error *err);
/* Once all are added. It fails if a frame that is shown twice has two colours for one pixel. */
bool spills_sort(struct spills *spills, struct error *err);
/* Steps `spill`, which starts as zeros, to the next frame. */
bool spills_next(const struct spills *spills, struct spill *spill);
/* Empty if that frame has none. */
struct spill spills_find(const struct spills *spills, struct origin_frame frame);
void spills_free(struct spills *spills);

/* Always false. `room` says what the limit is, such as "the game has room for". */
bool spill_refuse(struct spill spill, unsigned needed, const char *room, unsigned limit, struct error *err);

#endif
