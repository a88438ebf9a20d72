/* The labelled sheets of the characters and of each zone's enemies and bosses, and the enemies' previews. */
#include <stdlib.h>
#include <string.h>

#include "advance/extract/sheet.h"
#include "advance/extract/studio.h"
#include "advance/stage/act.h"
#include "io/poster.h"
#include "io/previews.h"

enum { MOST_POSES = 40 };

/* Its frames in the order of its scripts. A damaged one is reported elsewhere. */
static void add_animation(struct poster *poster, struct extractor *x, unsigned anim)
{
	struct adv_art art;
	struct error unused;
	if (!adv_art_from_rom(&art, x->rom, &x->sprites, anim, &unused))
		return;
	poster_label(poster, "%s", adv_anim_name(anim, x->sprites.count).text);
	for (size_t i = 0; i < art.cel_count && !poster->full; i++)
		poster_add(poster, canvas_cut_cel(x, &art.cel[i]));
	adv_art_free(&art);
}

/* The animations whose names go on from `stem`, such as kiki-bomb, and if asked those with just that
 * name. */
static void add_named(struct poster *poster, struct extractor *x, const char *stem, bool with_own)
{
	for (unsigned anim = 0; anim < x->sprites.count; anim++) {
		struct adv_name name = adv_anim_name(anim, x->sprites.count);
		const char *words = strchr(name.text, '-') + 1;
		if (strncmp(words, stem, strlen(stem)) == 0 &&
		    (words[strlen(stem)] == '-' || (with_own && !words[strlen(stem)])))
			add_animation(poster, x, anim);
	}
}

void extract_cast_poster(struct extractor *x, const struct adv_cast *who)
{
	struct poster poster = { .x = &x->files };
	for (unsigned anim = who->first; anim < who->end && anim < x->sprites.count; anim++)
		add_animation(&poster, x, anim);
	if (who == &adv_cast[0])
		add_named(&poster, x, "super-sonic", true);
	poster_write(&poster, who->name, canvas_rgba);
}

/* What an enemy showed, with each run of equal frames as one. */
struct film {
	struct cutout frame[STUDIO_FILM_FRAMES];
	int ticks[STUDIO_FILM_FRAMES];
	size_t count;
};

static void shoot(struct film *film, struct studio *studio, const struct adv_entity *enemy)
{
	film->count = 0;
	studio_begin_film(studio, enemy);
	for (int i = 0; i < STUDIO_FILM_FRAMES; i++) {
		struct cutout frame = studio_next_frame(studio);
		if (!frame.pixels)
			continue;
		if (film->count > 0 && cutout_equals(&frame, &film->frame[film->count - 1], false)) {
			free(frame.pixels);
			film->ticks[film->count - 1]++;
		} else {
			film->frame[film->count] = frame;
			film->ticks[film->count++] = 1;
		}
	}
}

static int show_frame(struct image *canvas, int x, int y, const void *shot, size_t index)
{
	const struct film *film = shot;
	cutout_draw(canvas, &film->frame[index], x, y, canvas_rgba);
	return sheet_milliseconds(film->ticks[index]);
}

static void write_previews(struct extractor *x, const struct film *film, const char *name)
{
	int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
	for (const struct cutout *c = film->frame; c < film->frame + film->count; c++) {
		left = min32(left, c->left);
		top = min32(top, c->top);
		right = max32(right, c->left + c->width);
		bottom = max32(bottom, c->top + c->height);
	}
	struct sheet_grid grid = { right - left, bottom - top, -left, -top, 1, 1 };
	struct image colours;
	struct error err;
	if (!previews_fit(&grid, film->count, &err)) {
		error_prefix(&err, "%s", name);
		extraction_damaged(&x->files, &err);
	} else if (extraction_canvas(&colours, &x->files, (size_t)grid.cell_width,
	                             (size_t)grid.cell_height)) {
		canvas_set_palette(&colours, (const uint16_t[]){ 0 }, 1);
		for (size_t i = 0; i < film->count; i++) /* gathers the palette */
			show_frame(&colours, -left, -top, film, i);
		previews_write(&x->files,
		               &(struct preview){ &grid, &colours, film->count, 0, show_frame, film }, name);
		free(colours.pixels);
	}
}

/* Each pose once, whichever way it faces. It frees the film. */
static void add_poses(struct poster *poster, struct film *film)
{
	size_t kept = 0;
	for (size_t i = 0; i < film->count; i++) {
		bool is_new = kept < MOST_POSES;
		for (size_t k = 0; k < kept && is_new; k++)
			is_new = !cutout_equals(&film->frame[k], &film->frame[i], false) &&
			         !cutout_equals(&film->frame[k], &film->frame[i], true);
		if (is_new)
			film->frame[kept++] = film->frame[i];
		else
			free(film->frame[i].pixels);
	}
	for (size_t i = 0; i < kept; i++)
		poster_add(poster, film->frame[i]);
}

/* An act's name without its number. */
static struct adv_name zone_of(unsigned level)
{
	struct adv_name zone;
	const char *act = adv_level_name(level), *last = strrchr(act, '-');
	snprintf(zone.text, sizeof zone.text, "%.*s",
	         (int)(last && !last[2] ? (size_t)(last - act) : strlen(act)), act);
	return zone;
}

struct gathering {
	struct poster poster, bosses;
	struct film film;
	struct adv_name zone;
	bool seen[ADV_ENEMY_KINDS];
};

static void add_enemy(struct gathering *g, struct extractor *x, struct studio *studio,
                      const struct adv_entity *enemy)
{
	const char *kind = adv_kind_name(ADV_LIST_ENEMIES, enemy->kind);
	char name[NAME_MAX];
	snprintf(name, sizeof name, "%s-%s", g->zone.text, kind);
	shoot(&g->film, studio, enemy);
	if (g->film.count > 0 && previews_wanted(&x->files))
		write_previews(x, &g->film, name);
	poster_label(&g->poster, "%s", kind);
	add_poses(&g->poster, &g->film);
	add_named(&g->poster, x, kind, false);
}

static void add_boss(struct gathering *g, struct extractor *x, struct studio *studio,
                     const struct adv_entity *boss)
{
	const char *kind = adv_kind_name(ADV_LIST_ENEMIES, boss->kind);
	if (!extraction_wants(&x->files, EXTRACT_SHEETS))
		return;
	poster_label(&g->bosses, "%s", kind);
	poster_add(&g->bosses, studio_portrait(studio, ADV_LIST_ENEMIES, boss));
	for (unsigned pose = 1; pose < STUDIO_POSES; pose++)
		poster_add(&g->bosses, studio_pose(studio, boss, pose));
	add_named(&g->bosses, x, kind, true);
}

void extract_enemies(struct extractor *x, unsigned number)
{
	struct adv_name zone = zone_of(number);
	unsigned end = number + 1;
	while (end < ADV_ACT_COUNT && strcmp(zone.text, zone_of(end).text) == 0)
		end++;
	uint64_t picked = x->files.request->levels, acts = (UINT64_C(1) << end) - (UINT64_C(1) << number);
	if (!x->game || number >= ADV_ACT_COUNT || (picked && !(picked & acts)) ||
	    (number > 0 && strcmp(zone.text, zone_of(number - 1).text) == 0))
		return;
	struct gathering *g = extraction_allocate(&x->files, sizeof *g);
	if (!g)
		return;
	g->poster.x = g->bosses.x = &x->files;
	g->zone = zone;
	for (unsigned level = number; level < end; level++) {
		const struct adv_entities *list = &x->game->level[level].list[ADV_LIST_ENEMIES];
		struct studio *studio = studio_open(x, level);
		for (const struct adv_entity *e = list->entity; studio && e < list->entity + list->count;
		     e++) {
			if (e->kind >= ADV_ENEMY_KINDS || g->seen[e->kind])
				continue;
			g->seen[e->kind] = true;
			if (e->kind >= STUDIO_FIRST_BOSS)
				add_boss(g, x, studio, e);
			else
				add_enemy(g, x, studio, e);
		}
		free(studio);
	}
	char name[NAME_MAX];
	snprintf(name, sizeof name, "%s-enemies", zone.text);
	poster_write(&g->poster, name, canvas_rgba);
	snprintf(name, sizeof name, "%s-bosses", zone.text);
	poster_write(&g->bosses, name, canvas_rgba);
	free(g);
}
