#include "gba/rom.h"

struct rom_label gba_rom_label(const struct rom *rom)
{
	struct rom_label label = { "", "" };
	rom_text(label.title, ROM_TITLE_LENGTH + 1, rom, ROM_HEADER_TITLE);
	rom_text(label.code, ROM_CODE_LENGTH + 1, rom, ROM_HEADER_CODE);
	return label;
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
