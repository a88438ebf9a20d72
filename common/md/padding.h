/* Bytes of a cartridge that hold nothing. */
#ifndef MD_PADDING_H
#define MD_PADDING_H

#include "base/builder.h"

struct md_padding {
	size_t at, len;
};

/* Goes on to the next run of bytes 0xFF that is long enough to be padding, and gives the part of it that is
 * safe to use. */
bool md_next_padding(const struct builder *image, struct md_padding *padding);

#endif
