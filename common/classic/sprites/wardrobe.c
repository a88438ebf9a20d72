#include "classic/sprites/wardrobe.h"

#include <string.h>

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
	if (table && index < source->tables->row[table].count &&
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

void wardrobe_dress(struct wardrobe *w, struct sprite *sprite, const struct cast *cast, unsigned kind,
                    const struct look *look)
{
	const struct trace *trace = &cast->member[kind].trace;
	sprite->mappings = look->mappings;
	sprite->art = look->art;
	sprite->dynamic = look->dynamic;
	sprite_count_frames(sprite, room_for_frames(cast, look->mappings));
	memcpy(sprite->tile, w->level_tile, sizeof sprite->tile);
	gather_own_art(w, trace, look);
	art_lay(sprite, &w->layers);
	add_scripts(sprite, look);
	hide_unused_frames(sprite, trace, look);
	for (size_t i = 0; i < MD_COLOURS; i++)
		sprite->palette[i] = colour_of(w, trace, look, i);
}
