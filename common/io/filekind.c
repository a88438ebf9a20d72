#include "io/filekind.h"

#include <stdbool.h>
#include <string.h>

#include "base/rom.h"

#define MAGIC(at, bytes) (at), sizeof(bytes) - 1, (bytes)

/* The first that matches holds. */
static const struct {
	size_t at, len;
	const char *bytes;
	struct file_kind kind;
} magics[] = {
	{ MAGIC(0, "PATCH"), { FILE_PATCH, "an IPS patch" } },
	{ MAGIC(0, "UPS1"), { FILE_PATCH, "a UPS patch" } },
	{ MAGIC(0, "BPS1"), { FILE_PATCH, "a BPS patch" } },
	{ MAGIC(0, "PK\3\4"), { FILE_ARCHIVE, "a zip archive" } },
	{ MAGIC(0, "PK\5\6"), { FILE_ARCHIVE, "a zip archive" } },
	{ MAGIC(0, "7z\xBC\xAF"), { FILE_ARCHIVE, "a 7z archive" } },
	{ MAGIC(0, "Rar!"), { FILE_ARCHIVE, "a RAR archive" } },
	{ MAGIC(0, "\x1F\x8B\x08"), { FILE_ARCHIVE, "a gzip file" } },
	{ MAGIC(0, "\3757zXZ"), { FILE_ARCHIVE, "an xz file" } },
	{ MAGIC(0, "BZh"), { FILE_ARCHIVE, "a bzip2 file" } },
	{ MAGIC(257, "ustar"), { FILE_ARCHIVE, "a tar archive" } },
	{ MAGIC(0, "PIRO"), { FILE_OTHER, "a save file" } },
	{ MAGIC(0, "\x0D\0\0\0SharkPortSave"), { FILE_OTHER, "a save file" } },
	{ MAGIC(0, "\x89PNG"), { FILE_OTHER, "a PNG picture or an emulator's saved state" } },
	{ MAGIC(0, "VBM\x1A"), { FILE_OTHER, "a VBA movie" } },
	{ MAGIC(0, "NES\x1A"), { FILE_OTHER, "an NES ROM" } },
	{ MAGIC(0, "\xD6\xC3\xC4"), { FILE_OTHER, "an xdelta patch" } },
	{ MAGIC(0x15C, "\x56\xCF"), { FILE_OTHER, "a Nintendo DS ROM" } }, /* the checksum of its logo */
	{ MAGIC(0xC0, "\x24\xFF\xAE\x51"), { FILE_OTHER, "a Nintendo DS ROM" } },
	{ MAGIC(0x104, "\xCE\xED\x66\x66"), { FILE_OTHER, "a Game Boy ROM" } },
	{ MAGIC(0x100, "SEGA"), { FILE_OTHER, "a Mega Drive ROM" } },
};

/* An ARM branch over the header, and the header's fixed byte. */
static int gba_signs(struct slice head)
{
	if (head.len < 4)
		return 0;
	return (head.bytes[3] == 0xEA) +
	       (head.len > ROM_HEADER_FIXED && head.bytes[ROM_HEADER_FIXED] == 0x96);
}

static bool is_text(struct slice head)
{
	for (size_t i = 0; i < head.len; i++)
		if (head.bytes[i] == 0xFF ||
		    (head.bytes[i] < ' ' && (head.bytes[i] < '\t' || head.bytes[i] > '\r')))
			return false;
	return true;
}

/* The sizes of the cartridges' EEPROM, SRAM and flash chips; mGBA adds 16 bytes for a clock. */
static bool is_save_size(uint64_t size)
{
	size &= ~(uint64_t)16;
	return size == 512 || size == 8 << 10 || size == 32 << 10 || size == 64 << 10 || size == 128 << 10;
}

struct file_kind file_kind_of(struct slice head, uint64_t size)
{
	static const struct file_kind gba_rom = { FILE_GBA_ROM, "a Game Boy Advance ROM" };
	int signs = gba_signs(head);
	for (size_t i = 0; i < COUNT_OF(magics) && signs < 2; i++)
		if (magics[i].at + magics[i].len <= head.len &&
		    memcmp(head.bytes + magics[i].at, magics[i].bytes, magics[i].len) == 0)
			return magics[i].kind;
	if (signs == 2)
		return gba_rom;
	if (is_text(head))
		return (struct file_kind){ FILE_OTHER, "a text file" };
	if (is_save_size(size))
		return (struct file_kind){ FILE_OTHER, "a save file, by its size" };
	/* One sign alone is one damaged byte in a ROM, or a chance in 128 in any other file. */
	bool logo = head.len >= 8 && le32(head.bytes + 4) == 0x51AEFF24;
	bool blank = head.len >= 8 && le32(head.bytes + 4) == 0;
	return logo || (signs && blank) ? gba_rom : (struct file_kind){ FILE_OTHER, NULL };
}

const char *file_class_name(enum file_class class)
{
	return class == FILE_PATCH ? "IPS, UPS or BPS patch" : "Game Boy Advance ROM";
}
