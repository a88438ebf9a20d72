#include "parts.h"

#include <stdlib.h>

struct builder file_new(void)
{
	struct builder file = { .bytes = malloc(ROM_MAX_SIZE) };
	if (!file.bytes)
		abort();
	return file;
}

void file_put(struct builder *file, unsigned size, uint32_t value)
{
	uint8_t bytes[4];
	put_le32(bytes, value);
	builder_put(file, bytes, size);
}

size_t file_point(struct builder *file, size_t field, size_t base)
{
	size_t end = builder_align(file);
	put_le32(file->bytes + field, (uint32_t)(end - base));
	return end;
}

void file_take(struct builder *file, struct builder part)
{
	builder_put(file, part.bytes, part.size);
	free(part.bytes);
}
