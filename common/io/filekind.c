#include "io/filekind.h"

#include <stdbool.h>
#include <string.h>

#include "game/game.h"

#define MAGIC(at, bytes) (at), sizeof(bytes) - 1, (bytes)

/* The first that matches holds. */
static const struct {
	size_t at, len;
	const char *bytes;
	enum file_class class;
	const char *name;
} magics[] = {
	{ MAGIC(0, "PATCH"), FILE_PATCH, "an IPS patch" },
	{ MAGIC(0, "UPS1"), FILE_PATCH, "a UPS patch" },
	{ MAGIC(0, "BPS1"), FILE_PATCH, "a BPS patch" },
	{ MAGIC(0, "PK\3\4"), FILE_ARCHIVE, "a zip archive" },
	{ MAGIC(0, "PK\5\6"), FILE_ARCHIVE, "a zip archive" },
	{ MAGIC(0, "7z\xBC\xAF"), FILE_ARCHIVE, "a 7z archive" },
	{ MAGIC(0, "Rar!"), FILE_ARCHIVE, "a RAR archive" },
	{ MAGIC(0, "\x1F\x8B\x08"), FILE_ARCHIVE, "a gzip file" },
	{ MAGIC(0, "\3757zXZ"), FILE_ARCHIVE, "an xz file" },
	{ MAGIC(0, "BZh"), FILE_ARCHIVE, "a bzip2 file" },
	{ MAGIC(257, "ustar"), FILE_ARCHIVE, "a tar archive" },
	{ MAGIC(0, "PIRO"), FILE_OTHER, "a save file" },
	{ MAGIC(0, "\x0D\0\0\0SharkPortSave"), FILE_OTHER, "a save file" },
	{ MAGIC(0, "\x89PNG"), FILE_OTHER, "a PNG picture or an emulator's saved state" },
	{ MAGIC(0, "VBM\x1A"), FILE_OTHER, "a VBA movie" },
	{ MAGIC(0, "NES\x1A"), FILE_OTHER, "an NES ROM" },
	{ MAGIC(0, "\xD6\xC3\xC4"), FILE_OTHER, "an xdelta patch" },
	{ MAGIC(0, "APS1"), FILE_OTHER, "an APS patch" },
	{ MAGIC(0, "PPF10"), FILE_OTHER, "a PPF patch" },
	{ MAGIC(0, "PPF20"), FILE_OTHER, "a PPF patch" },
	{ MAGIC(0, "PPF30"), FILE_OTHER, "a PPF patch" },
	{ MAGIC(0, "BSDIFF40"), FILE_OTHER, "a bsdiff patch" },
	{ MAGIC(0, "NINJA2"), FILE_OTHER, "a RUP patch" },
	{ MAGIC(0, "PSF\x22"), FILE_OTHER, "a GSF music rip" },
	{ MAGIC(0, "Vgm "), FILE_OTHER, "a VGM music rip" },
	{ MAGIC(0x104, "\xCE\xED\x66\x66"), FILE_OTHER, "a Game Boy ROM" },
};

/* The kind is FILE_OTHER if the file is not that much like any console's ROM. */
static struct file_kind as_rom(struct slice head, uint64_t size, enum rom_likeness least)
{
	for (const struct console *console = NULL; (console = console_after(console));)
		if (console->likeness(head, size) >= least)
			return (struct file_kind){ FILE_ROM, console->rom_name, console };
	return (struct file_kind){ .class = FILE_OTHER };
}

bool file_is_text(struct slice head)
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
	struct file_kind rom = as_rom(head, size, ROM_CERTAIN);
	if (rom.class == FILE_ROM)
		return rom;
	for (size_t i = 0; i < COUNT_OF(magics); i++)
		if (magics[i].at + magics[i].len <= head.len &&
		    memcmp(head.bytes + magics[i].at, magics[i].bytes, magics[i].len) == 0)
			return (struct file_kind){ .class = magics[i].class, .name = magics[i].name };
	if (file_is_text(head))
		return (struct file_kind){ .class = FILE_OTHER, .name = "a text file" };
	if (is_save_size(size))
		return (struct file_kind){ .class = FILE_OTHER, .name = "a save file, by its size" };
	return as_rom(head, size, ROM_LIKELY);
}

const char *file_kind_advice(struct file_kind kind)
{
	if (kind.class != FILE_OTHER || !kind.name)
		return "";
	if (strstr(kind.name, " patch"))
		return "; apply it with a patcher, and give the patched ROM";
	if (strstr(kind.name, " music rip"))
		return "; give the ROM of its game, or play it in a player for such files";
	return "";
}

struct wordlist file_class_name(enum file_class class)
{
	if (class == FILE_PATCH)
		return (struct wordlist){ "IPS, UPS or BPS patch" };
	struct wordlist name = { "" };
	for (const struct console *console = NULL; (console = console_after(console));)
		wordlist_add(&name, console_after(console) ? ", " : " or ", console->name);
	wordlist_add(&name, " ", "ROM");
	return name;
}
