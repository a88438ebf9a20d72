#include "sonic1/load/assets.h"

#include "classic/level/loader.h"
#include "md/processor.h"
#include "sonic1/engine/art.h"
#include "sonic1/load/asset_list.h"
#include "sonic1/tables/tables.h"

enum { SEARCH_BYTES = 0x2000, FIRST_ROW = 0x100, FIRST_ASSET = 0x200 };

/* The words of assets.def. */
#define OBJECT(kind) S1_##kind
#define ROW(id) (FIRST_ROW + S1_TABLE_##id)
#define AFTER(asset) (FIRST_ASSET + (asset))
#define LEA_FAR(a) (0x41F9 | (a) << 9)
#define LEA_NEAR(a) (0x41FA | (a) << 9)
#define LEA_INDEXED(a) (0x41FB | (a) << 9)
#define STORE_LONG(a) (0x217C | (a) << 9)
#define READ_WORD(d) (0x303B | (d) << 9)
#define READ_BYTE(d) (0x103B | (d) << 9)
#define COPY_WORD 0x31FB
#define POINTER 1
#define ITSELF 0
#define IN(zone) (1 << S1_ZONE_##zone)
#define FOR(screen) (1 << S1_FOR_##screen)
#define UNPLACED (1 << 15) /* no act of the game needs it, so a hack may well have dropped it */

static const struct asset_lead {
	uint16_t from, instruction, ordinal;
	uint16_t zones; /* that need it; 0 for all */
	bool revised;   /* REV00 has none */
	uint16_t tiles;
} leads[ASSET_COUNT] = {
#define ASSET(name, ...) [name] = { .from = __VA_ARGS__ },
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

static size_t search_start(const struct game_data *d, const struct classic_source *source, unsigned from)
{
	if (from >= FIRST_ASSET)
		return d->at[from - FIRST_ASSET];
	if (from >= FIRST_ROW)
		return row_at(source, from - FIRST_ROW);
	return pointer_at(source->rom, row_at(source, S1_TABLE_OBJECTCODE), 4 * (size_t)(from - 1));
}

static uint32_t follow(const struct game_data *d, const struct classic_source *source,
                       const struct asset_lead *lead)
{
	const struct rom *rom = source->rom;
	size_t from = search_start(d, source, lead->from);
	if (lead->instruction == ITSELF)
		return (uint32_t)from;
	if (lead->instruction == POINTER)
		return pointer_at(rom, from, lead->ordinal);
	unsigned met = 0;
	for (size_t at = from; from && at < from + SEARCH_BYTES && rom_holds(rom, at, 2); at += 2)
		if (be16(rom->bytes + at) == lead->instruction && ++met == lead->ordinal)
			return (uint32_t)md_load_target(rom, at);
	return 0;
}

static void bank_plain_art(struct game_data *d, enum s1_asset art)
{
	size_t at = d->at[art], len = (size_t)leads[art].tiles * S1_TILE_BYTES;
	if (!len || !at || at >= d->rom.size)
		return;
	memcpy(d->bank[d->bank_size], d->rom.bytes + at, len < d->rom.size - at ? len : d->rom.size - at);
	d->tile[art] = (uint16_t)d->bank_size;
	d->bank_size += leads[art].tiles;
}

void s1_find_assets(struct game_data *d, const struct classic_source *source)
{
	for (unsigned asset = 1; asset < ASSET_COUNT; asset++)
		if (d->revised || !leads[asset].revised)
			d->at[asset] = follow(d, source, &leads[asset]);
	s1_read_asset_list(d->at, &d->rom);
	for (unsigned asset = 1; asset < ASSET_COUNT; asset++)
		bank_plain_art(d, asset);
	for (int i = 0; i < (int)COUNT_OF(d->trig.sine); i++)
		d->trig.sine[i] = s1_word(d, TABLE_SINES, 2 * i);
	for (int i = 0; i < (int)COUNT_OF(d->trig.arctangent); i++)
		d->trig.arctangent[i] = s1_byte(d, TABLE_ARCTANGENTS, i);
}

bool s1_lacks_asset(const struct game_data *d, unsigned asset, unsigned zone)
{
	const struct asset_lead *lead = &leads[asset];
	return !d->at[asset] && (d->revised || !lead->revised) && (!lead->zones || lead->zones >> zone & 1);
}
