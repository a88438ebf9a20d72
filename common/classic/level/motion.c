#include "classic/level/motion.h"

#include "md/processor.h"

enum { RTS = 0x4E75, LEA_LONG = 0x41F9, LEA_MASK = 0xF1FF, LONGEST_ROUTINE = 0x200 };
enum { SCRIPT_HEADER = 8, TIMED_FRAMES = 0x80 };

size_t classic_routine(const struct classic_loader *l, unsigned id, size_t offset)
{
	struct error ignored;
	size_t at;
	return classic_follow_offset(&l->source, id, offset, &at, &ignored) ? at : 0;
}

bool classic_routine_works(const struct classic_loader *l, size_t routine)
{
	return routine && rom_holds(l->source.rom, routine, 2) && be16(l->source.rom->bytes + routine) != RTS;
}

size_t classic_routine_data(const struct classic_loader *l, size_t routine, unsigned number)
{
	const struct rom *rom = l->source.rom;
	if (!classic_routine_works(l, routine))
		return 0;
	for (size_t site = routine; site < routine + LONGEST_ROUTINE && rom_holds(rom, site, 2); site += 2) {
		size_t target =
			(be16(rom->bytes + site) & LEA_MASK) == LEA_LONG ? md_load_target(rom, site) : 0;
		if (target && target < rom->size && number-- == 0)
			return target;
	}
	return 0;
}

static size_t frame_size(const struct classic_animation *animation)
{
	return (size_t)animation->tile_count *
	       (animation->row_bytes ? 2 * animation->row_bytes : MD_TILE_BYTES);
}

static void add_animation(const struct classic_loader *l, const struct classic_animation *animation)
{
	struct classic_level *level = l->level;
	if (!animation->tile_count || !animation->frame_count ||
	    animation->tile + animation->tile_count > MD_TILES ||
	    level->animation_count == CLASSIC_MAX_ANIMATIONS)
		return;
	for (size_t i = 0; i < animation->frame_count; i++)
		if (!rom_holds(l->source.rom, animation->frame[i].at, frame_size(animation)))
			return;
	level->animations[level->animation_count++] = *animation;
}

void classic_add_frames(const struct classic_loader *l, struct classic_animation shape, size_t at,
                        uint8_t refreshes)
{
	for (size_t i = 0; i < shape.frame_count; i++)
		shape.frame[i] = (struct classic_frame){ (uint32_t)(at + i * frame_size(&shape)), refreshes };
	if (at)
		add_animation(l, &shape);
}

/* A script has a duration and a pointer in one long word, a place in video memory, and the numbers of frames
 * and of tiles. Each frame is a tile's number, and its own duration if the first is negative. */
static size_t add_script(const struct classic_loader *l, size_t at)
{
	const uint8_t *script = l->source.rom->bytes + at;
	size_t step = script[0] & TIMED_FRAMES ? 2 : 1, len = SCRIPT_HEADER + (script[6] * step + 1) / 2 * 2;
	struct classic_animation animation = { .tile = be16(script + 4) / MD_TILE_BYTES,
		                               .tile_count = script[7] };
	if (!rom_holds(l->source.rom, at, len))
		return len;
	animation.frame_count = script[6] < CLASSIC_MAX_FRAMES ? script[6] : CLASSIC_MAX_FRAMES;
	for (size_t i = 0; i < animation.frame_count; i++) {
		const uint8_t *frame = script + SCRIPT_HEADER + i * step;
		animation.frame[i].at =
			(be32(script) & CLASSIC_ADDRESS_BITS) + frame[0] * (uint32_t)MD_TILE_BYTES;
		animation.frame[i].refreshes = step == 2 ? frame[1] : script[0];
	}
	add_animation(l, &animation);
	return len;
}

void classic_add_scripts(const struct classic_loader *l, size_t at)
{
	const struct rom *rom = l->source.rom;
	if (!at || !rom_holds(rom, at, 2) || be16(rom->bytes + at) >= CLASSIC_MAX_ANIMATIONS)
		return;
	unsigned count = be16(rom->bytes + at) + 1U;
	for (at += 2; count > 0 && rom_holds(rom, at, SCRIPT_HEADER); count--)
		at += add_script(l, at);
}

void classic_add_cycle(const struct classic_loader *l, struct classic_cycle cycle)
{
	struct classic_level *level = l->level;
	if (cycle.steps && cycle.first + cycle.count <= MD_COLOURS &&
	    level->cycle_count < CLASSIC_MAX_CYCLES && (level->has_water || !cycle.under_water) &&
	    rom_holds(l->source.rom, cycle.at,
	              (size_t)(cycle.steps - 1) * cycle.stride + 2 * (size_t)cycle.count))
		level->cycles[level->cycle_count++] = cycle;
}

void classic_add_cycles(const struct classic_loader *l, size_t routine, unsigned zone,
                        const struct classic_cycle_row *rows, size_t count)
{
	for (const struct classic_cycle_row *row = rows; row < rows + count; row++) {
		if (row->zone != zone || !(row->acts >> l->level->place.act & 1))
			continue;
		size_t data = classic_routine_data(l, routine, row->data);
		struct classic_cycle cycle = row->cycle;
		cycle.at += data;
		if (data)
			classic_add_cycle(l, cycle);
	}
}
