#include "classic/sprites/wardrobe.h"

#include <string.h>

enum { MOST_LISTS = 48 };

static void add_cue(struct wardrobe *w, unsigned number)
{
	uint32_t at = cast_cue_place(&w->from->source, number);
	if (at)
		art_add(&w->act_layers, &w->store, (struct art_load){ .form = LOAD_CUE, .at = at });
}

static void add_listed_art(struct wardrobe *w, unsigned table, size_t index, enum load_form form)
{
	const struct classic_source *source = &w->from->source;
	struct error err;
	size_t at;
	if (table && index < offsets_count(source->rom, source->tables->row[table].at, MOST_LISTS) &&
	    classic_follow_offset(source, table, 2 * index, &at, &err))
		art_add(&w->act_layers, &w->store, (struct art_load){ .form = form, .at = (uint32_t)at });
}

void wardrobe_enter(struct wardrobe *w, const struct classic_level *level)
{
	static const uint8_t blank[MD_TILE_BYTES];
	const struct sprite_list *list = w->from->list;
	struct classic_place place = level->place;
	for (size_t i = 0; i < MD_TILES; i++) {
		const uint8_t *tile = level->vram + i * MD_TILE_BYTES;
		w->level_tile[i] =
			i < level->tile_count || memcmp(tile, blank, sizeof blank) != 0 ? tile : NULL;
	}
	w->level = level;
	w->act_layers.count = 0;
	bool race = place.zone - list->first_race_zone < list->race_zones;
	if (race)
		add_cue(w, list->race_cue);
	for (size_t i = 0; !race && i < list->common_cues; i++)
		add_cue(w, list->common_cue[i]);
	const struct table *springs = &w->from->source.tables->row[list->spring_cue];
	if (!race && list->spring_cue && springs->how)
		art_add(&w->act_layers, &w->store,
		        (struct art_load){ .form = LOAD_CUE, .at = (uint32_t)springs->at });
	if (place.zone < list->animal_cues)
		add_cue(w, list->animal_cue[place.zone]);
	add_listed_art(w, list->animal_art, place.zone, LOAD_CUE);
	for (size_t i = 0; i < COUNT_OF(level->cue); i++)
		if (level->cue[i])
			add_cue(w, level->cue[i]);
	size_t enemies = list->enemy_list ? list->enemy_list(place) : 2U * place.zone + place.act;
	add_listed_art(w, list->enemy_art, enemies, LOAD_MODULES_CUE);
}

/* A script that is only stored has the form of the one routine that the object plays scripts with. With more,
 * it counts if only one form fits. */
static enum script_form form_of(const struct sprite *sprite, const struct look *look,
                                const struct script_lead *lead)
{
	if (lead->form != SCRIPT_UNSURE)
		return lead->form;
	struct script script;
	enum script_form found = SCRIPT_UNSURE;
	unsigned fitting = 0;
	for (enum script_form form = SCRIPT_LONE; form < SCRIPT_UNSURE; form++) {
		if (look->players >> form & 1 &&
		    script_read(&script, sprite->rom, sprite->generation, form, lead->at, sprite->frames)) {
			found = form;
			fitting++;
		}
	}
	return fitting == 1 ? found : SCRIPT_UNSURE;
}

/* An object may pick its script just before it takes other tiles, as a boss does that becomes the signpost.
 */
static bool is_handed_on(const struct trace *trace, const struct look *look, const struct script_lead *lead)
{
	for (const struct look *later = look + 1; later < trace->look + trace->looks; later++)
		for (size_t i = 0;
		     (later->art ^ look->art) & MD_CELL_TILE && later->dynamic.cues && i < later->scripts;
		     i++)
			if (lead->form != SCRIPT_TABLE && later->script[i].at == lead->at)
				return true;
	return false;
}

/* The scripts of the first table have the game's numbers, and the others count on from those. */
static void add_scripts(struct sprite *sprite, const struct trace *trace, const struct look *look)
{
	size_t number = 0;
	for (const struct script_lead *lead = look->script; lead < look->script + look->scripts; lead++) {
		size_t count = lead->form == SCRIPT_TABLE
		                       ? offsets_count(sprite->rom, lead->at, SPRITE_MAX_ANIMATIONS)
		                       : 1;
		for (size_t i = 0; i < count; i++, number++) {
			size_t at = lead->form == SCRIPT_TABLE ? offsets_target(sprite->rom, lead->at, i)
			                                       : lead->at;
			if (!is_handed_on(trace, look, lead))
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

/* In front is what was loaded on the way to the look, the latest first. Of the rest, what the object loads
 * first is most likely its own. */
static void gather_own_art(struct wardrobe *w, const struct trace *trace, const struct look *look)
{
	w->layers = w->act_layers;
	for (size_t i = trace->loads; i-- > 0;)
		if (!(look->loaded.art >> i & 1))
			art_add(&w->layers, &w->store, trace->load[i]);
	for (size_t i = 0; i < trace->loads; i++)
		if (look->loaded.art >> i & 1)
			art_add(&w->layers, &w->store, trace->load[i]);
}

/* An object that leaves puts the act's own colours back. */
static bool restores(const struct trace_palette *palette, const struct classic_level *level)
{
	for (size_t i = 0; i < MD_COLOURS; i++)
		if (palette->set >> i & 1 && palette->colour[i] != level->palette[i])
			return false;
	return true;
}

/* A colour that was not loaded on the way to the look may be loaded before the object is first seen. */
static uint16_t colour_of(const struct wardrobe *w, const struct trace *trace, const struct look *look,
                          size_t index)
{
	size_t own = look->loaded.palette;
	if (own && trace->palette[own - 1].set >> index & 1)
		return trace->palette[own - 1].colour[index];
	for (size_t i = own; i < trace->palettes; i++)
		if (trace->palette[i].set >> index & 1 && !restores(&trace->palette[i], w->level))
			return trace->palette[i].colour[index];
	return w->level->palette[index];
}

/* Whether an earlier look is the same but for its palette line. */
static bool is_recoloured(const struct trace *trace, const struct look *look)
{
	for (const struct look *earlier = trace->look; earlier < look; earlier++)
		if (earlier->mappings == look->mappings && !((earlier->art ^ look->art) & MD_CELL_TILE))
			return true;
	return false;
}

/* One set of mappings often serves several zones with other tiles in each, or a boss and its flames with
 * other colours. There, only the frames that the code shows with this look are drawn. */
static void hide_unused_frames(struct sprite *sprite, const struct trace *trace, const struct look *look)
{
	uint64_t shown = look->frames;
	if (!shown || look->dynamic.cues || look->players & 1U << SCRIPT_TABLE)
		return;
	bool recoloured = is_recoloured(trace, look);
	if (shown & frame_bit(OTHER_FRAMES) && !(recoloured && sprite->animations))
		return;
	for (size_t a = 0; a < sprite->animations; a++)
		for (size_t i = 0; i < sprite->animation[a].script.shows; i++)
			shown |= frame_bit(sprite->animation[a].script.show[i].frame);
	if (recoloured || sprite_has_strangers(sprite, shown))
		for (size_t frame = 0; frame < sprite->frames; frame++)
			sprite->hidden[frame] = !(shown & frame_bit(frame));
}

/* How many earlier looks have its art word. */
static size_t repeats_of_art(const struct trace *trace, const struct look *look)
{
	size_t count = 0;
	for (const struct look *earlier = trace->look; earlier < look; earlier++)
		count += earlier->art == look->art;
	return count;
}

static const char *name_of(const struct wardrobe *w, unsigned kind)
{
	return cast_name_of(w->from, w->level->place, kind);
}

static const struct sprite_fitting no_fitting;

static const struct sprite_fitting *fitting_for(const struct wardrobe *w, unsigned kind,
                                                const struct trace *trace, const struct look *look)
{
	const struct sprite_list *list = w->from->list;
	const char *name = name_of(w, kind);
	unsigned line = (look->art & MD_CELL_LINE) >> MD_CELL_LINE_SHIFT;
	for (const struct sprite_fitting *f = list->fitting; f < list->fitting + list->fittings; f++)
		if (f->tile == (look->art & MD_CELL_TILE) && (!f->lines || f->lines & SPRITE_LINE(line)) &&
		    (!f->zones || f->zones & ZONE(w->level->place.zone)) &&
		    (!f->acts || f->acts >> w->level->place.act & 1) &&
		    (!f->is_second || repeats_of_art(trace, look)) &&
		    (!f->nth || f->nth == repeats_of_art(trace, look) + 1) &&
		    strncmp(name ? name : "", f->object, strlen(f->object)) == 0)
			return f;
	return &no_fitting;
}

bool wardrobe_is_stray(const struct wardrobe *w, const struct cast *cast, unsigned kind,
                       const struct look *look)
{
	return sprite_name_is_among(name_of(w, kind), w->from->list->only_fitted) &&
	       fitting_for(w, kind, &cast->member[kind].trace, look) == &no_fitting;
}

/* Whether one of the layers from `first` on starts at a tile. */
static bool has_layer_at(const struct art_layers *layers, size_t first, unsigned tile)
{
	for (size_t i = first; i < layers->count; i++)
		if (layers->layer[i].tile == tile)
			return true;
	return false;
}

/* Of one of a fitting's tables, or of what its entry there points at; 0 if the ROM lacks it. */
static uint32_t fitted_place(const struct wardrobe *w, const struct sprite_fitting *fitting, unsigned table)
{
	const struct classic_source *source = &w->from->source;
	struct error unused;
	size_t at = source->tables->row[table].at;
	if (!table || !source->tables->row[table].how ||
	    (fitting->pointer &&
	     !classic_follow_pointer(source, table, 4 * (fitting->pointer - (size_t)1), &at, &unused)))
		return 0;
	return (uint32_t)at;
}

/* False if the fitting names art that cannot be had. */
static bool add_fitted_art(struct wardrobe *w, const struct sprite_fitting *fitting)
{
	const struct classic_source *source = &w->from->source;
	size_t first = w->layers.count;
	uint32_t cue = fitting->cue ? cast_cue_place(source, fitting->cue) : 0;
	const struct table *own_cue = &source->tables->row[fitting->cue_table];
	if (fitting->cue_table && own_cue->how)
		cue = (uint32_t)own_cue->at;
	if (cue)
		art_add(&w->layers, &w->store, (struct art_load){ .form = LOAD_CUE, .at = cue });
	for (size_t i = first; fitting->cue_tile && i < w->layers.count; i++)
		if (w->layers.layer[i].tile == fitting->cue_tile)
			w->layers.layer[i].tile = fitting->tile;
	uint32_t modules = fitted_place(w, fitting, fitting->modules);
	if (modules)
		art_add(&w->layers, &w->store,
		        (struct art_load){ .form = LOAD_MODULES, .at = modules, .tile = fitting->tile });
	uint32_t stream = fitted_place(w, fitting, fitting->stream);
	if (stream)
		art_add(&w->layers, &w->store,
		        (struct art_load){ .form = LOAD_STREAM, .at = stream, .tile = fitting->tile });
	return !(fitting->modules || fitting->stream || fitting->cue_tile || fitting->cue_table) ||
	       has_layer_at(&w->layers, first, fitting->tile);
}

static bool lacks_own_art(const struct wardrobe *w, unsigned kind, const struct look *look)
{
	return sprite_name_is_among(name_of(w, kind), w->from->list->self_loading) && !look->dynamic.cues &&
	       !has_layer_at(&w->layers, w->act_layers.count, look->art & MD_CELL_TILE);
}

static void seat_pilots(const struct wardrobe *w, struct sprite *sprite)
{
	const struct sprite_list *list = w->from->list;
	const struct table *row = w->from->source.tables->row;
	for (const struct sprite_character *who = list->character; who < list->character + list->characters;
	     who++) {
		const uint8_t *tile[MAX_FRAME_TILES];
		struct dynamic_cues cues = { .cues = (uint32_t)row[who->cues].at,
			                     .tiles = (uint32_t)row[who->tiles].at };
		if (!who->pilot_frame || !row[who->cues].how || !row[who->tiles].how)
			continue;
		size_t count =
			frame_dynamic_tiles(tile, sprite->rom, sprite->generation, &cues, who->pilot_frame);
		for (size_t i = 0; i < count && who->tile + i < MD_TILES; i++)
			sprite->tile[who->tile + i] = tile[i];
	}
}

/* The scripts of a part may have been noted with the look of the whole. */
static const struct look *look_with_scripts(const struct trace *trace, const struct look *look)
{
	for (const struct look *other = trace->look; !look->scripts && other < look; other++)
		if (other->mappings == look->mappings && other->scripts)
			return other;
	return look;
}

/* A script that shows a frame of other tiles belongs to the look that has those. */
static void keep_frames(struct sprite *sprite, uint64_t frames)
{
	for (size_t frame = 0; frame < sprite->frames; frame++)
		sprite->hidden[frame] = !(frames & frame_bit(frame));
	sprite_drop_hidden_scripts(sprite);
}

/* Dynamic cues that would go over the rest of the object's own art are those of one of its parts. */
static bool overwrites_itself(const struct sprite *sprite)
{
	unsigned first = sprite->art & MD_CELL_TILE, place = (first + sprite->dynamic.skipped) & MD_CELL_TILE;
	return place != first && sprite->tile[place] && sprite->layer[place] == sprite->layer[first];
}

/* The run of plain tiles that it loads is the first frame's. */
static struct dynamic_cues runs_of(const struct trace *trace, unsigned tile)
{
	for (const struct art_load *load = trace->load; load < trace->load + trace->loads; load++)
		if (load->form == LOAD_PLAIN && load->tile == tile)
			return (struct dynamic_cues){ (uint32_t)load->count, load->at, CUES_RUNS, 0 };
	return (struct dynamic_cues){ 0 };
}

/* Without that table, the frames end where it would begin to serve. */
static void add_later_tiles(const struct wardrobe *w, struct sprite *sprite,
                            const struct sprite_fitting *fitting)
{
	sprite->later.first = fitting->later.first;
	sprite->later.tiles = fitted_place(w, fitting, fitting->later.tiles);
	if (!sprite->later.tiles && sprite->frames > sprite->later.first)
		sprite->frames = sprite->later.first;
}

static uint16_t *line_of(struct sprite *sprite)
{
	return sprite->palette +
	       (size_t)((sprite->art & MD_CELL_LINE) >> MD_CELL_LINE_SHIFT) * MD_LINE_COLOURS;
}

static bool add_patch(const struct wardrobe *w, struct sprite *sprite, struct sprite_patch patch)
{
	const struct classic_source *source = &w->from->source;
	struct error unused;
	size_t count = source->game->rows.row[patch.table].count;
	const uint8_t *words = classic_entry(source, patch.table, 0, 2 * count, &unused);
	for (size_t i = 0; words && i < count; i++)
		line_of(sprite)[patch.first + i] = be16(words + 2 * i);
	return words;
}

/* False if they cannot be had. */
static bool add_fitted_colours(const struct wardrobe *w, struct sprite *sprite,
                               const struct sprite_fitting *fitting)
{
	uint32_t at = fitted_place(w, fitting, fitting->colours);
	if (!at || !rom_holds(sprite->rom, at, 2 * (size_t)MD_LINE_COLOURS))
		return false;
	for (size_t i = 0; i < MD_LINE_COLOURS; i++) {
		uint16_t colour = be16(sprite->rom->bytes + at + 2 * i);
		if (colour || !fitting->skips_black)
			line_of(sprite)[i] = colour;
	}
	return true;
}

/* False if the entry of the palettes cannot be had. */
static bool add_fitted_palette(const struct wardrobe *w, struct sprite *sprite,
                               const struct sprite_fitting *fitting)
{
	struct error unused;
	struct classic_palette guest;
	if (!fitting->guest_frames)
		return classic_palette_load(sprite->palette, &w->from->source, fitting->palette, &unused);
	if (!classic_palette_read(&guest, &w->from->source, fitting->palette, &unused))
		return false;
	for (size_t i = 0; i < MD_LINE_COLOURS && i < guest.colours.len / 2; i++)
		sprite->palette[MD_COLOURS + i] = be16(guest.colours.bytes + 2 * i);
	sprite->guest_frames = fitting->guest_frames;
	return true;
}

bool wardrobe_fill(struct wardrobe *w, struct sprite *sprite, const struct cast *cast, unsigned kind,
                   const struct look *look)
{
	const struct trace *trace = &cast->member[kind].trace;
	sprite->mappings = look->mappings;
	sprite->art = look->art;
	sprite->dynamic = look->dynamic;
	sprite_count_frames(sprite, room_for_frames(cast, look->mappings));
	memcpy(sprite->tile, w->level_tile, sizeof sprite->tile);
	const struct sprite_fitting *fitting = fitting_for(w, kind, trace, look);
	gather_own_art(w, trace, look);
	bool has_art = add_fitted_art(w, fitting) && !fitting->has_no_art && !lacks_own_art(w, kind, look);
	art_lay(sprite, &w->layers);
	if (fitting->has_pilot)
		seat_pilots(w, sprite);
	if (fitting->is_loaded_once || overwrites_itself(sprite))
		sprite->dynamic = (struct dynamic_cues){ 0 };
	if (fitting->has_runs)
		sprite->dynamic = runs_of(trace, fitting->tile);
	sprite->shot_frames = fitting->shot_frames;
	sprite->digits = fitting->has_digits ? trace->digits : 0;
	if (fitting->later.tiles)
		add_later_tiles(w, sprite, fitting);
	sprite->standing_cue = fitting->standing_cue;
	if (!fitting->has_pose_scripts)
		add_scripts(sprite, trace, fitting->frames ? look_with_scripts(trace, look) : look);
	if (fitting->frames)
		keep_frames(sprite, fitting->frames);
	else
		hide_unused_frames(sprite, trace, look);
	for (size_t i = 0; i < MD_COLOURS; i++)
		sprite->palette[i] = colour_of(w, trace, look, i);
	if (fitting->palette)
		has_art &= add_fitted_palette(w, sprite, fitting);
	for (size_t i = 0; i < COUNT_OF(fitting->patch) && fitting->patch[i].table; i++)
		has_art &= add_patch(w, sprite, fitting->patch[i]);
	return has_art && (!fitting->colours || add_fitted_colours(w, sprite, fitting));
}

void wardrobe_tint(const struct wardrobe *w, struct sprite *sprite, const uint16_t colours[MD_COLOURS])
{
	for (size_t line = 0; line < MD_COLOURS; line += MD_LINE_COLOURS) {
		size_t size = MD_LINE_COLOURS * sizeof *sprite->palette;
		if (memcmp(sprite->palette + line, w->level->palette + line, size) == 0)
			memcpy(sprite->palette + line, colours + line, size);
	}
}
