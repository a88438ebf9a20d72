#include "md/checksum.h"

#include "md/bytes.h"
#include "md/console.h"

enum { LARGEST_ROM = 4 << 20 };

bool md_mend_size(struct builder *image, struct error *err)
{
	if (image->full || image->size > LARGEST_ROM)
		return error_set(err, "the image would be larger than a cartridge's %d MiB",
		                 LARGEST_ROM >> 20);
	put_be32(image->bytes + MD_HEADER_LAST_BYTE, (uint32_t)image->size - 1);
	return true;
}

void md_mend_checksum(struct builder *image)
{
	size_t last = be32(image->bytes + MD_HEADER_LAST_BYTE);
	uint16_t sum = 0;
	for (size_t at = MD_HEADER_END; at <= last && at + 1 < image->size; at += 2)
		sum += be16(image->bytes + at);
	put_be16(image->bytes + MD_HEADER_CHECKSUM, sum);
}
