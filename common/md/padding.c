#include "md/padding.h"

enum {
	LEAST_PADDING = 1024,
	MARGIN = 16, /* the data before it may end with such bytes, and the data after it begin with them */
};

bool md_next_padding(const struct builder *image, struct md_padding *padding)
{
	for (size_t start = padding->at + padding->len, end; start < image->size; start = end + 1) {
		for (end = start; end < image->size && image->bytes[end] == UINT8_MAX;)
			end++;
		if (end - start >= LEAST_PADDING + 2 * MARGIN) {
			*padding = (struct md_padding){ start + MARGIN, end - start - (size_t)2 * MARGIN };
			return true;
		}
	}
	return false;
}
