/* The DS's way with angles, translucent triangles and turned sprites, as far as the boost needs it. */
#ifndef ADVANCE_DRAW_DS_H
#define ADVANCE_DRAW_DS_H

#include "advance/extra/media.h"

enum { ADV_DS_TURN = 4096, ADV_DS_ONE = 4096, ADV_DS_OPAQUE = 0x8000 };

/* What lies over one pixel of the picture. Of each sort, the first to reach it keeps it. */
struct adv_ds_dot {
	uint16_t sprite; /* a colour with ADV_DS_OPAQUE, or 0 */
	uint8_t alpha;   /* of a triangle, 1 to 31, or 0 */
};

struct adv_ds_layer {
	struct adv_ds_dot *dots; /* rows from the top */
	int width, height;
	int top, bottom; /* no row outside these has anything; the bottom one is outside */
};

struct adv_ds_point {
	int x, y;
};

struct adv_ds_triangle {
	struct adv_ds_point corner[3];
	uint8_t alpha;
};

struct adv_ds_pose {
	struct adv_ds_point at;
	uint8_t angle; /* 256 steps a turn */
	bool flip_x, flip_y;
};

/* ADV_DS_TURN steps a turn, scaled by ADV_DS_ONE. */
int adv_ds_sin(int turn);
int adv_ds_cos(int turn);
/* 65,536 steps a turn; 0 for no direction. */
uint16_t adv_ds_arctan(int y, int x);

/* Sorts the triangles, and fills them in that order. */
void adv_ds_fill(struct adv_ds_layer *layer, struct adv_ds_triangle *triangles, size_t count);
void adv_ds_stamp(struct adv_ds_layer *layer, const struct boost_frame *frame, struct adv_ds_pose pose);
/* A picture's pixel with a dot laid over it. `colour` is the triangles', of 5 bits a channel. */
uint32_t adv_ds_blend(uint32_t pixel, struct adv_ds_dot dot, uint16_t colour);

#endif
