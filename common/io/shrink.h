/* Undoes the enlarging of a picture by a whole number. */
#ifndef IO_SHRINK_H
#define IO_SHRINK_H

#include "io/png.h"

/* `scale` divides both sides. Each square of that side becomes the pixel at its middle, and `uneven` counts
 * those that were not of one colour. It is false, and changes nothing, for a picture that does not look
 * enlarged: one in which the colour often changes inside the squares, or never between them. */
bool shrink_image(struct image *image, unsigned scale, size_t *uneven);

#endif
