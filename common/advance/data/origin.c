#include "advance/data/origin.h"

#include <ctype.h>
#include <string.h>

struct adv_origin adv_origin_of(const struct rom *rom)
{
	struct adv_origin origin = { 0 };
	if (rom->size < ROM_HEADER_SIZE)
		return origin;
	const uint8_t *code = rom->bytes + ROM_HEADER_CODE;
	if (memcmp(code, ADV_OWN_CODE, ROM_CODE_LENGTH) == 0)
		code = rom->bytes + ADV_ORIGIN_AT;
	for (size_t i = 0; i < ROM_CODE_LENGTH; i++)
		if (!isupper(code[i]) && !isdigit(code[i]))
			return origin;
	memcpy(origin.code, code, ROM_CODE_LENGTH);
	return origin;
}
