#include "base/rom.h"

#include <sha1.h>
#include <stdlib.h>
#include <string.h>

void rom_close(struct rom *rom)
{
	free((void *)rom->bytes);
	*rom = (struct rom){ 0 };
}

static void copy_text(char *text, size_t size, const struct rom *rom, size_t at)
{
	for (size_t i = 0; i + 1 < size && at + i < rom->size && rom->bytes[at + i]; i++) {
		uint8_t byte = rom->bytes[at + i];
		text[i] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
	}
}

struct rom_label rom_label(const struct rom *rom)
{
	struct rom_label label = { "", "" };
	copy_text(label.title, sizeof label.title, rom, ROM_HEADER_TITLE);
	copy_text(label.code, sizeof label.code, rom, ROM_HEADER_CODE);
	return label;
}

void rom_sha1(const struct rom *rom, size_t size, uint8_t fill, char text[ROM_SHA1_TEXT_SIZE])
{
	uint8_t padding[4096];
	memset(padding, fill, sizeof padding);
	SHA1_CTX sum;
	SHA1Init(&sum);
	SHA1Update(&sum, rom->bytes, size < rom->size ? size : rom->size);
	for (size_t at = rom->size; at < size; at += sizeof padding)
		SHA1Update(&sum, padding, size - at < sizeof padding ? size - at : sizeof padding);
	SHA1End(&sum, text);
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
