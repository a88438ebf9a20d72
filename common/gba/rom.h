/* A Game Boy Advance cartridge: its header, and the pointers in it. */
#ifndef GBA_ROM_H
#define GBA_ROM_H

#include "base/builder.h"
#include "game/console.h"

#define ROM_BASE 0x08000000u /* where the console's bus shows the first byte */

enum { ROM_HEADER_TITLE = 0xA0, ROM_HEADER_CODE = 0xAC, ROM_HEADER_FIXED = 0xB2, ROM_HEADER_SIZE = 0xC0 };
enum { ROM_TITLE_LENGTH = 12, ROM_CODE_LENGTH = 4 };

struct rom_label gba_rom_label(const struct rom *rom);

/* Reads the pointer stored at `at` and gives the file offset that it points to. */
bool rom_follow(const struct rom *rom, const char *what, size_t at, size_t *target, struct error *err);

static inline bool rom_is_pointer(const struct rom *rom, uint32_t word)
{
	return word - ROM_BASE < rom->size;
}

/* The pointer that the next byte will have, once aligned. */
static inline uint32_t builder_aligned_pointer(struct builder *image)
{
	return ROM_BASE + (uint32_t)builder_align(image);
}

#endif
