/* A table map. */
#include "fuzz.h"

#include "gba/console.h"
#include "scan/cartridge.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const uint8_t bytes[1 << 16];
	struct cartridge c = {
		.path = "rom", .name = "rom", .rom = { bytes, sizeof bytes }, .console = &gba_console
	};
	struct error err;
	cartridge_identify(&c, fuzz_file(data, size), TABLES_QUICKLY, &err);
	return 0;
}
