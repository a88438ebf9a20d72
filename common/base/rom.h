/* A cartridge image in memory, and reads from it that are checked against its end. */
#ifndef BASE_ROM_H
#define BASE_ROM_H

#include "base/bytes.h"
#include "base/error.h"

#define ROM_BASE 0x08000000u     /* where the console's bus shows the first byte */
#define ROM_MAX_SIZE (32u << 20) /* all that the bus can address */

struct rom {
	const uint8_t *bytes;
	size_t size;
};

void rom_close(struct rom *rom);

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
