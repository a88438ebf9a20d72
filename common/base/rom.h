/* A cartridge image in memory, and reads from it that are checked against its end. */
#ifndef BASE_ROM_H
#define BASE_ROM_H

#include "base/bytes.h"
#include "base/error.h"

#define ROM_MAX_SIZE (32u << 20) /* no cartridge of any console here is larger */

enum { ROM_SHA1_TEXT_SIZE = 41 };

struct rom {
	const uint8_t *bytes;
	size_t size;
};

void rom_close(struct rom *rom);

/* The SHA-1, in hex, of the image as it would be if cut to `size` or filled up to it with `fill`. */
void rom_sha1(const struct rom *rom, size_t size, uint8_t fill, char text[ROM_SHA1_TEXT_SIZE]);

/* `what` names the place in the message. */
bool rom_slice(const struct rom *rom, const char *what, size_t at, size_t len, struct slice *out,
               struct error *err);

/* Copies up to `size` - 1 bytes of a header's text, with `?` for each that is not printable ASCII. */
void rom_text(char *text, size_t size, const struct rom *rom, size_t at);

static inline bool rom_holds(const struct rom *rom, size_t at, size_t len)
{
	return at <= rom->size && len <= rom->size - at; /* at + len could wrap */
}

#endif
