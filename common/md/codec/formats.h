/* The figures that each format's decoder and encoder share. romcodec(1) describes the formats. */
#ifndef MD_CODEC_FORMATS_H
#define MD_CODEC_FORMATS_H

enum {
	NEMESIS_TILE_SIZE = 32,
	NEMESIS_XOR = 0x8000,      /* in the first word: each row holds its difference from the last */
	NEMESIS_NEW_COLOUR = 0x80, /* in the code table */
	NEMESIS_TABLE_END = 0xFF,
	NEMESIS_LONGEST_CODE = 8,
	NEMESIS_LONGEST_RUN = 8,
	NEMESIS_ESCAPE = 0x3F, /* the code after which a run is spelled out */
	NEMESIS_ESCAPE_BITS = 6,
	NEMESIS_RUN_BITS = 7, /* the length less one, then the colour */
};

enum {
	KOSINSKI_FLAG_BITS = 16,
	KOSINSKI_NEAR_WINDOW = 0x100,
	KOSINSKI_WINDOW = 0x2000,
	KOSINSKI_END = 0, /* in place of a long match's length */
	KOSINSKI_NOTHING = 1,
	KOSINSKI_MODULE_SIZE = 0x1000,
	KOSINSKI_MODULE_ALIGN = 16,
	/* The games read the first of these lengths as the second. */
	KOSINSKI_MODULED_ODD_LEN = 0xA000,
	KOSINSKI_MODULED_ODD_LEN_MEANS = 0x8000,
};

enum {
	ENIGMA_HEADER_SIZE = 6,
	ENIGMA_FLAG_COUNT = 5, /* priority, two bits of palette line, and the flips */
	ENIGMA_FLAGS_SHIFT = 11,
	ENIGMA_COUNT_BITS = 4,
	ENIGMA_LONGEST_RUN = 16, /* a list of this length ends the stream instead */
};

/* The first two take two bits, and the others three. */
enum enigma_packet {
	ENIGMA_COUNTER = 0,
	ENIGMA_COMMON = 1,
	ENIGMA_SAME = 4,
	ENIGMA_RISING = 5,
	ENIGMA_FALLING = 6,
	ENIGMA_LIST = 7,
};

enum {
	SAXMAN_WINDOW = 0x1000,
	SAXMAN_SHORTEST = 3,
	SAXMAN_LONGEST = 18,
	SAXMAN_BIAS = 18, /* a match names its source's place in the window, less this */
};

#endif
