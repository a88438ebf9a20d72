/* Reads from a file whose offsets are not trusted. */
#ifndef NDS_ROM_FIELDS_H
#define NDS_ROM_FIELDS_H

#include <stdbool.h>

#include "base/bytes.h"

static inline bool nds_holds(struct slice file, uint64_t at, uint64_t len)
{
	return at <= file.len && len <= file.len - at;
}

/* Empty, with no bytes, unless all of it is there. */
static inline struct slice nds_part(struct slice file, uint64_t at, uint64_t len)
{
	return file.bytes && nds_holds(file, at, len) ? (struct slice){ file.bytes + at, (size_t)len }
	                                              : (struct slice){ 0 };
}

static inline struct slice nds_rest(struct slice file, uint64_t at)
{
	return nds_part(file, at, file.len - at);
}

/* A little-endian number of 1 to 4 bytes; 0 past the end. */
static inline uint32_t nds_field(struct slice file, uint64_t at, unsigned size)
{
	struct slice field = nds_part(file, at, size);
	uint32_t value = 0;
	while (field.len > 0)
		value = value << 8 | field.bytes[--field.len];
	return value;
}

#endif
