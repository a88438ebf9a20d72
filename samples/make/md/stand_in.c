/* Placeholders for the rows of assets.def that the sources leave out. A row's name tells its class. */
#include <stdlib.h>
#include <string.h>

#include "cartridge.h"
#include "md/codec/codec.h"
#include "sonic1/load/asset_list.h"

/* Each frame is one piece, which differs from the last in place, flip or tile. An object that breaks up reads
 * on into the pieces that follow. */
static void add_sprites(void)
{
	enum { FRAMES = 128, SPARE_PIECES = 32, TWO_BY_TWO = 5, FLIP_X = 0x800 };
	builder_put(&cartridge, NULL, 2 * (size_t)FRAMES);
	for (int i = 0; i < FRAMES + SPARE_PIECES; i++) {
		if (i < FRAMES)
			aim_index((size_t)i);
		add_byte(1);
		add_byte(-8 - i % 5);
		add_byte(TWO_BY_TWO);
		add_word(i / 5 % 4 * FLIP_X);
		add_byte(-8 - i % 3);
	}
}

static void add_scripts(void)
{
	enum { SCRIPTS = 32, LOOP = 0xFF };
	builder_put(&cartridge, NULL, 2 * (size_t)SCRIPTS);
	for (int i = 0; i < SCRIPTS; i++) {
		aim_index((size_t)i);
		builder_put(&cartridge, (uint8_t[]){ 3 + i % 4, i, (i + 1) % SCRIPTS, LOOP }, 4);
	}
}

/* It begins with a Nemesis stream, so it serves whether the game copies it or decompresses it. */
static void add_art(void)
{
	enum { TILES = 512, PACKED_TILES = 4 };
	static uint8_t pattern[TILES * PACKED_TILE];
	struct encoded stream;
	struct error err;
	for (size_t i = 0; i < sizeof pattern; i++)
		pattern[i] = (uint8_t)(i / PACKED_TILE * 37 + i % PACKED_TILE / 4 * 17);
	if (!nemesis_encode((struct slice){ pattern, (size_t)PACKED_TILES * PACKED_TILE }, &stream, &err))
		script_fail("%s", err.text);
	builder_put(&cartridge, stream.bytes, stream.len);
	builder_put(&cartridge, pattern, sizeof pattern);
	free(stream.bytes);
}

static void add_zeros(void)
{
	builder_put(&cartridge, NULL, 1024);
}

void add_stand_ins(void)
{
	static const struct {
		const char *prefix;
		void (*add)(void);
	} classes[] = { { "SPRITES_", add_sprites },
		        { "SCRIPTS_", add_scripts },
		        { "ART_", add_art },
		        { "", add_zeros } };
	for (size_t i = 0; i < COUNT_OF(classes); i++) {
		const struct table_entry *shared = table_begin(numbered("stand-in", (int)i), false);
		classes[i].add();
		table_end();
		for (unsigned asset = 1; asset < ASSET_COUNT; asset++) {
			const char *name = s1_asset_name(asset);
			if (table_find(name) ||
			    strncmp(name, classes[i].prefix, strlen(classes[i].prefix)) != 0)
				continue;
			struct table_entry *table = table_begin(name, classes[i].add == add_zeros);
			table_end();
			table->at = shared->at;
			table->stands_in = true;
		}
	}
}
