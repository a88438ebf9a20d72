#include "classic/sprites/posters.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/fixed.h"
#include "classic/sprites/tails.h"

/* Takes both over. */
static struct cutout put_behind(struct extraction *x, struct cutout body, struct cutout behind)
{
	struct cutout whole;
	if (!behind.pixels || !body.pixels ||
	    !cutout_make(&whole, x, min32(body.left, behind.left), min32(body.top, behind.top),
	                 max32(body.left + body.width, behind.left + behind.width),
	                 max32(body.top + body.height, behind.top + behind.height))) {
		free(behind.pixels);
		return body;
	}
	cutout_paste(&whole, &behind, 0, 0);
	cutout_paste(&whole, &body, 0, 0);
	cutout_trim(&whole);
	free(behind.pixels);
	free(body.pixels);
	return whole;
}

void posters_write_character(struct extraction *x, const struct sprite_character *who,
                             const struct sprite *sprite, const struct sprite_survey *survey)
{
	struct poster poster = { .x = x };
	const struct sprite *tails = sprite->tails;
	struct sprite_survey of_tails = { 0 };
	if (tails)
		sprite_survey(&of_tails, tails);
	bool shown[MAX_FRAMES] = { 0 };
	for (const struct sprite_animation *a = sprite->animation; a < sprite->animation + sprite->animations;
	     a++) {
		bool added[MAX_FRAMES] = { 0 };
		const struct script *behind = tails_script(sprite, a);
		poster_label(&poster, "%s", a->name);
		for (const struct show *show = a->script.show; show < a->script.show + a->script.shows;
		     show++) {
			if (added[show->frame])
				continue;
			struct cutout body = sprite_cut(x, sprite, survey, show->frame, show->flip);
			if (behind)
				body = put_behind(
					x, body,
					sprite_cut(x, tails, &of_tails, behind->show->frame, show->flip));
			poster_add(&poster, body);
			added[show->frame] = shown[show->frame] = true;
		}
	}
	poster_label(&poster, "slopes and other frames");
	size_t end = who->others_end && who->others_end < sprite->frames ? who->others_end : sprite->frames;
	for (size_t frame = who->others_first; frame < end; frame++)
		if (!shown[frame])
			poster_add(&poster, sprite_cut(x, sprite, survey, frame, 0));
	poster_write(&poster, sprite->name, md_colour_rgba);
}

void posters_enter_act(struct zone_poster *z, const char *title, const char *subject)
{
	char zone[SPRITE_NAME_SIZE] = "", name[SPRITE_NAME_SIZE + 16];
	if (title) {
		const char *last = strrchr(title, '-');
		snprintf(zone, sizeof zone, "%.*s",
		         (int)(last && strlen(last) == 2 ? (size_t)(last - title) : strlen(title)), title);
	}
	if (strcmp(zone, z->zone) == 0)
		return;
	snprintf(name, sizeof name, "%s-%s", z->zone, subject);
	poster_write(&z->poster, name, md_colour_rgba);
	memcpy(z->zone, zone, sizeof zone);
	z->shown_count = 0;
}

/* False if the sheet has had this checksum before. */
static bool is_new(struct zone_poster *z, uint32_t crc)
{
	for (size_t i = 0; i < z->shown_count; i++)
		if (z->shown[i] == crc)
			return false;
	if (z->shown_count == POSTERS_MAX_LOOKS)
		return false;
	z->shown[z->shown_count++] = crc;
	return true;
}

/* An act may give a figure other colours than the act before. */
static uint32_t sum_of(const struct cutout *whole, uint32_t figure)
{
	size_t size = (size_t)whole->width * (size_t)whole->height * sizeof *whole->pixels;
	return whole->pixels ? (uint32_t)crc32_z(figure, (const uint8_t *)whole->pixels, size) : figure;
}

static void add_frames(struct zone_poster *z, const struct assembly *a, unsigned kind,
                       const struct look *look)
{
	struct sprite_survey survey;
	sprite_clear(a->sprite, &a->wardrobe->from->source);
	if (!look || cast_is_character(a->wardrobe->from, look) ||
	    !wardrobe_fill(a->wardrobe, a->sprite, a->cast, kind, look))
		return;
	sprite_survey(&survey, a->sprite);
	if (is_new(z, survey.crc))
		for (size_t frame = 0; frame < a->sprite->frames; frame++)
			poster_add(&z->poster, sprite_cut(a->x, a->sprite, &survey, frame, 0));
}

void posters_add(struct zone_poster *z, const char *name, const struct assembly *a)
{
	const struct sprite_list *list = a->wardrobe->from->list;
	struct classic_place place = a->wardrobe->level->place;
	bool has_parts = false;
	for (const struct figure *f = NULL; (f = figure_next(list, f, name, place));) {
		const char *label = f->pose ? f->pose : name;
		bool is_one_frame = f->parts < 2 && !(f->parts && f->part->chunks.width);
		/* The parts that follow have such a frame, unless it is a character's. */
		if (is_one_frame && !cast_is_character(a->wardrobe->from, a->own))
			continue;
		struct cutout whole = figure_assemble(a, f);
		if (!is_new(z, sum_of(&whole, (uint32_t)(f - list->figure)))) {
			free(whole.pixels);
			continue;
		}
		if (strcmp(z->poster.next_label, label) != 0)
			poster_label(&z->poster, "%s", label);
		poster_add(&z->poster, whole);
		has_parts = true;
	}
	poster_label(&z->poster, "%s%s", name, has_parts ? ": parts" : "");
	const struct trace *trace = &a->cast->member[a->object.kind].trace;
	for (const struct look *look = a->own; look < trace->look + trace->looks; look++)
		if (look->mappings == a->own->mappings) /* its shots or flames may have other colours */
			add_frames(z, a, a->object.kind, look);
	for (const struct figure *f = NULL; (f = figure_next(list, f, name, place));) {
		for (size_t i = 0; i < f->parts; i++) {
			unsigned kind;
			const struct look *look = figure_look(a, &f->part[i], &kind);
			if (f->part[i].look)
				add_frames(z, a, kind, look);
		}
	}
}
