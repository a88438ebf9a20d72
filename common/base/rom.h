/* A cartridge image in memory, and reads from it that are checked against its end. */
#ifndef BASE_ROM_H
#define BASE_ROM_H

#include "base/bytes.h"
#include "base/error.h"

#define ROM_BASE 0x08000000u     /* where the console's bus shows the first byte */
#define ROM_MAX_SIZE (32u << 20) /* all that the bus can address */

enum { ROM_HEADER_TITLE = 0xA0, ROM_HEADER_CODE = 0xAC, ROM_HEADER_FIXED = 0xB2, ROM_HEADER_SIZE = 0xC0 };
enum { ROM_SHA1_TEXT_SIZE = 41 };

struct rom {
	const uint8_t *bytes;
	size_t size;
};

/* The header's texts, with `?` for each byte that is not printable ASCII. */
struct rom_label {
	char title[13], code[5];
};

void rom_close(struct rom *rom);

struct rom_label rom_label(const struct rom *rom);

/* The SHA-1, in hex, of the image as it would be if cut to `size` or filled up to it with `fill`. */
void rom_sha1(const struct rom *rom, size_t size, uint8_t fill, char text[ROM_SHA1_TEXT_SIZE]);

/* `what` names the place in the message. */
bool rom_slice(const struct rom *rom, const char *what, size_t at, size_t len, struct slice *out,
               struct error *err);

/* Reads the pointer stored at `at` and gives the file offset that it points to. */
bool rom_follow(const struct rom *rom, const char *what, size_t at, size_t *target, struct error *err);

static inline bool rom_holds(const struct rom *rom, size_t at, size_t len)
{
	return at <= rom->size && len <= rom->size - at; /* at + len could wrap */
}

static inline bool rom_is_pointer(const struct rom *rom, uint32_t word)
{
	return word - ROM_BASE < rom->size;
}

#endif
