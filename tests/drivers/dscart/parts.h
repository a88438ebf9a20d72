/* The files of the test cartridge, and how they are put together. */
#ifndef DSCART_PARTS_H
#define DSCART_PARTS_H

#include "base/builder.h"

/* A file that grows. It is never full. */
struct builder file_new(void);
/* A little-endian number of 1 to 4 bytes. */
void file_put(struct builder *file, unsigned size, uint32_t value);
/* Pads, sets the word at `field` to the end's distance from `base`, and returns the end. */
size_t file_point(struct builder *file, size_t field, size_t base);
/* Frees `part`. */
void file_take(struct builder *file, struct builder part);

struct builder make_sprites(void);
/* The second sequence archive has `count` random sounds. */
struct builder make_sounds(unsigned seed, unsigned count);
void put_random_sound(struct builder *commands, unsigned seed);

#endif
