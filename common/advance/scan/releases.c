#include "advance/scan/releases.h"

#include <string.h>

#include "advance/scan/shapes.h"

enum { GAME_LETTERS = 3 }; /* of a game code; the fourth is the region */

/* No-Intro's checksums. It lists no code for the beta. */
const struct adv_release adv_releases[] = {
	{ "USA", "ASOE", 8, ADV_LAYOUT_USA, "d842afa7dd1e84de08addb94a51506f1bcafd551" },
	{ "Europe", "ASOP", 8, ADV_LAYOUT_EUROPE, "eb00f101af23d728075ac2117e27ecd8a4b4c3e9" },
	{ "Japan", "ASOJ", 8, ADV_LAYOUT_UNKNOWN, "8dab4c2d38bd13ed88f98a9210cd0cb4ff11520c" },
	{ "Japan, Rev 1", "ASOJ", 8, ADV_LAYOUT_UNKNOWN, "f43faca5d8df354a63471aebfea3be125e797e51" },
	{ "Japan, Rev 1, Virtual Console", "ASOJ", 8, ADV_LAYOUT_UNKNOWN,
	  "08ae7e109f5029a97c6421e8b5aa7c0338a222e5" },
	{ "USA beta", "", 8, ADV_LAYOUT_UNKNOWN, "aae6516f72309920acd9fafd03a9d09e35cf755f" },
	{ "with Sonic Pinball Party, USA", "BW5E", 16, ADV_LAYOUT_UNKNOWN,
	  "92f137372ec92e23c8dd190d761461653b80ea41" },
	{ "with Sonic Pinball Party, Europe", "BW5P", 16, ADV_LAYOUT_UNKNOWN,
	  "2872ddc6bf2ead9f08abec66836ff8cb5c9b0909" },
	{ "with ChuChu Rocket!, Europe", "BW3P", 16, ADV_LAYOUT_UNKNOWN,
	  "028210706977bb6376e90fa241f88a6d836b72ec" },
	{ "with ChuChu Rocket!, Japan", "BW3J", 16, ADV_LAYOUT_UNKNOWN,
	  "79831f3124a2781e02b18f343b546d75a73554a7" },
	{ "with Sonic Battle, Europe", "BW4P", 32, ADV_LAYOUT_UNKNOWN,
	  "2c22dd926f8064000f23c39787ea8579e022fcf8" },
	{ "with Sonic Battle, Japan", "BW4J", 32, ADV_LAYOUT_UNKNOWN,
	  "30c8dacde7d657082759df4f0235bcb3b44ac663" },
	{ 0 },
};

/* USA, Europe. A table that is not listed is scanned for. */
static const uint32_t addresses[ADV_TABLE_COUNT][ADV_LAYOUT_UNKNOWN] = {
	[ADV_TABLE_SPRITES] = { 0x0D868C, 0x0DC170 },
	[ADV_TABLE_TILEMAPS] = { 0x4A6C40, 0x4ADD40 },
	[ADV_TABLE_COLLISION] = { 0x4A6DA4, 0x4ADEA8 },
	[ADV_TABLE_STARTS] = { 0x4A6DEC, 0x4ADEF0 },
	[ADV_TABLE_RINGS] = { 0x0B7F4C, 0x0BAF44 },
	[ADV_TABLE_INTERACTABLES] = { 0x0B7F94, 0x0BAF8C },
	[ADV_TABLE_ITEMBOXES] = { 0x0B7FDC, 0x0BAFD4 },
	[ADV_TABLE_ENEMIES] = { 0x0B8024, 0x0BB01C },
	[ADV_TABLE_SPINDASH] = { 0x4A7084, 0x4AE188 },
	[ADV_TABLE_ANIMSTATES] = { 0x4A6F0C, 0x4AE010 },
	[ADV_TABLE_UIGRAPHICS] = { 0x680A38, 0x687B3C },
	[ADV_TABLE_PLAYERS] = { 0x6D767C, 0x6DD760 },
	[ADV_TABLE_SONGS] = { 0x6D76AC, 0x6DD790 },
	[ADV_TABLE_SINE] = { 0x09B3F0, 0x09B6E8 },
	[ADV_TABLE_LOOPS] = { 0x4A6E74, 0x4ADF78 },
	[ADV_TABLE_FIRSTANIMS] = { 0x4A6F04, 0x4AE008 },
	[ADV_TABLE_LEVELSONGS] = { 0x4A69E4, 0x4ADAE4 },
	[ADV_TABLE_TITLECARD] = { 0x681274, 0x688378 },
	[ADV_TABLE_HUDTEXTS] = { 0x657EF0, 0x65EFF4 }, /* USA: inferred from the data on both sides */
	[ADV_TABLE_ANIMALS] = { 0x681154, 0x688258 },
	[ADV_TABLE_CAPSULEANIMALS] = { 0x0B8444, 0x0BB43C },
	[ADV_TABLE_BOLTS] = { 0x0B8424, 0x0BB41C },
	[ADV_TABLE_PLATFORMANIMS] = { 0x0B8504, 0x0BB4FC },
	[ADV_TABLE_CRUMBLEANIMS] = { 0x0B8528, 0x0BB520 },
	[ADV_TABLE_BOUNCEANIMS] = { 0x6C8C20, 0x6CED04 },
};

const struct adv_release *adv_release_by_code(const struct adv_release *list, const struct rom *rom)
{
	struct rom_label label = gba_rom_label(rom);
	for (; list->name; list++)
		if (list->code[0] && strncmp(list->code, label.code, GAME_LETTERS) == 0)
			return list;
	return NULL;
}

static const struct adv_release *with_sha1(const struct adv_release *list, const char *sha1)
{
	for (; list->name; list++)
		if (strcmp(list->sha1, sha1) == 0)
			return list;
	return NULL;
}

const struct adv_release *adv_release_by_checksum(const struct adv_release *list, const struct rom *rom,
                                                  const char *sha1)
{
	static const uint8_t paddings[] = { 0xFF, 0x00 };
	const struct adv_release *found = sha1 ? with_sha1(list, sha1) : NULL;
	const struct adv_release *likely = adv_release_by_code(list, rom);
	size_t size = likely ? (size_t)likely->mib << 20 : 0;
	if (found || !likely || (sha1 && size == rom->size))
		return found;
	for (size_t i = 0; !found && i < (size > rom->size ? COUNT_OF(paddings) : 1); i++) {
		char whole[ROM_SHA1_TEXT_SIZE];
		rom_sha1(rom, size, paddings[i], whole);
		found = with_sha1(list, whole);
	}
	return found;
}

void adv_layout_apply(enum adv_layout layout, const struct rom *rom, struct table_map *tables)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT && layout != ADV_LAYOUT_UNKNOWN; id++) {
		size_t at = addresses[id][layout];
		if (at)
			tables->row[id] =
				(struct table){ at, adv_shape_count(adv_shape_of(id), rom, at), "checksum" };
	}
}

const char *adv_related_game(const struct rom *rom)
{
	struct rom_label label = gba_rom_label(rom);
	if (strncmp(label.code, "A2N", GAME_LETTERS) == 0)
		return "Sonic Advance 2";
	return strncmp(label.code, "B3S", GAME_LETTERS) == 0 ? "Sonic Advance 3" : NULL;
}
