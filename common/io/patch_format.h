/* What the patch reader and the BPS writer share. */
#ifndef IO_PATCH_FORMAT_H
#define IO_PATCH_FORMAT_H

enum {
	PATCH_MAGIC_SIZE = 4,
	PATCH_FOOTER_SIZE =
		12, /* CRC-32 of the source, of the target, and of the patch up to this last word */
};

/* The low two bits of an action; the rest is its length less one. */
enum bps_action { BPS_SOURCE_READ, BPS_TARGET_READ, BPS_SOURCE_COPY, BPS_TARGET_COPY };

#endif
