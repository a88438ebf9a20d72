#include "io/romfile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool rom_open(struct rom *rom, const char *path, struct error *err)
{
	*rom = (struct rom){ 0 };
	FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
	if (!file)
		return error_from_errno(err);
	uint8_t *bytes = malloc(ROM_MAX_SIZE + 1);
	size_t size = bytes ? fread(bytes, 1, ROM_MAX_SIZE + 1, file) : 0;
	bool ok = (bytes && !ferror(file)) || error_from_errno(err);
	if (file != stdin)
		fclose(file);
	if (ok && size == 0)
		ok = error_set(err, "the file is empty");
	if (ok && size > ROM_MAX_SIZE)
		ok = error_set(err, "larger than 32 MiB, the most that a cartridge holds");
	if (!ok) {
		free(bytes);
		return false;
	}
	*rom = (struct rom){ .bytes = bytes, .size = size };
	return true;
}
