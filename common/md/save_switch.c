#include "md/save_switch.h"

#include <string.h>

#include "md/bytes.h"

enum { NOP = 0x4E71, JSR = 0x4EB9, LOOP_SIZE = 12 };

/* move.b #1,$A130F1 */
static const uint8_t switches_in[] = { 0x13, 0xFC, 0, 1, 0, 0xA1, 0x30, 0xF1 };
/* How the loop that reads a save begins, and the two in a row that write it: with movep. */
static const uint8_t reads[] = { 0x07, 0x08, 0, 0, 0x34, 0xC3 };
static const uint8_t writes[] = { 0x34, 0x1A, 0x05, 0x88, 0, 0 };

/* The Z80 waits meanwhile, as its song may be hidden. So do the interrupts, which would let it go on. */
static const uint8_t before_copy[] = {
	0x40, 0xE7,                         /* move sr,-(sp) */
	0x00, 0x7C, 7, 0,                   /* ori #$700,sr */
	0x33, 0xFC, 1, 0, 0, 0xA1, 0x11, 0, /* ask for the Z80's bus */
	0x08, 0x39, 0, 0, 0, 0xA1, 0x11, 0, /* is it granted? */
	0x66, 0xF6,                         /* ask again if not */
};
static const uint8_t after_copy[] = {
	0x13, 0xFC, 0, 0, 0, 0xA1, 0x30, 0xF1, /* the ROM again */
	0x33, 0xFC, 0, 0, 0, 0xA1, 0x11, 0,    /* give the bus back */
	0x46, 0xDF,                            /* move (sp)+,sr */
	0x4E, 0x75,                            /* rts */
};

_Static_assert(MD_SAVE_SWITCH_SIZE == 2 * (sizeof before_copy + sizeof switches_in + sizeof after_copy) +
                                              3 * (size_t)LOOP_SIZE,
               "one routine reads and one writes");

/* The first from `at` on, or 0. */
static size_t find_code(const struct builder *image, size_t at, const uint8_t *code, size_t len)
{
	size_t end = image->size < MD_SAVE_RAM ? image->size : MD_SAVE_RAM;
	for (; at + MD_SAVE_SWITCH_SIZE <= end; at += 2)
		if (image->bytes[at] == code[0] && memcmp(image->bytes + at, code, len) == 0)
			return at;
	return 0;
}

struct sites {
	size_t start, read, write;
};

static struct sites find_sites(const struct builder *image)
{
	size_t start = find_code(image, 0, switches_in, sizeof switches_in);
	return (struct sites){ start, find_code(image, start, reads, sizeof reads),
		               find_code(image, start, writes, sizeof writes) };
}

/* A hack that switches in a second place has its own ways. */
bool md_can_add_save_switch(const struct builder *image)
{
	struct sites sites = find_sites(image);
	return sites.start && sites.read && sites.write &&
	       !find_code(image, sites.start + 2, switches_in, sizeof switches_in);
}

static void blank(uint8_t *code, size_t len)
{
	for (size_t i = 0; i < len; i += 2)
		put_be16(code + i, NOP);
}

static size_t put(struct builder *image, size_t at, const uint8_t *code, size_t len)
{
	memcpy(image->bytes + at, code, len);
	return at + len;
}

/* Moves the game's loops into a routine at `to`, and calls that in their place. Returns its end. */
static size_t wrap(struct builder *image, size_t from, size_t len, size_t to)
{
	size_t at = put(image, to, before_copy, sizeof before_copy);
	at = put(image, at, switches_in, sizeof switches_in);
	at = put(image, at, image->bytes + from, len);
	blank(image->bytes + from, len);
	put_be16(image->bytes + from, JSR);
	put_be32(image->bytes + from + 2, (uint32_t)to);
	return put(image, at, after_copy, sizeof after_copy);
}

void md_add_save_switch(struct builder *image, size_t at)
{
	struct sites sites = find_sites(image);
	blank(image->bytes + sites.start, sizeof switches_in);
	at = wrap(image, sites.read, LOOP_SIZE, at);
	wrap(image, sites.write, (size_t)2 * LOOP_SIZE, at);
}

size_t md_find_save_switch(const struct builder *image)
{
	size_t at = find_code(image, 0, before_copy, sizeof before_copy);
	return at && find_code(image, at, switches_in, sizeof switches_in) == at + sizeof before_copy ? at
	                                                                                              : 0;
}
