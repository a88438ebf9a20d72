/* The pointers and the header of the image. */
#include "classic/pack/packer.h"
#include "md/checksum.h"
#include "md/console.h"
#include "md/padding.h"
#include "md/save_switch.h"
#include "scan/directory.h"

enum {
	ROM_GRAIN = 0x4000, /* copiers work in blocks of this size */
};

/* lea address.l,an; movea.l #address,an; and move.l #address,variable.w */
static bool loads_address(unsigned opcode)
{
	enum { REGISTER = 7 << 9, LEA = 0x41F9, MOVEA = 0x207C, MOVE_TO_VARIABLE = 0x21FC };
	return (opcode & ~REGISTER) == LEA || (opcode & ~REGISTER) == MOVEA || opcode == MOVE_TO_VARIABLE;
}

/* A pointer's top byte may hold something else, and stays. */
static void repoint_one(struct classic_packer *p, size_t pointer, size_t from, size_t to)
{
	if (!rom_holds(p->base.rom, pointer, 4))
		return;
	uint32_t old = be32(p->base.rom->bytes + pointer);
	if ((old & CLASSIC_ADDRESS_BITS) == from)
		put_be32(p->image.bytes + pointer, (old & ~(uint32_t)CLASSIC_ADDRESS_BITS) | (uint32_t)to);
}

bool classic_leaves_sooner(size_t len, size_t other, size_t excess)
{
	return other < excess ? len > other : len >= excess && len < other;
}

size_t classic_first_loaded(const struct classic_packer *p, size_t low, size_t high)
{
	const struct rom *rom = p->base.rom;
	size_t first = 0;
	for (size_t at = MD_HEADER_END; at + 6 <= rom->size; at += 2) {
		size_t address = be32(rom->bytes + at + 2);
		if (address >= low && address <= high && loads_address(be16(rom->bytes + at)))
			first = high = address;
	}
	return first;
}

/* Also move.l #address,field(an). */
static bool stores_address(unsigned opcode)
{
	enum { REGISTER = 7 << 9, MOVE_TO_FIELD = 0x217C };
	return loads_address(opcode) || (opcode & ~REGISTER) == MOVE_TO_FIELD;
}

/* addi.l #address,dn */
static bool adds_address(unsigned opcode)
{
	enum { REGISTER = 7, ADD = 0x0680 };
	return (opcode & ~REGISTER) == ADD;
}

static size_t repoint_operands(struct classic_packer *p, size_t from, size_t to,
                               bool (*has_address)(unsigned opcode))
{
	const struct rom *rom = p->base.rom;
	size_t count = 0;
	for (size_t at = MD_HEADER_END; at + 6 <= rom->size; at += 2) {
		if (be32(rom->bytes + at + 2) == from && has_address(be16(rom->bytes + at))) {
			repoint_one(p, at + 2, from, to);
			count++;
		}
	}
	return count;
}

size_t classic_repoint_code(struct classic_packer *p, size_t from, size_t to)
{
	return repoint_operands(p, from, to, loads_address);
}

size_t classic_repoint_fields(struct classic_packer *p, size_t from, size_t to)
{
	return repoint_operands(p, from, to, stores_address);
}

size_t classic_repoint_sums(struct classic_packer *p, size_t from, size_t to)
{
	return repoint_operands(p, from, to, adds_address);
}

static void repoint_table(struct classic_packer *p, unsigned id, size_t from, size_t to)
{
	const struct table *table = &p->base.tables->row[id];
	for (size_t i = 0; i < table->count; i++)
		repoint_one(p, table->at + 4 * i, from, to);
}

void classic_repoint(struct classic_packer *p, size_t from, size_t to)
{
	const struct table *rows = p->base.tables->row;
	classic_repoint_code(p, from, to); /* some screens and events name a zone's data themselves */
	for (size_t i = 0; i < rows[CLASSIC_TABLE_LEVELHEADERS].count; i++)
		for (size_t field = 0; field < p->game->header_pointers; field++)
			repoint_one(
				p, rows[CLASSIC_TABLE_LEVELHEADERS].at + i * p->game->header_size + 4 * field,
				from, to);
	repoint_table(p, CLASSIC_TABLE_COLLISION, from, to);
	if (p->game->second_collision_table)
		repoint_table(p, p->game->second_collision_table, from, to);
	for (unsigned number = 0; number < rows[CLASSIC_TABLE_LOADCUES].count; number++) {
		struct classic_cue cue;
		struct error damaged; /* then it is no cue of an act that was packed */
		if (classic_cue_read(&cue, &p->base, number, &damaged))
			for (size_t i = 0; i < cue.count; i++)
				repoint_one(p, cue.entry[i].pointer, from, to);
	}
}

void classic_repoint_loads(struct classic_packer *p, size_t from, size_t to)
{
	const struct rom *rom = p->base.rom;
	for (size_t at = MD_HEADER_END; at + CLASSIC_CUE_ENTRY_SIZE <= rom->size; at += 2)
		if (be32(rom->bytes + at) == from && be16(rom->bytes + at + 4) % MD_TILE_BYTES == 0)
			repoint_one(p, at, from, to);
}

/* The first that holds `len`, or 0. */
static size_t find_padding(const struct builder *image, size_t len)
{
	for (struct md_padding padding = { MD_HEADER_END, 0 }; md_next_padding(image, &padding);)
		if (padding.len >= len)
			return padding.at & ~(size_t)1;
	return 0;
}

/* Sonic 3 has its saves right after the ROM, and Sonic & Knuckles the locked-on cartridge, so neither can
 * grow. */
bool classic_store(struct classic_packer *p, struct slice bytes, size_t *at)
{
	if (p->base.game->generation != CLASSIC_SONIC3 || p->image.size + bytes.len < MD_SAVE_RAM) {
		*at = builder_append(&p->image, bytes.bytes, bytes.len);
		return true;
	}
	*at = find_padding(&p->image, bytes.len);
	if (!*at)
		return error_set(
			p->err,
			"it has grown to %zu bytes; the ROM has no padding that large left, and cannot grow",
			bytes.len);
	memcpy(p->image.bytes + *at, bytes.bytes, bytes.len);
	return true;
}

bool classic_finish_image(struct classic_packer *p)
{
	struct builder *image = &p->image;
	if (image->size == p->base.rom->size && memcmp(image->bytes, p->base.rom->bytes, image->size) == 0)
		return true;
	if (image->size > p->base.rom->size) {
		uint8_t directory[DIRECTORY_MAX_SIZE];
		if (directory_gave(&p->moved)) /* a base without the game's code names its tables so */
			builder_put(image, directory,
			            directory_write(directory, builder_align(image), &p->base.game->rows,
			                            &p->moved));
		builder_put(image, NULL, (ROM_GRAIN - image->size % ROM_GRAIN) % ROM_GRAIN);
		if (!md_mend_size(image, p->err))
			return false;
	}
	md_mend_checksum(image);
	return true;
}
