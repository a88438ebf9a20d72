/* A cartridge image that grows at its end. What does not fit is dropped, so a writer checks `full` once. */
#ifndef BASE_BUILDER_H
#define BASE_BUILDER_H

#include "base/rom.h"

struct builder {
	uint8_t *bytes;
	size_t size;
	bool full;
	size_t room; /* in `bytes`; 0 stands for ROM_MAX_SIZE */
};

/* Adds zeros if `bytes` is NULL. */
void builder_put(struct builder *image, const void *bytes, size_t len);
void builder_put_word(struct builder *image, uint32_t word);

/* Pads to a multiple of four bytes, and returns the offset of the next. */
size_t builder_align(struct builder *image);

/* Aligns, then puts. Returns the offset of the bytes, or 0 once the image is full. */
size_t builder_append(struct builder *image, const void *bytes, size_t len);

/* The image so far. */
static inline struct rom builder_rom(const struct builder *image)
{
	return (struct rom){ image->bytes, image->size };
}

#endif
