/* A ROM file, plain or in an archive. */
#include "fuzz.h"

#include "io/romfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char argument[64];
	snprintf(argument, sizeof argument, "%s%s", fuzz_file(data, size), size % 2 ? ":a" : "");
	struct rom rom;
	struct error err;
	if (rom_open(&rom, argument, &err))
		rom_close(&rom);
	return 0;
}
