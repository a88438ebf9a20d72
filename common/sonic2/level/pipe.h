/* A special stage of Sonic 2, which is a half pipe. The track is a film, so distances along it count its
 * pictures, called steps here. The game shows one for five frames. */
#ifndef SONIC2_LEVEL_PIPE_H
#define SONIC2_LEVEL_PIPE_H

#include "classic/level/source.h"
#include "io/extraction.h"

enum { PIPE_CUE = 60, PIPE_BOMB_CUE, PIPE_PALETTE = 24, PIPE_FIRST_STAGE_PALETTE = 27 };
enum { PIPE_STREAM_ROOM = 0x4000, PIPE_FLOOR_ANGLE = 0x40 };

/* A segment is a stretch or two of the track. */
enum pipe_bend { PIPE_STRAIGHT, PIPE_TURN, PIPE_RISE, PIPE_DROP };
struct pipe_shape {
	const char *name;
	struct pipe_stretch {
		enum pipe_bend bend;
		int steps;
	} stretch[2];
};

struct pipe_object {
	enum pipe_kind { PIPE_RING, PIPE_BOMB, PIPE_CHECKPOINT, PIPE_EMERALD } kind;
	unsigned segment; /* at whose start the game makes it */
	uint8_t distance; /* in steps from that segment's end */
	uint8_t angle;    /* clockwise from the right rim, of 256 */
	int step;         /* at which it reaches the player; negative if the track ends before its segment */
};

struct pipe {
	unsigned number;
	size_t segments, objects;
	uint8_t segment[PIPE_STREAM_ROOM];
	struct pipe_object object[PIPE_STREAM_ROOM];
};

/* `number` counts from 0. */
bool pipe_read(struct pipe *pipe, const struct classic_source *source, unsigned number, struct error *err);
const struct pipe_shape *pipe_shape_of(const struct pipe *pipe, size_t segment);

/* track.tsv and objects.tsv, as far as they are asked for. */
void pipe_write_lists(struct extraction *x, const struct pipe *pipe, const char *folder);

#endif
