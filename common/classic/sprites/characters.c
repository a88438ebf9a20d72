/* A sheet for each character, from the tables that the scan found. */
#include <stdlib.h>
#include <string.h>

#include "classic/sprites/posters.h"
#include "io/origins.h"

enum { FIRST_CYCLED_COLOUR = 2 };

static bool place_of(const struct classic_source *source, unsigned id, uint32_t *at, struct error *err)
{
	*at = (uint32_t)source->tables->row[id].at;
	return classic_entry(source, id, 0, 2, err);
}

static bool load_palette(struct sprite *sprite, const struct classic_source *source,
                         const struct sprite_character *who, struct error *err)
{
	if (!classic_palette_load(sprite->palette, source, who->palette, err))
		return false;
	if (!who->cycle)
		return true;
	size_t size = source->game->rows.row[who->cycle].entry_size;
	const uint8_t *step = classic_entry(source, who->cycle, who->cycle_step * size, size, err);
	for (size_t i = 0; step && i < size / 2; i++)
		sprite->palette[FIRST_CYCLED_COLOUR + i] = be16(step + 2 * i);
	return step;
}

static bool has_later_frames(const struct classic_source *source, const struct sprite_character *who)
{
	return who->later.tiles && source->tables->row[who->later.tiles].how;
}

static void count_frames(struct sprite *sprite, const struct classic_source *source,
                         const struct sprite_character *who)
{
	size_t most = source->tables->row[who->mappings].count;
	if (has_later_frames(source, who)) {
		sprite->later.first = who->later.first;
		sprite->later.tiles = (uint32_t)source->tables->row[who->later.tiles].at;
		most = most < who->later.end ? who->later.end : most;
	}
	sprite_count_frames(sprite, most);
}

static bool load_character(struct sprite *sprite, const struct classic_source *source,
                           const struct sprite_character *who, struct error *err)
{
	uint32_t scripts = 0;
	if (!place_of(source, who->mappings, &sprite->mappings, err) ||
	    !place_of(source, who->cues, &sprite->dynamic.cues, err) ||
	    !place_of(source, who->tiles, &sprite->dynamic.tiles, err) ||
	    !load_palette(sprite, source, who, err))
		return false;
	count_frames(sprite, source, who);
	if (!sprite->frames)
		return error_set(err, "the mappings at 0x%06X hold no frame", (unsigned)sprite->mappings);
	if (!place_of(source, who->scripts, &scripts, err))
		return who->optional;
	const char *const *name = who->script_names;
	size_t count = offsets_count(source->rom, scripts, source->tables->row[who->scripts].count);
	for (size_t i = 0; i < count; i++) {
		size_t before = sprite->animations;
		sprite_add_script(sprite, SCRIPT_PLAYER, offsets_target(source->rom, scripts, i), i,
		                  name && *name ? *name++ : NULL);
		if (sprite->animations > before && i < COUNT_OF(who->tails))
			sprite->animation[before].tail = who->tails[i];
	}
	return true;
}

/* A few of Super Sonic's frames, which the game never shows, have more tiles than their cues load. */
static void hide_broken_frames(struct sprite *sprite, struct sprite_survey *survey)
{
	memcpy(sprite->hidden, survey->incomplete, sizeof sprite->hidden);
	sprite_drop_hidden_scripts(sprite);
	sprite_survey(survey, sprite);
}

/* `tails` is NULL if he has none. With `as_before` the sheets are as earlier versions drew them. */
static bool write_character(struct sprite_extractor *e, const struct sprite_character *who,
                            const struct sprite *tails, bool as_before, struct error *err)
{
	struct sprite *sprite = sprites_begin(e);
	struct sprite_survey survey;
	struct sprite_character shown = *who;
	if (as_before)
		shown.later.tiles = 0;
	snprintf(sprite->name, sizeof sprite->name, "%s", who->name);
	if (!load_character(sprite, &e->from->source, &shown, err))
		return false;
	sprite->tails = tails;
	sprite_survey(&survey, sprite);
	if (who->has_broken_frames && !as_before)
		hide_broken_frames(sprite, &survey);
	sprite_write(e->x, sprite, &survey, "sheets");
	if (extraction_wants(e->x, EXTRACT_SHEETS))
		posters_write_character(e->x, who, sprite, &survey);
	return true;
}

/* They follow him in the game's list. The caller frees them. */
static struct sprite *load_tails(struct sprite_extractor *e, const struct sprite_character *who)
{
	struct sprite *tails = who->has_tails ? extraction_allocate(e->x, sizeof *tails) : NULL;
	struct error unused;
	if (!tails)
		return NULL;
	sprite_clear(tails, &e->from->source);
	if (!load_character(tails, &e->from->source, who + 1, &unused))
		tails->frames = tails->animations = 0;
	return tails;
}

void sprites_extract_characters(struct sprite_extractor *e)
{
	const struct classic_source *source = &e->from->source;
	const struct sprite_list *list = e->from->list;
	for (const struct sprite_character *who = list->character; who < list->character + list->characters;
	     who++) {
		struct error err;
		bool present = classic_has_table(source, who->mappings) &&
		               classic_entry(source, who->tiles, 0, 1, &err);
		if ((who->optional && !present) || !sprites_picked(e, who->name, false))
			continue;
		struct sprite *tails = load_tails(e, who);
		if (!write_character(e, who, tails, false, &err)) {
			error_prefix(&err, "sprite %s", who->name);
			extraction_damaged(e->x, &err);
		} else if (origins_are_followed() &&
		           (who->has_broken_frames || has_later_frames(source, who))) {
			write_character(e, who, tails, true, &err); /* a packer's folder may be that old */
		}
		free(tails);
	}
}
