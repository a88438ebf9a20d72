/* How the sprites of one object stand together. Its code says which mappings, tiles and colours it has, and a
 * figure, which is a row of its game's figures.def, says which frames go where. */
#ifndef CLASSIC_SPRITES_FIGURE_H
#define CLASSIC_SPRITES_FIGURE_H

#include "classic/level/scene.h"

enum { FIGURE_X = 1, FIGURE_Y = 2, FIGURE_XY = 3 }; /* flips */

struct figure_part {
	uint8_t frame;
	int16_t x, y; /* from the object's place */
	uint8_t flip;
	uint16_t look; /* ART() of its art word; 0 for the look that the object itself has */
	uint8_t nth;   /* which of the looks with that word, from 0 */
	struct {
		uint8_t count;
		int8_t x, y;
	} chain; /* so many more of it, each that far from the one before */
	struct {
		uint8_t frame, count;
		int16_t x, y;
	} each;      /* what is added for each unit of the figure's `size` */
	bool is_own; /* its look is never borrowed from another object */
	/* A large boss's body is this part of a plane's layout, with its top left corner at x, y. */
	struct classic_area chunks;
	enum classic_plane plane;
};

/* A map shows the first row that fits an object, and a labelled sheet shows them all. */
struct figure {
	const char *object;
	uint32_t zones; /* a bit for each that it is for; 0 for all */
	uint8_t acts;   /* likewise */
	struct {
		uint8_t mask, value;
	} subtype, flips;
	uint8_t size;  /* the bits of the subtype that hold a length or a variant */
	uint8_t fixed; /* flips that do not turn it, since they mean something else, such as a direction */
	bool unseen;
	const char *pose; /* its label, if it is only for the sheet */
	/* The first is in front. Without any, it is the sprite that its code sets first. */
	const struct figure_part *part;
	size_t parts;
};

/* For figures.def. AT takes a frame, and then the fields from x on. */
#define AT(number, ...)                                                                                      \
	{                                                                                                    \
		.frame = number, __VA_ARGS__                                                                 \
	}
#define CHUNKS(left, top, ...)                                                                               \
	{                                                                                                    \
		.x = (left), .y = (top), .chunks = { __VA_ARGS__ }                                           \
	}
#define BACKGROUND_CHUNKS(left, top, ...)                                                                    \
	{                                                                                                    \
		.x = (left), .y = (top), .chunks = { __VA_ARGS__ }, .plane = CLASSIC_BACKGROUND              \
	}
#define ART(word) (MD_CELL_PRIORITY | (word))
#define OWN(word) .look = ART(word), .is_own = true
#define ZONE(number) (UINT32_C(1) << (number))
#define PARTS(...)                                                                                           \
	.part = (const struct figure_part[]){ __VA_ARGS__ },                                                 \
	.parts = sizeof((const struct figure_part[]){ __VA_ARGS__ }) / sizeof(struct figure_part)

#endif
