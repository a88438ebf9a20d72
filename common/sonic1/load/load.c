#include "sonic1/load/load.h"

#include "classic/level/loader.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/zone.h"
#include "sonic1/level/load.h"
#include "sonic1/load/assets.h"
#include "sonic1/load/bank.h"
#include "sonic1/load/screens.h"
#include "sonic1/tables/tables.h"

static const struct {
	const char *name;
	struct classic_place place;
} places[] = {
#define ACT(name, title, zone, act) { name, { zone, act } },
#include "sonic1/tables/acts.def"
#undef ACT
};

struct loading {
	struct game_data *data;
	struct classic_source source;
	struct classic_level level;
	bool has_cue[CUE_COUNT];
};

static bool load_cue(struct loading *l, unsigned number, struct error *err)
{
	if (number >= CUE_FIRST_OWN)
		return error_set(err, "load cue %u: the game has %d", number, CUE_FIRST_OWN);
	if (!l->has_cue[number])
		l->has_cue[number] = s1_bank_cue(l->data, &l->source, number, S1_CUE_LENGTH, err);
	return l->has_cue[number];
}

static bool load_cues(struct loading *l, const struct s1_act *act, struct error *err)
{
	bool is_scrap_brain = act->zone == S1_ZONE_SCRAP_BRAIN;
	/* The 0 that stands for none is a cue that every act needs anyway. */
	const unsigned numbers[] = { CUE_MAIN,
		                     CUE_ITEMS,
		                     CUE_EXPLOSION,
		                     CUE_GAME_OVER,
		                     CUE_CARDS,
		                     CUE_BOSS,
		                     CUE_SIGNPOST,
		                     act->cues[0],
		                     act->cues[1],
		                     CUE_ANIMALS + act->zone,
		                     is_scrap_brain ? CUE_TRAP : 0,
		                     is_scrap_brain ? CUE_FINAL_BOSS : 0 };
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		if (!load_cue(l, numbers[i], err))
			return false;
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
	const uint8_t *look = classic_entry(
		source, S1_TABLE_BOUNDS,
		((size_t)level->place.zone * S1_ACTS_IN_ZONE + level->place.act) * BOUNDS_BYTES + BOUNDS_LOOK,
		2, err);
	if (!look)
		return false;
	act->look = (int16_t)be16(look);
	act->bounds = (struct s1_bounds){ level->bounds.left, level->bounds.right, level->bounds.top,
		                          level->bounds.bottom };
	act->start_x = (int16_t)level->start.x;
	act->start_y = (int16_t)level->start.y;
	act->water_y = (int16_t)level->water_y;
	act->background_width = (int16_t)(level->layout[CLASSIC_BACKGROUND].width * classic_chunk_px(level));
	act->background_height =
		(int16_t)(level->layout[CLASSIC_BACKGROUND].height * classic_chunk_px(level));
	memcpy(act->cues, level->cue, sizeof act->cues);
	memcpy(act->blocks, level->blocks, sizeof act->blocks);
	memcpy(act->colours, level->palette, sizeof act->colours);
	memcpy(act->water_colours, level->water_palette, sizeof act->water_colours);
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

static bool load_act(struct loading *l, struct s1_act *act, struct error *err)
{
	enum { PALETTE_WET_SONIC = 15 }; /* Scrap Brain's follows it */
	if (!s1_level_load(&l->level, l->source.rom, l->source.tables,
	                   (struct classic_place){ act->zone, act->act }, err) ||
	    !take_act(act, &l->level, &l->source, err) || !load_cues(l, act, err))
		return false;
	return !l->level.has_water ||
	       classic_palette_load(act->water_colours, &l->source,
	                            PALETTE_WET_SONIC + (act->act == S1_SCRAP_BRAIN_3), err);
}

/* A damaged act costs only itself. If all are damaged, `err` has the first one's cause. */
static bool load_acts(struct loading *l, struct error *err)
{
	struct s1_act *acts = l->data->acts;
	bool any = false;
	for (unsigned i = 0; i < S1_ACT_COUNT; i++) {
		bool is_ending = i >= S1_PLAYED_ACTS;
		acts[i].zone = is_ending ? S1_ZONE_ENDING : places[i].place.zone;
		acts[i].act = is_ending ? i - S1_PLAYED_ACTS : places[i].place.act;
		if (load_act(l, &acts[i], err)) {
			any |= !is_ending;
			continue;
		}
		(void)error_prefix(err, "act %s", is_ending ? "of the ending" : places[i].name);
		acts[i].damage = strdup(err->text);
		if (!acts[i].damage)
			return error_from_errno(err);
	}
	return any || error_set(err, "%s", acts[0].damage);
}

static bool load_all(struct loading *l, struct error *err)
{
	struct game_data *d = l->data;
	d->bank_size = 1;
	s1_find_assets(d, &l->source);
	if (!load_acts(l, err))
		return false;
	if (!s1_load_screens(d, &l->source))
		return error_from_errno(err);
	for (unsigned zone = 0; zone < S1_ZONE_COUNT; zone++)
		if (s1_zones[zone]->prepare && !s1_zones[zone]->prepare(d))
			return error_from_errno(err);
	return true;
}

struct game_data *s1_load(const struct rom *rom, const struct table_map *tables, struct error *err)
{
	enum { REVISION_DIGIT = MD_HEADER_CHECKSUM - 1 }; /* the serial number's last */
	struct game_data *d = calloc(1, sizeof *d);
	struct loading *l = calloc(1, sizeof *l);
	if (d && l) {
		d->rom = *rom;
		d->tables = *tables;
		d->revised = rom_holds(rom, REVISION_DIGIT, 1) && rom->bytes[REVISION_DIGIT] != '0';
		d->bank = calloc(S1_BANK_TILES, sizeof *d->bank);
		l->data = d;
		l->source = (struct classic_source){ &s1_tables, rom, tables };
	}
	bool ok = d && l && d->bank ? load_all(l, err) : error_from_errno(err);
	free(l);
	if (ok)
		return d;
	s1_unload(d);
	return NULL;
}

void s1_unload(struct game_data *d)
{
	if (!d)
		return;
	for (struct s1_act *act = d->acts; act < d->acts + S1_ACT_COUNT; act++) {
		free(act->spawns.entries);
		free(act->damage);
		for (unsigned i = 0; i < S1_OTHER_LAYOUTS; i++)
			free(act->other_terrain[i]);
	}
	for (unsigned i = 0; i < S1_MAZES; i++)
		free(d->mazes[i].damage);
	free(d->bank);
	free(d);
}
