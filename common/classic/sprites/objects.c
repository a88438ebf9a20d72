/* A sheet for each way that an object looks, from its mappings and its act's tiles and colours. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "classic/sprites/assembly.h"
#include "classic/sprites/index.h"
#include "classic/sprites/posters.h"
#include "io/origins.h"

struct work {
	struct sprite_extractor *e;
	struct tracer *tracer;
	size_t act;
	unsigned table; /* of its objects */
	struct classic_level level;
	struct wardrobe wardrobe;
	struct cast cast;
	struct sprite_index index;
	struct zone_poster enemies, bosses;
};

/* A folder of an earlier release keeps its name for an object that had only a number then. */
static bool folder_has_sheet(const char *dir, const char *name)
{
	char path[PATH_MAX];
	return dir && snprintf(path, sizeof path, "%s/sprites/%s.png", dir, name) < (int)sizeof path &&
	       access(path, F_OK) == 0;
}

/* A marker's sheet is only for one who asks for it by name, and for a packer whose folder has it. */
static bool wants_markers(const struct work *w)
{
	return w->e->x->request->anim_count || origins_are_followed();
}

/* False if its frames are all empty, are on a character's sheet, or are not the object's. */
static bool extract_look(struct work *w, unsigned kind, const struct look *look)
{
	if (cast_is_character(w->e->from, look) || wardrobe_is_stray(&w->wardrobe, &w->cast, kind, look))
		return false;
	struct sprite *sprite = sprites_begin(w->e);
	bool has_art = wardrobe_fill(&w->wardrobe, sprite, &w->cast, kind, look);
	struct sprite_survey survey;
	sprite_survey(&survey, sprite);
	if (!survey.tiles)
		return false;
	sprite_offer(w->e->x, sprite);
	char object[SPRITE_NAME_SIZE];
	char former[SPRITE_NAME_SIZE];
	snprintf(former, sizeof former, "%02x-object", kind & 0xFF);
	if (folder_has_sheet(w->e->x->request->dir, former))
		memcpy(object, former, sizeof object);
	else
		index_object_name(object, w->e->from, w->act, kind);
	struct index_sheet *sheet = NULL;
	bool usable = survey.whole_frames || survey.missing_tiles < survey.tiles / 2;
	if (usable && has_art)
		sheet = index_sheet_for(&w->index, object, sprite, &survey);
	bool is_marker = cast_is_trigger(cast_name_of(w->e->from, w->level.place, kind)) &&
	                 look->mappings == w->cast.member[kind].trace.look->mappings;
	if (is_marker && !wants_markers(w))
		sheet = NULL;
	index_add_row(&w->index, (struct index_row){ kind, look->mappings, look->art, sheet,
	                                             (uint64_t)1 << w->act, w->table, is_marker });

	uint64_t levels = w->e->x->request->levels;
	if (!sheet || (levels && !(levels >> w->act & 1)))
		return true;
	bool picked = sprites_picked(w->e, object, true);
	picked |= sprites_picked(w->e, sheet->name, true);
	picked |= sprites_picked(w->e, former, false);
	if (picked && !sheet->written) {
		sheet->written = true;
		memcpy(sprite->name, sheet->name, sizeof sprite->name);
		sprite_write(w->e->x, sprite, &survey, "sprites");
	}
	return true;
}

/* Extracts its looks from `first` on, or with `one` just the first that is not empty. Returns the next. */
static size_t extract_member(struct work *w, unsigned kind, size_t first, bool one)
{
	const struct trace *trace = &w->cast.member[kind].trace;
	for (size_t i = first; i < trace->looks; i++)
		if (extract_look(w, kind, &trace->look[i]) && one)
			return i + 1;
	if (one)
		index_add_row(
			&w->index,
			(struct index_row){ .kind = kind, .acts = (uint64_t)1 << w->act, .table = w->table });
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

static void add_to_posters(struct work *w)
{
	const struct sprite_source *from = w->e->from;
	const struct extract_request *request = w->e->x->request;
	if (!extraction_wants(w->e->x, EXTRACT_SHEETS) || request->anim_count ||
	    (request->levels && !(request->levels >> w->act & 1)))
		return;
	struct assembly a = { w->e->x, &w->wardrobe, &w->cast, &w->e->sprite, .colours = NULL };
	for (unsigned kind = 0; kind < OBJECT_KINDS; kind++) {
		const struct trace *trace = &w->cast.member[kind].trace;
		const char *name = cast_name_of(from, w->level.place, kind);
		a.object.kind = (uint8_t)kind;
		a.own = trace->look;
		if (trace->looks && sprite_name_is_among(name, from->list->enemies))
			posters_add(&w->enemies, name, &a);
		if (trace->looks && sprite_name_is_among(name, from->list->bosses))
			posters_add(&w->bosses, name, &a);
	}
}

static void enter_act(struct work *w, const char *title)
{
	posters_enter_act(&w->enemies, title, "enemies");
	posters_enter_act(&w->bosses, title, "bosses");
}

/* A packer's folder may have sheets in the colours that the act starts with. */
static void offer_cast(struct work *w)
{
	for (unsigned kind = 0; kind < OBJECT_KINDS && origins_are_followed(); kind++) {
		const struct trace *trace = &w->cast.member[kind].trace;
		for (const struct look *look = trace->look; look < trace->look + trace->looks; look++) {
			struct sprite *sprite = sprites_begin(w->e);
			wardrobe_fill(&w->wardrobe, sprite, &w->cast, kind, look);
			sprite_offer(w->e->x, sprite);
		}
	}
}

static void tint_level(struct work *w)
{
	enum { COUNT = MD_COLOURS - MD_LINE_COLOURS };
	const struct sprite_source *from = w->e->from;
	struct classic_level *level = &w->level;
	for (size_t t = 0; t < from->list->tints; t++) {
		const struct sprite_tint *tint = &from->list->tint[t];
		struct error unused;
		if (tint->place.zone != level->place.zone || tint->place.act != level->place.act)
			continue;
		offer_cast(w);
		const uint8_t *words =
			classic_entry(&from->source, tint->colours, 0, 2 * (size_t)COUNT, &unused);
		for (size_t i = 0; words && i < COUNT; i++)
			level->palette[MD_LINE_COLOURS + i] = be16(words + 2 * i);
		classic_level_animate(level, from->source.rom); /* its cycles go over those */
	}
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
		w->table = sprite_object_table(from->list, place);
		classic_level_animate(&w->level, from->source.rom);
		wardrobe_enter(&w->wardrobe, &w->level);
		cast_gather(&w->cast, w->tracer, from, &w->level);
		tint_level(w);
		enter_act(w, game->acts[w->act].title);
		extract_cast(w);
		add_to_posters(w);
	}
	enter_act(w, NULL);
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
	w->enemies.poster.x = w->bosses.poster.x = e->x;
	w->wardrobe.from = e->from;
	w->wardrobe.store.rom = source->rom;
	w->tracer = tracer_make(source->rom, source->game->generation);
	struct output out;
	if (w->tracer)
		extract_acts(w);
	else
		extraction_failed(e->x, NULL, &(struct error){ "out of memory" });
	if (extraction_wants(e->x, EXTRACT_SPRITES) && !request->anim_count && !request->levels &&
	    output_file_name(&out, e->x, "sprites/index.tsv"))
		index_write(&out, &w->index, e->from);
	art_store_free(&w->wardrobe.store);
	free(w->tracer);
	free(w);
}
