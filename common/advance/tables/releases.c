#include "advance/tables/releases.h"

#include <string.h>

#include "advance/tables/tables.h"

#define MIB(count) ((size_t)(count) << 20)

enum { GAME_LETTERS = 3 }; /* of a game code; the fourth is the region */

/* No-Intro's checksums. It lists no code for the beta. */
static const struct release list[] = {
	{ "USA", "ASO", MIB(8), ADV_LAYOUT_USA, "d842afa7dd1e84de08addb94a51506f1bcafd551" },
	{ "Europe", "ASO", MIB(8), ADV_LAYOUT_EUROPE, "eb00f101af23d728075ac2117e27ecd8a4b4c3e9" },
	{ "Japan", "ASO", MIB(8), RELEASE_NO_LAYOUT, "8dab4c2d38bd13ed88f98a9210cd0cb4ff11520c" },
	{ "Japan, Rev 1", "ASO", MIB(8), RELEASE_NO_LAYOUT, "f43faca5d8df354a63471aebfea3be125e797e51" },
	{ "Japan, Rev 1, Virtual Console", "ASO", MIB(8), RELEASE_NO_LAYOUT,
	  "08ae7e109f5029a97c6421e8b5aa7c0338a222e5" },
	{ "USA beta", "", MIB(8), RELEASE_NO_LAYOUT, "aae6516f72309920acd9fafd03a9d09e35cf755f" },
	{ "with Sonic Pinball Party, USA", "BW5", MIB(16), RELEASE_NO_LAYOUT,
	  "92f137372ec92e23c8dd190d761461653b80ea41" },
	{ "with Sonic Pinball Party, Europe", "BW5", MIB(16), RELEASE_NO_LAYOUT,
	  "2872ddc6bf2ead9f08abec66836ff8cb5c9b0909" },
	{ "with ChuChu Rocket!, Europe", "BW3", MIB(16), RELEASE_NO_LAYOUT,
	  "028210706977bb6376e90fa241f88a6d836b72ec" },
	{ "with ChuChu Rocket!, Japan", "BW3", MIB(16), RELEASE_NO_LAYOUT,
	  "79831f3124a2781e02b18f343b546d75a73554a7" },
	{ "with Sonic Battle, Europe", "BW4", MIB(32), RELEASE_NO_LAYOUT,
	  "2c22dd926f8064000f23c39787ea8579e022fcf8" },
	{ "with Sonic Battle, Japan", "BW4", MIB(32), RELEASE_NO_LAYOUT,
	  "30c8dacde7d657082759df4f0235bcb3b44ac663" },
	{ 0 },
};

const struct releases adv_releases = { "Sonic Advance", list };

const char *adv_related_game(const char *code)
{
	if (strncmp(code, "A2N", GAME_LETTERS) == 0)
		return "Sonic Advance 2";
	return strncmp(code, "B3S", GAME_LETTERS) == 0 ? "Sonic Advance 3" : NULL;
}
