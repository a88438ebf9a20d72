#include "base/rom.h"

#include <stdlib.h>

void rom_close(struct rom *rom)
{
	free((void *)rom->bytes);
	*rom = (struct rom){ 0 };
}

bool rom_slice(const struct rom *rom, const char *what, size_t at, size_t len, struct slice *out,
               struct error *err)
{
	if (!rom_holds(rom, at, len))
		return error_set(err, "%s: needs %zu bytes at 0x%06zX, but the ROM ends at 0x%06zX", what,
		                 len, at, rom->size);
	*out = (struct slice){ .bytes = rom->bytes + at, .len = len };
	return true;
}

bool rom_follow(const struct rom *rom, const char *what, size_t at, size_t *target, struct error *err)
{
	struct slice field = { 0 };
	if (!rom_slice(rom, what, at, 4, &field, err))
		return false;
	uint32_t word = le32(rom->bytes + at);
	if (!rom_is_pointer(rom, word))
		return error_set(
			err, "%s: the pointer 0x%08X at 0x%06zX leads out of the ROM, which ends at 0x%06zX",
			what, word, at, rom->size);
	*target = word - ROM_BASE;
	return true;
}
