/* A PNG file, read back as the console's tiles. */
#ifndef ADVANCE_PACK_PICTURE_H
#define ADVANCE_PACK_PICTURE_H

#include "advance/data/art.h"
#include "io/png.h"

struct picture {
	const char *path;
	struct image image;
	const uint16_t *colour; /* the game's palette */
	unsigned colours;
	bool in_order; /* the file's indices are the game's */
};

/* `path` and `colour` must outlive the picture. Every failure's message names the file. */
bool picture_open(struct picture *picture, const char *path, const uint16_t *colour, unsigned colours,
                  struct error *err);
void picture_close(struct picture *picture);

/* A pixel outside the picture is clear. Colours that have to be looked up are sought in `bank`. `tile` starts
 * as zeros or as the base's, whose pixels stay where they have the right colour: a bank may hold one twice.
 */
bool picture_tile(const struct picture *picture, struct adv_spot spot, unsigned bank, bool deep,
                  uint8_t *tile, struct error *err);

#endif
