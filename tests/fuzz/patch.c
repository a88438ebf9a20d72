/* An IPS, UPS or BPS patch, with its checksums put right so that its actions get run. */
#include "fuzz.h"

#include <zlib.h>

#include "io/patch.h"
#include "io/patch_format.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const uint8_t source[256] = { [3] = 0xEA };
	struct rom rom = { fuzz_copy(source, sizeof source), sizeof source };
	uint8_t *patch = fuzz_copy(data, size);
	if (size >= PATCH_MAGIC_SIZE + PATCH_FOOTER_SIZE && data[0] != 'P') {
		put_le32(patch + size - PATCH_FOOTER_SIZE, (uint32_t)crc32_z(0, source, sizeof source));
		put_le32(patch + size - 4, (uint32_t)crc32_z(0, patch, size - 4));
	}
	struct error err;
	patch_apply(&rom, (struct slice){ patch, size }, &err);
	free(patch);
	rom_close(&rom);
	return 0;
}
