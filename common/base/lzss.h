/* The cheapest way to write data as literals and matches, for any format of the LZSS family. */
#ifndef BASE_LZSS_H
#define BASE_LZSS_H

#include "base/codec.h"

enum { LZSS_MAX_KINDS = 3, LZSS_MAX_WINDOW = 0x2000 };

/* One way to write a match. A literal is one flag and one byte. */
struct lzss_kind {
	unsigned shortest, longest, window;
	unsigned flags, bytes; /* what it costs */
};

struct lzss_format {
	struct lzss_kind kinds[LZSS_MAX_KINDS]; /* the last has the widest window and the longest match */
	unsigned kind_count;
	unsigned nearest;       /* the least distance */
	unsigned flag_group;    /* flags are stored 8 or 16 at a time */
	unsigned closing_flags; /* those that follow the last step */
	bool starts_with_zeros; /* a match from just before the start is a run of zeros */
};

struct lzss_step {
	uint16_t len; /* 1 for a literal */
	uint16_t distance;
	uint8_t kind;
};

/* Gives the step that starts at each place which the parse reaches, or NULL with `err` set. No other parse
 * takes fewer bytes. The caller frees the array. */
struct lzss_step *lzss_parse(const struct lzss_format *format, struct slice plain, struct error *err);

/* Room for any stream that a parse gives, with its header and its end. */
static inline size_t lzss_bound(size_t plain_len)
{
	return plain_len + plain_len / 8 + 16;
}

#endif
