/* A game sums its ROM at power-on, from the header's end to the last byte that the header names. If that is
 * not the header's checksum, it shows a red screen. */
#ifndef MD_CHECKSUM_H
#define MD_CHECKSUM_H

#include "base/builder.h"

/* For an image that has grown: the header names its last byte. Fails if no cartridge is so large. */
bool md_mend_size(struct builder *image, struct error *err);
void md_mend_checksum(struct builder *image);

#endif
