/* usage: scan68k
 * Shows that rows and patterns are not bound to one console: it describes four instructions of the 68000,
 * builds a small big-endian image, and prints the tables that are found in it. */
#include <stdio.h>

#include "base/cli.h"
#include "scan/locate.h"

enum { LEA_MASK = 0xF1FF, LEA_ABSOLUTE = 0x41F9, LEA_RELATIVE = 0x41FA, MOVE_NUMBER = 0x303C, LSL = 0xE148 };
enum { HEADER_END = 0x200, STARTS = 0x802, BOUNDS = 0x400, DECOY = 0x900, LAYOUTS = 0xA02, CODE = 0x600 };

static unsigned word_at(const struct rom *rom, size_t at)
{
	return rom_holds(rom, at, 2) ? (unsigned)rom->bytes[at] << 8 | rom->bytes[at + 1] : 0;
}

static size_t find_loads(const struct rom *rom, size_t from, size_t to, struct address_load *loads)
{
	size_t count = 0;
	for (uint32_t site = (uint32_t)from; site + 2 <= to; site += 2) {
		unsigned op = word_at(rom, site) & LEA_MASK, first = word_at(rom, site + 2);
		if (op == LEA_ABSOLUTE)
			loads[count++] = (struct address_load){ site, first << 16 | word_at(rom, site + 4) };
		else if (op == LEA_RELATIVE)
			loads[count++] = (struct address_load){ site, site + 2 + (uint32_t)(int16_t)first };
	}
	return count;
}

static const struct instruction_form forms[] = {
	{ "lea", LEA_ABSOLUTE, LEA_MASK, .words = 3 },
	{ "leapc", LEA_RELATIVE, LEA_MASK, .words = 2 },
	{ "movei", MOVE_NUMBER, 0xF1FF, .words = 2, .number_word = 1, .scale = 1, .number_mask = 0xFFFF },
	{ "lsl", LSL, 0xF1F8, .words = 1, .scale = 1, .number_mask = 0x0E00 },
	{ 0 },
};

static const struct processor m68000 = {
	.big_endian = true,
	.pointer_alignment = 2,
	.lowest_target = HEADER_END,
	.forms = forms,
	.find_loads = find_loads,
};

static const struct table_row rows[] = {
	{ "starts", 4, 4, .lead = { BY_ROUTINE("movei#300 *lea lsl#2") }, .range = { 8, 1, 255 } },
	{ "bounds", 4, 4, .lead = { BY_ROUTINE_AT(2, "lsl#3 *leapc") } },
	{ "layouts", 4, 3, .lead = { BY_POINTERS(3, 0, NULL) } },
};

static uint8_t image[0x1000];

static void put_words(size_t at, const uint16_t *words, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		image[at + 2 * i] = (uint8_t)(words[i] >> 8);
		image[at + 2 * i + 1] = (uint8_t)words[i];
	}
}

int main(void)
{
	enum { A1 = 1 << 9, BY_2 = 2 << 9, BY_3 = 3 << 9, RELATIVE_OPERAND = CODE + 28 };
	/* clang-format off */
	static const uint16_t code[] = {
		MOVE_NUMBER, 301, LEA_ABSOLUTE, 0, DECOY, LSL | BY_2,
		MOVE_NUMBER, 300, LEA_ABSOLUTE | A1, 0, STARTS, LSL | BY_2,
		LSL | BY_3, LEA_RELATIVE, (uint16_t)(BOUNDS + 2 - RELATIVE_OPERAND),
	};
	/* clang-format on */
	static const uint16_t starts[] = { 1, 2, 3, 4, 5, 6, 7, 8 };
	static const uint16_t layouts[] = { 0, 0xB00, 0, 0xB10, 0, 0xB20 };
	put_words(CODE, code, COUNT_OF(code));
	put_words(STARTS, starts, COUNT_OF(starts));
	put_words(DECOY, starts, COUNT_OF(starts));
	put_words(LAYOUTS, layouts, COUNT_OF(layouts));

	cli_init("scan68k", "", "");
	static struct table_scan scan;
	struct error err;
	if (!tables_locate(&scan, &(struct table_rows){ &m68000, rows, COUNT_OF(rows) },
	                   &(struct rom){ image, sizeof image }, &err))
		return cli_fail(NULL, &err);
	for (size_t id = 0; id < COUNT_OF(rows); id++) {
		const struct table *table = &scan.tables.row[id];
		if (table->how && scan.choice[id].places == 1)
			printf("%s\t0x%06zX\t%zu\t%s\n", rows[id].name, table->at, table->count, table->how);
	}
	return cli_flush_stdout();
}
