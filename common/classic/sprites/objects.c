/* A sheet for each way that an object looks, from its mappings and its act's tiles and colours. */
#include <stdlib.h>
#include <string.h>

#include "classic/sprites/art.h"
#include "classic/sprites/cast.h"
#include "classic/sprites/index.h"

struct work {
	struct sprite_extractor *e;
	struct tracer *tracer;
	size_t act;
	struct classic_level level;
	const uint8_t *level_tile[MD_TILES];
	struct art_layers act_layers, layers; /* of the act, and with those of the object at hand */
	struct art_store store;
	struct cast cast;
	struct sprite_index index;
};

static void add_cue(struct work *w, unsigned number)
{
	uint32_t at = cast_cue_place(&w->e->from->source, number);
	if (at)
		art_add(&w->act_layers, &w->store, (struct art_load){ .form = LOAD_CUE, .at = at });
}

static void add_listed_art(struct work *w, unsigned table, size_t index, enum load_form form)
{
	const struct classic_source *source = &w->e->from->source;
	struct error err;
	size_t at;
	if (table && index < source->tables->row[table].count &&
	    classic_follow_offset(source, table, 2 * index, &at, &err))
		art_add(&w->act_layers, &w->store, (struct art_load){ .form = form, .at = (uint32_t)at });
}

static void gather_act_art(struct work *w)
{
	static const uint8_t blank[MD_TILE_BYTES];
	const struct sprite_list *list = w->e->from->list;
	const struct classic_level *level = &w->level;
	struct classic_place place = level->place;
	for (size_t i = 0; i < MD_TILES; i++) {
		const uint8_t *tile = level->vram + i * MD_TILE_BYTES;
		w->level_tile[i] =
			i < level->tile_count || memcmp(tile, blank, sizeof blank) != 0 ? tile : NULL;
	}
	w->act_layers.count = 0;
	bool race = place.zone - list->first_race_zone < list->race_zones;
	if (race)
		add_cue(w, list->race_cue);
	for (size_t i = 0; !race && i < list->common_cues; i++)
		add_cue(w, list->common_cue[i]);
	if (place.zone < list->animal_cues)
		add_cue(w, list->animal_cue[place.zone]);
	add_listed_art(w, list->animal_art, place.zone, LOAD_CUE);
	for (size_t i = 0; i < COUNT_OF(level->cue); i++)
		if (level->cue[i])
			add_cue(w, level->cue[i]);
	add_listed_art(w, list->enemy_art, 2U * place.zone + place.act, LOAD_MODULES_CUE);
}

/* A script that is only stored has the form of the one routine that the object plays scripts with. With two,
 * it counts if only one form fits. */
static enum script_form form_of(const struct sprite *sprite, const struct look *look,
                                const struct script_lead *lead)
{
	if (lead->form != SCRIPT_UNSURE)
		return lead->form;
	struct script script;
	bool fits[SCRIPT_UNSURE];
	for (enum script_form form = SCRIPT_LONE; form <= SCRIPT_PAIRS; form++)
		fits[form] =
			look->players >> form & 1 &&
			script_read(&script, sprite->rom, sprite->generation, form, lead->at, sprite->frames);
	if (fits[SCRIPT_LONE] == fits[SCRIPT_PAIRS])
		return SCRIPT_UNSURE;
	return fits[SCRIPT_LONE] ? SCRIPT_LONE : SCRIPT_PAIRS;
}

/* The scripts of the first table have the game's numbers, and the others count on from those. */
static void add_scripts(struct sprite *sprite, const struct look *look)
{
	size_t number = 0;
	for (const struct script_lead *lead = look->script; lead < look->script + look->scripts; lead++) {
		size_t count = lead->form == SCRIPT_TABLE
		                       ? offsets_count(sprite->rom, lead->at, SPRITE_MAX_ANIMATIONS)
		                       : 1;
		for (size_t i = 0; i < count; i++, number++) {
			size_t at = lead->form == SCRIPT_TABLE ? offsets_target(sprite->rom, lead->at, i)
			                                       : lead->at;
			sprite_add_script(sprite, form_of(sprite, look, lead), at, number, NULL);
		}
	}
}

/* One table of offsets may follow another directly. */
static size_t room_for_frames(const struct cast *cast, uint32_t mappings)
{
	size_t most = MAX_FRAMES;
	for (const struct cast_member *m = cast->member; m < cast->member + OBJECT_KINDS; m++)
		for (const struct look *look = m->trace.look; look < m->trace.look + m->trace.looks; look++)
			if (look->mappings > mappings && look->mappings - mappings < 2 * most)
				most = (look->mappings - mappings) / 2;
	return most;
}

static struct sprite *dress(struct work *w, const struct trace *trace, const struct look *look)
{
	struct sprite *sprite = sprites_begin(w->e);
	sprite->mappings = look->mappings;
	sprite->art = look->art;
	sprite->dynamic = look->dynamic;
	sprite_count_frames(sprite, room_for_frames(&w->cast, look->mappings));
	memcpy(sprite->tile, w->level_tile, sizeof sprite->tile);
	art_lay(sprite, &w->layers);
	sprite_hide_strangers(sprite, look->scripts ? UINT64_MAX : look->frames);
	for (size_t i = 0; i < MD_COLOURS; i++)
		sprite->palette[i] = trace->coloured >> i & 1 ? trace->colour[i] : w->level.palette[i];
	return sprite;
}

static bool has_no_art(const struct sprite_list *list, unsigned kind, const struct look *look)
{
	for (size_t i = 0; i < list->without_arts; i++)
		if (list->without_art[i].kind == kind &&
		    list->without_art[i].first_tile == (look->art & MD_CELL_TILE))
			return true;
	return false;
}

/* False if its frames are all empty. */
static bool extract_look(struct work *w, unsigned kind, const struct look *look)
{
	struct sprite *sprite = dress(w, &w->cast.member[kind].trace, look);
	struct sprite_survey survey;
	sprite_survey(&survey, sprite);
	if (!survey.tiles)
		return false;
	char object[SPRITE_NAME_SIZE];
	index_object_name(object, w->e->from, w->act, kind);
	struct index_sheet *sheet = NULL;
	if (survey.whole_frames && !has_no_art(w->e->from->list, kind, look))
		sheet = index_sheet_for(&w->index, object, kind, sprite, &survey);
	index_add_row(&w->index,
	              (struct index_row){ kind, look->mappings, look->art, sheet, (uint64_t)1 << w->act });

	uint64_t levels = w->e->x->request->levels;
	if (!sheet || (levels && !(levels >> w->act & 1)))
		return true;
	bool picked = sprites_picked(w->e, object, true);
	picked |= sprites_picked(w->e, sheet->name, true);
	if (picked && !sheet->written) {
		sheet->written = true;
		memcpy(sprite->name, sheet->name, sizeof sprite->name);
		add_scripts(sprite, look);
		sprite_write(w->e->x, sprite, &survey, "sprites");
	}
	return true;
}

/* Extracts its looks from `first` on, or with `one` just the first that is not empty. Returns the next. */
static size_t extract_member(struct work *w, unsigned kind, size_t first, bool one)
{
	const struct trace *trace = &w->cast.member[kind].trace;
	w->layers = w->act_layers;
	for (size_t i = trace->loads; i-- > 0;) /* what it loads first is its own art */
		art_add(&w->layers, &w->store, trace->load[i]);
	for (size_t i = first; i < trace->looks; i++)
		if (extract_look(w, kind, &trace->look[i]) && one)
			return i + 1;
	if (one)
		index_add_row(&w->index, (struct index_row){ .kind = kind, .acts = (uint64_t)1 << w->act });
	return trace->looks;
}

/* Each object's own look comes first, so that a ring's sheet is not named after what scatters rings. */
static void extract_cast(struct work *w)
{
	size_t next[OBJECT_KINDS] = { 0 };
	for (int made = 0; made <= 1; made++)
		for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
			if (w->cast.member[kind].appears && w->cast.member[kind].only_made == made)
				next[kind] = extract_member(w, kind, 0, true);
	for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
		if (next[kind] < w->cast.member[kind].trace.looks)
			extract_member(w, kind, next[kind], false);
}

/* Every act is read, whatever is picked, so that a sheet's name never depends on the request. */
static void extract_acts(struct work *w)
{
	const struct sprite_source *from = w->e->from;
	const struct classic_assets *game = from->game;
	for (w->act = 0; w->act < game->act_count && !w->e->x->stopped; w->act++) {
		struct classic_place place = game->acts[w->act].place;
		struct error err;
		if (place.zone == CLASSIC_SPECIAL ||
		    (game->has_act && !game->has_act(&from->source, place, &err)) ||
		    !game->load(&w->level, from->source.rom, from->source.tables, place, &err))
			continue;
		classic_level_animate(&w->level, from->source.rom);
		gather_act_art(w);
		cast_gather(&w->cast, w->tracer, from, &w->level);
		extract_cast(w);
	}
}

void sprites_extract_objects(struct sprite_extractor *e)
{
	const struct classic_source *source = &e->from->source;
	const struct extract_request *request = e->x->request;
	struct error err;
	if (!classic_entry(source, CLASSIC_TABLE_OBJECTCODE, 0, 4, &err)) {
		error_prefix(&err, "the objects' sprites");
		if (!request->anim_count)
			extraction_damaged(e->x, &err);
		return;
	}
	struct work *w = extraction_allocate(e->x, sizeof *w);
	if (!w)
		return;
	w->e = e;
	w->store.rom = source->rom;
	w->tracer = tracer_make(source->rom, source->game->generation);
	struct output out;
	if (w->tracer)
		extract_acts(w);
	else
		extraction_failed(e->x, NULL, &(struct error){ "out of memory" });
	if (extraction_wants(e->x, EXTRACT_SPRITES) && !request->anim_count && !request->levels &&
	    output_file_name(&out, e->x, "sprites/index.tsv"))
		index_write(&out, &w->index, e->from);
	art_store_free(&w->store);
	free(w->tracer);
	free(w);
}
