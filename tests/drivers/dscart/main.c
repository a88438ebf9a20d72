/* dscart: writes a small DS cartridge of our own, with the files that the tools read from Sonic Rush. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/outfile.h"
#include "nds/rom/files.h"
#include "parts.h"

enum { NAMES_AT = 0x40, PLACES_AT = 0x48, FOLDER_ID = 0xF000, FILES = 3, PROGRAM_SIZE = 0x200 };

/* A name that ends in a slash is the next folder that no list has named yet. */
static const struct {
	unsigned parent;
	const char *names[2];
} folders[] = {
	{ 5, { "act/", "snd/" } }, /* the root has the count of folders in place of a parent */
	{ FOLDER_ID, { "ac_eff_boost.bac" } },
	{ FOLDER_ID, { "sys/", "z1s/" } },
	{ FOLDER_ID + 2, { "sound_data.sdat" } },
	{ FOLDER_ID + 2, { "sound_data.sdat" } },
};

static void put_names(struct builder *rom)
{
	size_t table = file_point(rom, NAMES_AT, 0);
	unsigned next_file = 0, next_folder = FOLDER_ID + 1;
	builder_put(rom, NULL, 8 * COUNT_OF(folders));
	for (size_t i = 0; i < COUNT_OF(folders); i++) {
		put_le32(rom->bytes + table + 8 * i, (uint32_t)(rom->size - table));
		put_le32(rom->bytes + table + 8 * i + 4, folders[i].parent << 16 | next_file);
		for (size_t k = 0; k < 2 && folders[i].names[k]; k++) {
			const char *name = folders[i].names[k];
			size_t length = strcspn(name, "/");
			file_put(rom, 1, (uint32_t)length | (name[length] ? 0x80 : 0));
			builder_put(rom, name, length);
			if (name[length])
				file_put(rom, 2, next_folder++);
			else
				next_file++;
		}
		file_put(rom, 1, 0);
	}
	put_le32(rom->bytes + NAMES_AT + 4, (uint32_t)(rom->size - table));
}

/* The two programs are zeros, and there is no logo but for its checksum. */
static void put_header(struct builder *rom, const char *code)
{
	builder_put(rom, "ONSOKU TEST", 12);
	builder_put(rom, code, 4);
	builder_put(rom, NULL, NDS_HEADER_SIZE - rom->size);
	for (size_t field = 0x20; field <= 0x30; field += 0x10) {
		file_point(rom, field, 0);
		put_le32(rom->bytes + field + 12, PROGRAM_SIZE);
		builder_put(rom, NULL, PROGRAM_SIZE);
	}
	put_le16(rom->bytes + 0x15C, 0xCF56);
}

int main(int argc, char *argv[])
{
	if ((argc != 2 && argc != 3 && argc != 5) || (argc > 2 && strlen(argv[2]) != 4)) {
		fputs("usage: dscart out.nds [code [seed sounds]]\n", stderr);
		return 2;
	}
	unsigned seed = argc == 5 ? (unsigned)strtoul(argv[3], NULL, 10) : 1;
	unsigned count = argc == 5 ? (unsigned)strtoul(argv[4], NULL, 10) : 0;
	struct builder rom = file_new(),
		       files[FILES] = { make_sprites(), make_sounds(seed, 1), make_sounds(seed, count) };
	put_header(&rom, argc > 2 ? argv[2] : "ASCZ");
	put_names(&rom);
	size_t places = file_point(&rom, PLACES_AT, 0);
	put_le32(rom.bytes + PLACES_AT + 4, 8 * FILES);
	builder_put(&rom, NULL, (size_t)8 * FILES);
	for (size_t i = 0; i < FILES; i++) {
		file_point(&rom, places + 8 * i, 0);
		file_take(&rom, files[i]);
		file_point(&rom, places + 8 * i + 4, 0);
	}
	file_point(&rom, 0x80, 0);
	put_le16(rom.bytes + 0x15E, nds_crc16((struct slice){ rom.bytes, 0x15E }));

	struct error err;
	bool ok = outfile_save(argv[1], rom.bytes, rom.size, &err);
	if (!ok)
		fprintf(stderr, "dscart: %s: %s\n", argv[1], err.text);
	free(rom.bytes);
	return !ok;
}
