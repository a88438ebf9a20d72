/* usage: mdcart 1|2|3|k out [shift]
 * Writes a small cartridge in the formats of Sonic 1, 2, 3 or Sonic & Knuckles, and prints where its tables
 * are. `shift` moves all its code and data by so many words. */
#include <stdlib.h>

#include "base/cli.h"
#include "base/outfile.h"
#include "cart.h"
#include "md/console.h"
#include "sonic1/tables/tables.h"
#include "sonic2/tables/tables.h"
#include "sonic3/tables/tables.h"

static const struct {
	const char *name, *serial;
	const struct classic_tables *game;
} kinds[] = {
	{ "1", "GM 00001009-00", &s1_tables },
	{ "2", "GM 00001051-00", &s2_tables },
	{ "3", "GM MK-1079 -00", &s3_tables },
	{ "k", "GM MK-1563 -00", &s3_tables },
};

static void put_text(struct cart *c, size_t at, const char *text)
{
	while (*text)
		c->bytes[at++] = (uint8_t)*text++;
}

int main(int argc, char *argv[])
{
	static struct cart c = { .end = MD_HEADER_END };
	cli_init("mdcart", "1|2|3|k out [shift]", "");
	memset(c.bytes + MD_HEADER_SYSTEM, ' ', MD_HEADER_CHECKSUM - MD_HEADER_SYSTEM);
	put_text(&c, MD_HEADER_SYSTEM, "SEGA MEGA DRIVE");
	put_text(&c, MD_HEADER_TITLE, "ONSOKU TEST");
	for (size_t i = 0; (argc == 3 || argc == 4) && i < COUNT_OF(kinds); i++) {
		if (strcmp(argv[1], kinds[i].name) == 0) {
			c.game = kinds[i].game;
			put_text(&c, MD_HEADER_SERIAL, kinds[i].serial);
		}
	}
	if (!c.game)
		return cli_usage();
	cart_reserve(&c, argc == 4 ? 2 * strtoul(argv[3], NULL, 0) : 0);
	cart_add_levels(&c);
	cart_add_sprites(&c);

	put_be32(c.bytes + MD_HEADER_LAST_BYTE, CART_SIZE - 1);
	unsigned sum = 0;
	for (size_t at = MD_HEADER_END; at < CART_SIZE; at += 2)
		sum += be16(c.bytes + at);
	put_be16(c.bytes + MD_HEADER_CHECKSUM, (uint16_t)sum);
	struct error err;
	if (!outfile_save(argv[2], c.bytes, CART_SIZE, &err))
		return cli_fail(argv[2], &err);
	for (size_t id = 0; id < c.game->rows.count; id++)
		if (c.table[id])
			printf("%s\t0x%06zX\n", c.game->rows.row[id].name, c.table[id]);
	return cli_flush_stdout();
}
