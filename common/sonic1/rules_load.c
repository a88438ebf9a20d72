/* Reads all that Green Hill Zone's rules need from a ROM. */
#include "classic/level/loader.h"
#include "md/processor.h"
#include "sonic1/asset_list.h"
#include "sonic1/engine/art.h"
#include "sonic1/level/load.h"
#include "sonic1/rules.h"
#include "sonic1/tables/tables.h"

enum { BANK_TILES = 16384, SEARCH_BYTES = 0x2000, FIRST_ROW = 0x100 };

/* The words of assets.def. */
#define OBJECT(kind) S1_##kind
#define ROW(id) (FIRST_ROW + S1_TABLE_##id)
#define LEA_FAR(a) (0x41F9 | (a) << 9)
#define LEA_NEAR(a) (0x41FA | (a) << 9)
#define LEA_INDEXED(a) (0x41FB | (a) << 9)
#define STORE_LONG(a) (0x217C | (a) << 9)
#define READ_WORD(d) (0x303B | (d) << 9)
#define READ_BYTE(d) (0x103B | (d) << 9)
#define COPY_WORD 0x31FB

static const struct asset_lead {
	uint16_t from, instruction, ordinal;
} leads[ASSET_COUNT] = {
#define ASSET(name, from, instruction, ordinal) [name] = { from, instruction, ordinal },
#include "sonic1/state/assets.def"
#undef ASSET
};

static size_t row_at(const struct classic_source *source, unsigned id)
{
	return classic_has_table(source, id) ? source->tables->row[id].at : 0;
}

static uint32_t pointer_at(const struct rom *rom, size_t table, size_t offset)
{
	return table && rom_holds(rom, table + offset, 4)
	               ? be32(rom->bytes + table + offset) & CLASSIC_ADDRESS_BITS
	               : 0;
}

static uint32_t follow(const struct classic_source *source, const struct asset_lead *lead)
{
	const struct rom *rom = source->rom;
	size_t from = lead->from >= FIRST_ROW
	                      ? row_at(source, lead->from - FIRST_ROW)
	                      : pointer_at(rom, row_at(source, S1_TABLE_OBJECTCODE), 4 * (lead->from - 1U));
	unsigned met = 0;
	for (size_t at = from; from && at < from + SEARCH_BYTES && rom_holds(rom, at, 2); at += 2)
		if (be16(rom->bytes + at) == lead->instruction && ++met == lead->ordinal)
			return (uint32_t)md_load_target(rom, at);
	return 0;
}

static void find_assets(struct game_data *d, const struct classic_source *source)
{
	enum { RABBIT = 0, BIRD = 5, ANIMAL_BYTES = 8, ANIMAL_SPRITES = 4 };
	for (unsigned asset = 0; asset < ASSET_COUNT; asset++)
		if (leads[asset].from)
			d->at[asset] = follow(source, &leads[asset]);
	d->at[SPRITES_RABBIT] =
		pointer_at(&d->rom, d->at[TABLE_ANIMALS], RABBIT * ANIMAL_BYTES + ANIMAL_SPRITES);
	d->at[SPRITES_BIRD] = pointer_at(&d->rom, d->at[TABLE_ANIMALS], BIRD * ANIMAL_BYTES + ANIMAL_SPRITES);
	d->at[TABLE_LOOP_CHUNKS] = (uint32_t)row_at(source, S1_TABLE_LOOPS);
	d->at[TABLE_RING_ROWS] = (uint32_t)row_at(source, S1_TABLE_RINGSPACING);
	s1_read_asset_list(d->at, &d->rom);

	for (int i = 0; i < (int)COUNT_OF(d->trig.sine); i++)
		d->trig.sine[i] = s1_word(d, TABLE_SINES, 2 * i);
	for (int i = 0; i < (int)COUNT_OF(d->trig.arctangent); i++)
		d->trig.arctangent[i] = s1_byte(d, TABLE_ARCTANGENTS, i);
}

static void bank_plain_art(struct game_data *d)
{
	/* Sonic's frames name their tiles with 12 bits, and take up to 16 from there. */
	static const struct {
		enum s1_asset art;
		unsigned tiles;
	} all[] = { { ART_SONIC, 4096 + 16 },
		    { ART_DIGITS, 24 },
		    { ART_SMALL_DIGITS, 10 },
		    { ART_WATERFALL, 16 },
		    { ART_BIG_FLOWER, 32 },
		    { ART_SMALL_FLOWER, 36 },
		    { ART_GIANT_RING, S1_GIANT_RING_TILES } };
	for (size_t i = 0; i < COUNT_OF(all); i++) {
		size_t at = d->at[all[i].art], len = (size_t)all[i].tiles * S1_TILE_BYTES;
		if (!at || at >= d->rom.size)
			continue;
		memcpy(d->bank[d->bank_size], d->rom.bytes + at,
		       len < d->rom.size - at ? len : d->rom.size - at);
		d->tile[all[i].art] = (uint16_t)d->bank_size;
		d->bank_size += all[i].tiles;
	}
}

static bool bank_nemesis(struct game_data *d, struct s1_cue *cue, size_t at, unsigned slot, struct error *err)
{
	struct decoded got;
	if (cue->count == S1_CUE_LENGTH)
		return error_set(err, "load cue: the game's queue holds only %d entries", S1_CUE_LENGTH);
	if (!md_decode_at(nemesis_decode, &d->rom, "art", at, (uint8_t *)(d->bank + d->bank_size),
	                  (BANK_TILES - d->bank_size) * S1_TILE_BYTES, &got, err))
		return false;
	size_t tiles =
		nemesis_decoded_len((struct slice){ d->rom.bytes + at, d->rom.size - at }) / S1_TILE_BYTES;
	cue->art[cue->count++] = (struct s1_art){ (uint16_t)d->bank_size, (uint16_t)tiles, (uint16_t)slot };
	d->bank_size += tiles;
	return true;
}

/* An act plays without it, so a hack's own title screen is no reason to refuse the ROM. */
static void bank_title_art(struct game_data *d, enum s1_asset art, unsigned slot)
{
	struct error ignored;
	if (d->at[art] && !bank_nemesis(d, &d->cues[CUE_TITLE_SCREEN], d->at[art], slot, &ignored))
		d->at[art] = 0;
}

static bool load_cues(struct game_data *d, const struct classic_source *source, const uint8_t zone_cues[2],
                      struct error *err)
{
	enum { TITLE_SONIC_SLOT = 0x300, TITLE_MARK_SLOT = 0x510 };
	const uint8_t numbers[CUE_TITLE_SCREEN] = {
		[CUE_MAIN] = 0,      [CUE_ITEMS] = 1,           [CUE_EXPLOSION] = 2,
		[CUE_GAME_OVER] = 3, [CUE_ZONE] = zone_cues[0], [CUE_ZONE_OBJECTS] = zone_cues[1],
		[CUE_CARDS] = 16,    [CUE_BOSS] = 17,           [CUE_SIGNPOST] = 18,
		[CUE_ANIMALS] = 21,
	};
	for (unsigned name = 0; name < CUE_TITLE_SCREEN; name++) {
		struct classic_cue cue = { .count = 0 };
		if ((numbers[name] || name == CUE_MAIN) &&
		    !classic_cue_read(&cue, source, numbers[name], err))
			return false;
		for (size_t i = 0; i < cue.count; i++)
			if (!bank_nemesis(d, &d->cues[name], cue.entry[i].at, cue.entry[i].tile, err))
				return false;
	}
	bank_title_art(d, ART_TITLE_SONIC, TITLE_SONIC_SLOT);
	bank_title_art(d, ART_TITLE_MARK, TITLE_MARK_SLOT);
	return true;
}

static void take_terrain(struct classic_terrain *t, const struct classic_level *level)
{
	enum { ODD_LOOP = 0x28, ODD_LOOP_BACK = 0x51 }; /* every other loop's back is the next chunk */
	for (size_t row = 0; row < TERRAIN_ROWS; row++)
		for (size_t plane = 0; plane < CLASSIC_PLANES; plane++)
			memcpy(t->layout + row * TERRAIN_COLUMNS + plane * TERRAIN_BACKGROUND,
			       level->layout[plane].chunk[row], TERRAIN_BACKGROUND);
	for (unsigned chunk = 0; chunk < TERRAIN_CHUNKS; chunk++)
		t->back_chunk[chunk] = chunk == ODD_LOOP ? ODD_LOOP_BACK : (chunk + 1) % TERRAIN_CHUNKS;
	memcpy(t->chunks, level->chunks, sizeof t->chunks);
	memcpy(t->shape_of, level->shape_of[0], sizeof level->shape_of[0]);
	memcpy(t->angles, level->angles, sizeof t->angles);
	memcpy(t->heights, level->heights, sizeof t->heights);
	memcpy(t->widths, level->widths, sizeof t->widths);
}

static bool take_act(struct s1_act *act, const struct classic_level *level,
                     const struct classic_source *source, struct error *err)
{
	enum { BOUNDS_BYTES = 12, BOUNDS_LOOK = 10 };
	const uint8_t *look = classic_entry(source, S1_TABLE_BOUNDS,
	                                    (size_t)level->place.act * BOUNDS_BYTES + BOUNDS_LOOK, 2, err);
	if (!look)
		return false;
	act->look = (int16_t)be16(look);
	act->bounds = (struct s1_bounds){ level->bounds.left, level->bounds.right, level->bounds.top,
		                          level->bounds.bottom };
	act->start_x = (int16_t)level->start.x;
	act->start_y = (int16_t)level->start.y;
	take_terrain(&act->terrain, level);

	act->spawns.entries = calloc(level->object_count + 1, sizeof *act->spawns.entries);
	if (!act->spawns.entries)
		return error_from_errno(err);
	for (const struct classic_object *o = level->objects; o < level->objects + level->object_count; o++)
		act->spawns.entries[act->spawns.count++] = (struct classic_spawn){
			o->x, o->y, o->kind, o->subtype, (uint8_t)(o->flip_x | o->flip_y << 1), o->marked,
		};
	return true;
}

static bool load_zone(struct game_data *d, struct classic_level *level, const struct classic_source *source,
                      struct error *err)
{
	for (unsigned act = 0; act < S1_BUILT_ACTS; act++)
		if (!s1_level_load(level, source->rom, source->tables,
		                   (struct classic_place){ S1_ZONE_GREEN_HILL, (uint8_t)act }, err) ||
		    !take_act(&d->acts[act], level, source, err))
			return false;
	memcpy(d->blocks, level->blocks, sizeof d->blocks);
	memcpy(d->colours, level->palette, sizeof d->colours);
	find_assets(d, source);
	d->bank_size = 1;
	bank_plain_art(d);
	return load_cues(d, source, level->cue, err);
}

struct game_data *s1_load(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	enum { REVISION_DIGIT = MD_HEADER_CHECKSUM - 1 }; /* the serial number's last */
	struct game_data *d = calloc(1, sizeof *d);
	struct classic_level *level = malloc(sizeof *level);
	if (d) {
		d->rom = *rom;
		d->tables = *tables;
		d->revised = rom_holds(rom, REVISION_DIGIT, 1) && rom->bytes[REVISION_DIGIT] != '0';
		d->bank = calloc(BANK_TILES, sizeof *d->bank);
	}
	bool ok = d && level && d->bank
	                  ? load_zone(d, level, &(struct classic_source){ &s1_tables, rom, tables }, err)
	                  : error_from_errno(err);
	free(level);
	if (ok)
		return d;
	s1_unload(d);
	return NULL;
}

void s1_unload(struct game_data *d)
{
	if (!d)
		return;
	for (unsigned act = 0; act < S1_BUILT_ACTS; act++)
		free(d->acts[act].spawns.entries);
	free(d->bank);
	free(d);
}
