/* A copy of Sonic 1's ROM that code of our own is added to. */
#ifndef SONIC1_ORIGINAL_IMAGE_H
#define SONIC1_ORIGINAL_IMAGE_H

#include "base/builder.h"
#include "game/setup.h"
#include "sonic1/original/landmarks.h"

/* The copy has the run's `start` in its table, and no longer puts work off until the water line's interrupt,
 * which would make play depend on timing. Free `image->bytes`, after a failure too. */
bool s1_image_begin(struct builder *image, const struct rom *rom, const struct s1_landmarks *marks,
                    const struct run_setup *setup, struct error *err);

/* Mends the header's size and checksum, which the game tests at power-on. Fails if the console has no room.
 */
bool s1_image_finish(struct builder *image, struct error *err);

#endif
