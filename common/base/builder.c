#include "base/builder.h"

#include <string.h>

void builder_put(struct builder *image, const void *bytes, size_t len)
{
	image->full |= len > (image->room ? image->room : ROM_MAX_SIZE) - image->size;
	if (image->full)
		return;
	if (bytes)
		memcpy(image->bytes + image->size, bytes, len);
	else
		memset(image->bytes + image->size, 0, len);
	image->size += len;
}

void builder_put_word(struct builder *image, uint32_t word)
{
	uint8_t bytes[4];
	put_le32(bytes, word);
	builder_put(image, bytes, sizeof bytes);
}

size_t builder_align(struct builder *image)
{
	builder_put(image, NULL, -image->size % 4);
	return image->size;
}

size_t builder_append(struct builder *image, const void *bytes, size_t len)
{
	size_t at = builder_align(image);
	builder_put(image, bytes, len);
	return image->full ? 0 : at;
}
