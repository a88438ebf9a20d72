/* The pointers and the header of the image. */
#include "md/checksum.h"
#include "md/console.h"
#include "scan/directory.h"
#include "sonic1/pack/packer.h"
#include "sonic1/tables/tables.h"

enum {
	ROM_GRAIN = 0x4000, /* copiers work in blocks of this size */
	LEVEL_HEADER_POINTERS = 4,
};

/* lea address.l,an; movea.l #address,an; and move.l #address,variable.w */
static bool loads_address(unsigned opcode)
{
	enum { REGISTER = 7 << 9, LEA = 0x41F9, MOVEA = 0x207C, MOVE_TO_VARIABLE = 0x21FC };
	return (opcode & ~REGISTER) == LEA || (opcode & ~REGISTER) == MOVEA || opcode == MOVE_TO_VARIABLE;
}

/* A pointer's top byte may hold something else, and stays. */
static void repoint_one(struct s1_packer *p, size_t pointer, size_t from, size_t to)
{
	if (!rom_holds(p->base.rom, pointer, 4))
		return;
	uint32_t old = be32(p->base.rom->bytes + pointer);
	if ((old & CLASSIC_ADDRESS_BITS) == from)
		put_be32(p->image.bytes + pointer, (old & ~(uint32_t)CLASSIC_ADDRESS_BITS) | (uint32_t)to);
}

size_t s1_repoint_code(struct s1_packer *p, size_t from, size_t to)
{
	const struct rom *rom = p->base.rom;
	size_t count = 0;
	for (size_t at = MD_HEADER_END; at + 6 <= rom->size; at += 2) {
		if (be32(rom->bytes + at + 2) == from && loads_address(be16(rom->bytes + at))) {
			repoint_one(p, at + 2, from, to);
			count++;
		}
	}
	return count;
}

void s1_repoint(struct s1_packer *p, size_t from, size_t to)
{
	const struct table *rows = p->base.tables->row;
	s1_repoint_code(p, from, to); /* the title screen and the ending name Green Hill's data themselves */
	for (size_t i = 0; i < rows[S1_TABLE_LEVELHEADERS].count * LEVEL_HEADER_POINTERS; i++)
		if (i % LEVEL_HEADER_POINTERS !=
		    LEVEL_HEADER_POINTERS - 1) /* that is the music and palette */
			repoint_one(p, rows[S1_TABLE_LEVELHEADERS].at + 4 * i, from, to);
	for (size_t i = 0; i < rows[S1_TABLE_COLLISION].count; i++)
		repoint_one(p, rows[S1_TABLE_COLLISION].at + 4 * i, from, to);
	for (unsigned number = 0; number < rows[S1_TABLE_LOADCUES].count; number++) {
		struct classic_cue cue;
		struct error damaged; /* then it is no cue of an act that was packed */
		if (classic_cue_read(&cue, &p->base, number, &damaged))
			for (size_t i = 0; i < cue.count; i++)
				repoint_one(p, cue.entry[i].pointer, from, to);
	}
}

bool s1_finish_image(struct s1_packer *p)
{
	struct builder *image = &p->image;
	if (image->size == p->base.rom->size && memcmp(image->bytes, p->base.rom->bytes, image->size) == 0)
		return true;
	if (image->size > p->base.rom->size) {
		uint8_t directory[DIRECTORY_MAX_SIZE];
		if (directory_gave(&p->moved)) /* a base without the game's code names its tables so */
			builder_put(
				image, directory,
				directory_write(directory, builder_align(image), &s1_tables.rows, &p->moved));
		builder_put(image, NULL, (ROM_GRAIN - image->size % ROM_GRAIN) % ROM_GRAIN);
		if (!md_mend_size(image, p->err))
			return false;
	}
	md_mend_checksum(image);
	return true;
}
