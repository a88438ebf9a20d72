#include "sonic1/original/landmarks.h"

#include <inttypes.h>
#include <string.h>

#include "md/assembler.h"
#include "md/bytes.h"
#include "sonic1/original/ram.h"

enum { VECTOR_LEVEL_4 = 0x70, VECTOR_LEVEL_6 = 0x78, MAX_CODE = 32, MOST_OPERANDS = 16 };

static const struct m68k_symbol symbols[] = {
	{ "JOB", S1_RAM_VBLANK_JOB },
	{ "VBLANKS", S1_RAM_VBLANKS },
	{ "WATER_LINE", S1_RAM_WATER_LINE },
	{ "PADS", S1_RAM_PADS },
	{ "LEVEL", S1_RAM_LEVEL },
	{ "ROUTINE", S1_RAM_SLOTS + S1_RAM_SLOT_ROUTINE },
	{ "CAMERA_Y", S1_RAM_CAMERA_Y },
	{ "SCROLL_Y", S1_RAM_SCROLL_Y },
	{ "FLAGS", S1_RAM_REDRAW_COPY },
	{ "BACKGROUND", S1_RAM_BACKGROUND_COPY },
	{ 0 },
};

/* The first offset from `from` on at which the ROM has these instructions, and room for operands after them;
 * or 0. */
static uint32_t find_code(const struct rom *rom, uint32_t from, const char *const lines[])
{
	uint8_t bytes[MAX_CODE];
	struct builder code = { .bytes = bytes };
	struct error unused;
	if (!m68k_assemble(&code, lines, symbols, &unused))
		return 0;
	for (uint32_t at = from; rom_holds(rom, at, code.size + MOST_OPERANDS); at += 2)
		if (be16(rom->bytes + at) == be16(bytes) && memcmp(rom->bytes + at, bytes, code.size) == 0)
			return at;
	return 0;
}

#define FIND(rom, from, ...) find_code(rom, from, (const char *const[]){ __VA_ARGS__, NULL })

static void find_camera(struct s1_landmarks *marks, const struct rom *rom)
{
	enum { TEST_SIZE = 8, SHORT_CALL = 0x6100, LONG_CALL = 0x4EB9 };
	/* A dead Sonic skips four bytes, which are the call. */
	uint32_t test = FIND(rom, 0, "cmp.b #6,ROUTINE", "bhs.s 12");
	const uint8_t *calls = rom->bytes + test + TEST_SIZE;
	if (!test || be16(calls) != SHORT_CALL || be16(calls + 4) != LONG_CALL)
		return;
	marks->loop_scroll = test + TEST_SIZE;
	marks->scroll = marks->loop_scroll + 2 + (uint32_t)(int16_t)be16(calls + 2);
	marks->sprites = be32(calls + 6);
	marks->scroll_planes = FIND(rom, marks->scroll, "move.w CAMERA_Y,SCROLL_Y");
	/* The title has a shorter routine that begins alike; the one for the acts is the later. */
	for (uint32_t at = 0; (at = FIND(rom, at + 2, "lea $C00004,a5", "lea $C00000,a6", "lea FLAGS+2,a2",
	                                 "lea BACKGROUND,a3"));)
		marks->redraw = at;
}

bool s1_landmarks_find(struct s1_landmarks *marks, const struct rom *rom, struct error *err)
{
	enum { INDEX_SIZE = 8, READ_JOB_SIZE = 4 };
	*marks = (struct s1_landmarks){
		.vblank = be32(rom->bytes + VECTOR_LEVEL_6),
		.hblank = be32(rom->bytes + VECTOR_LEVEL_4),
		.wait = FIND(rom, 0, "move #$2300,sr", "again: tst.b JOB", "bne.s again"),
		.count = FIND(rom, 0, "addq.l #1,VBLANKS"),
		.deferral = FIND(rom, 0, "cmp.b #96,WATER_LINE"),
		.read_pads = FIND(rom, 0, "lea PADS,a0", "lea $A10003,a1"),
	};
	uint32_t read_job = FIND(rom, 0, "move.b JOB,d0", "move.b #0,JOB");
	/* The level makes an index, and the next instruction has the table's distance in its last byte. */
	uint32_t index = FIND(rom, 0, "move.w LEVEL,d0", "lsl.b #6,d0", "lsr.w #4,d0", "dc.w $43FB");
	if (!marks->wait || !marks->count || !marks->deferral || !marks->read_pads || !read_job || !index)
		return error_set(
			err,
			"its vertical interrupt or its start of an act is too far from Sonic 1's to follow");
	marks->job_taken = read_job + READ_JOB_SIZE;
	uint32_t operand = index + INDEX_SIZE + 2;
	marks->starts = operand + (uint32_t)(int8_t)rom->bytes[operand + 1];
	find_camera(marks, rom);
	return true;
}

static void print_mark(FILE *out, const char *name, uint32_t address)
{
	if (address)
		fprintf(out, "%s\t0x%06" PRIx32 "\n", name, address);
}

void s1_landmarks_print(const struct s1_landmarks *marks, FILE *out)
{
	print_mark(out, "vblank", marks->vblank);
	print_mark(out, "hblank", marks->hblank);
	print_mark(out, "wait", marks->wait);
	print_mark(out, "read-pads", marks->read_pads);
	print_mark(out, "starts", marks->starts);
	print_mark(out, "scroll", marks->scroll);
	print_mark(out, "sprites", marks->sprites);
	print_mark(out, "redraw", marks->redraw);
}
