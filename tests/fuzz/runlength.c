/* Run-length data; and any bytes must come back from packing as they were. */
#include "fuzz.h"

#include "gba/runlength.h"

static uint8_t *unpack(struct slice packed, size_t *size)
{
	struct error err;
	size_t used;
	uint8_t *plain = runlength_size(packed, size, &err) ? malloc(*size + !*size) : NULL;
	if (plain && runlength_unpack(packed, plain, &used, &err))
		return plain;
	free(plain);
	return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	size_t len;
	free(unpack((struct slice){ data, size }, &len));

	uint8_t *packed = malloc(runlength_bound(size));
	if (!packed)
		abort();
	uint8_t *plain =
		unpack((struct slice){ packed, runlength_pack((struct slice){ data, size }, packed) }, &len);
	if (!plain || len != size || memcmp(plain, data, size) != 0)
		abort();
	free(plain);
	free(packed);
	return 0;
}
