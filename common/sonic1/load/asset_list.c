#include "sonic1/load/asset_list.h"

#include <string.h>

#include "md/bytes.h"
#include "md/console.h"

enum { NAME_SIZE = S1_ASSET_ROW - 4 };

/* The first row is the list's mark. */
static const char names[ASSET_COUNT][NAME_SIZE] = {
	[ASSET_NONE] = "ONSOKU ASSETS 1",
#define ASSET(name, ...) [name] = #name,
#include "sonic1/state/assets.def"
#undef ASSET
};

const char *s1_asset_name(unsigned asset)
{
	return names[asset];
}

void s1_write_asset_list(uint8_t out[S1_ASSET_LIST_SIZE], const uint32_t at[ASSET_COUNT])
{
	memset(out, 0, S1_ASSET_LIST_SIZE);
	for (size_t asset = 0; asset < ASSET_COUNT; asset++) {
		memcpy(out + asset * S1_ASSET_ROW, names[asset], NAME_SIZE);
		put_be32(out + asset * S1_ASSET_ROW + NAME_SIZE, at[asset]);
	}
}

void s1_read_asset_list(uint32_t at[ASSET_COUNT], const struct rom *rom)
{
	if (!rom_holds(rom, MD_HEADER_END, S1_ASSET_ROW) ||
	    memcmp(rom->bytes + MD_HEADER_END, names[ASSET_NONE], NAME_SIZE) != 0)
		return;
	for (size_t row = MD_HEADER_END + S1_ASSET_ROW; rom_holds(rom, row, S1_ASSET_ROW) && rom->bytes[row];
	     row += S1_ASSET_ROW) {
		uint32_t place = be32(rom->bytes + row + NAME_SIZE);
		for (size_t asset = 1; asset < ASSET_COUNT; asset++)
			if (place < rom->size && memcmp(rom->bytes + row, names[asset], NAME_SIZE) == 0)
				at[asset] = place;
	}
}
