#include "gba/processor.h"

#include "gba/rom.h"
#include "gba/thumb.h"

enum { TOP_5 = 0xF800, TOP_7 = 0xFE00, TOP_8 = 0xFF00, TOP_10 = 0xFFC0 };
enum { MIDDLE_5 = 0x07C0, LOW_8 = 0x00FF }; /* where an instruction keeps its number */

/* clang-format off */
#define PLAIN(text, value, top) { .name = (text), .bits = (value), .mask = (top), .words = 1 }
#define NUMBERED(text, value, field, unit) \
	{ .name = (text), .bits = (value), .mask = TOP_5, .words = 1, .scale = (unit), .number_mask = (field) }

/* docs/adding-a-table.md lists these. A memory offset is given in bytes. */
static const struct instruction_form forms[] = {
	NUMBERED("lsl", 0x0000, MIDDLE_5, 1),
	NUMBERED("lsr", 0x0800, MIDDLE_5, 1),
	NUMBERED("asr", 0x1000, MIDDLE_5, 1),
	PLAIN("add", 0x1800, TOP_7),
	PLAIN("sub", 0x1A00, TOP_7),
	PLAIN("copy", 0x1C00, TOP_10),
	NUMBERED("movi", 0x2000, LOW_8, 1),
	NUMBERED("cmpi", 0x2800, LOW_8, 1),
	NUMBERED("addi", 0x3000, LOW_8, 1),
	NUMBERED("subi", 0x3800, LOW_8, 1),
	PLAIN("and", 0x4000, TOP_10),
	PLAIN("cmp", 0x4280, TOP_10),
	PLAIN("orr", 0x4300, TOP_10),
	PLAIN("mul", 0x4340, TOP_10),
	PLAIN("mov", 0x4600, TOP_8),
	PLAIN("const", THUMB_LOAD_CONSTANT, TOP_5),
	PLAIN("ldrsb", 0x5600, TOP_7),
	PLAIN("ldrsh", 0x5E00, TOP_7),
	NUMBERED("str", 0x6000, MIDDLE_5, 4),
	NUMBERED("ldr", 0x6800, MIDDLE_5, 4),
	NUMBERED("strb", 0x7000, MIDDLE_5, 1),
	NUMBERED("ldrb", 0x7800, MIDDLE_5, 1),
	NUMBERED("strh", 0x8000, MIDDLE_5, 2),
	NUMBERED("ldrh", 0x8800, MIDDLE_5, 2),
	NUMBERED("strsp", 0x9000, LOW_8, 4),
	NUMBERED("ldrsp", 0x9800, LOW_8, 4),
	PLAIN("push", 0xB400, TOP_7),
	PLAIN("beq", 0xD000, TOP_8),
	PLAIN("bne", 0xD100, TOP_8),
	PLAIN("bhi", 0xD800, TOP_8),
	PLAIN("bls", 0xD900, TOP_8),
	PLAIN("bge", 0xDA00, TOP_8),
	PLAIN("blt", 0xDB00, TOP_8),
	PLAIN("bgt", 0xDC00, TOP_8),
	PLAIN("ble", 0xDD00, TOP_8),
	PLAIN("b", 0xE000, TOP_5),
	{ .name = "bl", .bits = 0xF000, .mask = TOP_5, .words = 2 },
	{ 0 },
};
/* clang-format on */

static size_t find_loads(const struct rom *rom, size_t from, size_t to, struct address_load *loads)
{
	const struct rom image = *rom;
	size_t count = 0;
	for (size_t site = from; site + 2 <= to; site += 2) {
		unsigned op = le16(image.bytes + site);
		if ((op & TOP_5) != THUMB_LOAD_CONSTANT)
			continue;
		size_t literal = thumb_literal_place((uint32_t)site, op);
		uint32_t address = rom_holds(&image, literal, 4) ? le32(image.bytes + literal) : 0;
		if (rom_is_pointer(&image, address))
			loads[count++] = (struct address_load){ (uint32_t)site, address - ROM_BASE };
	}
	return count;
}

const struct processor gba_processor = {
	.pointer_alignment = 4,
	.rom_base = ROM_BASE,
	.forms = forms,
	.literal_reach = THUMB_LITERAL_REACH,
	.find_loads = find_loads,
};
