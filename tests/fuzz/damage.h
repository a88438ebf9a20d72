/* A whole cartridge is too large to mutate, so an input is a list of damages to the one in $FUZZ_ROM.
 * Each starts at a table and follows pointers from it, which keeps it among the bytes that get read. */
#ifndef FUZZ_DAMAGE_H
#define FUZZ_DAMAGE_H

#include "advance/tables/tables.h"
#include "gba/rom.h"
#include "scan/cartridge.h"

enum { DAMAGE_TABLE, DAMAGE_SHAPE, DAMAGE_HOPS, DAMAGE_OFFSET = 8, DAMAGE_VALUE = 10, DAMAGE_SIZE = 14 };
enum { MAX_DAMAGES = 16 };

struct damaged {
	struct rom rom;
	struct table_map tables;
	size_t damaged, at[MAX_DAMAGES];
	uint32_t before[MAX_DAMAGES];
};

static inline void damage_once(struct damaged *c, const uint8_t *damage)
{
	uint8_t *bytes = (uint8_t *)c->rom.bytes;
	size_t at = c->tables.row[damage[DAMAGE_TABLE] % ADV_TABLE_COUNT].at;
	for (size_t hop = 0; hop < (damage[DAMAGE_SHAPE] & 3U); hop++) {
		size_t field = at + (size_t)4 * le16(damage + DAMAGE_HOPS + 2 * hop);
		if (rom_holds(&c->rom, field, 4) && rom_is_pointer(&c->rom, le32(bytes + field)))
			at = le32(bytes + field) - ROM_BASE;
	}
	at += le16(damage + DAMAGE_OFFSET);
	if (!rom_holds(&c->rom, at, 4))
		return;
	c->at[c->damaged] = at;
	c->before[c->damaged++] = le32(bytes + at);
	if (damage[DAMAGE_SHAPE] & 16) /* a pointer to just before the ROM's end */
		put_le32(bytes + at, (uint32_t)(ROM_BASE + c->rom.size - le16(damage + DAMAGE_VALUE)));
	else
		memcpy(bytes + at, damage + DAMAGE_VALUE, 1 + (damage[DAMAGE_SHAPE] >> 2 & 3));
}

/* Mends the last input's damage first. */
static inline const struct damaged *damaged_cartridge(const uint8_t *data, size_t size)
{
	static struct damaged c;
	struct error err = { "it is not set" };
	const char *path = getenv("FUZZ_ROM");
	if (!c.rom.bytes) {
		static struct cartridge whole;
		if (!path || !cartridge_open(&whole, path, NULL, &err)) {
			fprintf(stderr, "FUZZ_ROM: %s\n", err.text);
			exit(1);
		}
		c.rom = whole.rom;
		c.tables = whole.scan.tables;
	}
	for (; c.damaged > 0; c.damaged--)
		put_le32((uint8_t *)c.rom.bytes + c.at[c.damaged - 1], c.before[c.damaged - 1]);
	for (size_t i = 0; i < size / DAMAGE_SIZE && i < MAX_DAMAGES; i++)
		damage_once(&c, data + i * DAMAGE_SIZE);
	return &c;
}

#endif
