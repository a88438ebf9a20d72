#include "base/rom.h"

#include <sha1.h>
#include <stdlib.h>
#include <string.h>

void rom_close(struct rom *rom)
{
	free((void *)rom->bytes);
	*rom = (struct rom){ 0 };
}

void rom_text(char *text, size_t size, const struct rom *rom, size_t at)
{
	size_t len = 0;
	for (; len + 1 < size && at + len < rom->size && rom->bytes[at + len]; len++) {
		uint8_t byte = rom->bytes[at + len];
		text[len] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
	}
	text[len] = '\0';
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
