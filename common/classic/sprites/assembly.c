#include "classic/sprites/assembly.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "classic/extract/draw.h"

_Static_assert((int)FIGURE_X == SCRIPT_FLIP_X && (int)FIGURE_Y == SCRIPT_FLIP_Y, "sprite_cut takes both");

enum { MOST_LINKS = 64 }; /* of a chain */

const struct figure *figure_next(const struct sprite_list *list, const struct figure *last, const char *name,
                                 struct classic_place place)
{
	for (const struct figure *f = last ? last + 1 : list->figure;
	     name && f < list->figure + list->figures; f++)
		if (strcmp(f->object, name) == 0 && (!f->zones || f->zones & ZONE(place.zone)) &&
		    (!f->acts || f->acts >> place.act & 1))
			return f;
	return NULL;
}

const struct figure *figure_for(const struct sprite_list *list, const char *name, struct classic_place place,
                                const struct classic_object *object)
{
	for (const struct figure *f = NULL; (f = figure_next(list, f, name, place));)
		if (!f->pose && (object->subtype & f->subtype.mask) == f->subtype.value &&
		    (figure_flips(object) & f->flips.mask) == f->flips.value)
			return f;
	return NULL;
}

/* Counts `skip` down for each look that it passes. */
static const struct look *look_with_art(const struct trace *trace, unsigned art, unsigned *skip)
{
	for (const struct look *look = trace->look; look < trace->look + trace->looks; look++)
		if (ART(look->art) == art && (*skip)-- == 0)
			return look;
	return NULL;
}

/* It is the object's own, or that of an object which it makes, or it is borrowed from another of the act. */
const struct look *figure_look(const struct assembly *a, const struct figure_part *part, unsigned *kind)
{
	*kind = a->object.kind;
	if (!part->look)
		return a->own;
	const struct trace *own = &a->cast->member[*kind].trace;
	unsigned skip = part->nth;
	const struct look *look = look_with_art(own, part->look, &skip);
	for (size_t i = 0; !look && !part->is_own && i < own->children + OBJECT_KINDS; i++) {
		*kind = i < own->children ? own->child[i].id : (unsigned)(i - own->children);
		look = look_with_art(&a->cast->member[*kind].trace, part->look, &skip);
	}
	return look;
}

/* Makes room in `whole` for these edges too. */
static bool widen(struct cutout *whole, struct extraction *x, int left, int top, int right, int bottom)
{
	struct cutout wider;
	if (!cutout_make(&wider, x, min32(left, whole->left), min32(top, whole->top),
	                 max32(right, whole->left + whole->width), max32(bottom, whole->top + whole->height)))
		return false;
	cutout_paste(&wider, whole, 0, 0);
	free(whole->pixels);
	*whole = wider;
	return true;
}

static void add_part(struct cutout *whole, const struct assembly *a, const struct sprite_survey *survey,
                     const struct figure_part *part, int size, unsigned flips)
{
	int across = flips & FIGURE_X ? -1 : 1, down = flips & FIGURE_Y ? -1 : 1;
	int x = across * (part->x + size * part->each.x), y = down * (part->y + size * part->each.y);
	int step_x = across * part->chain.x, step_y = down * part->chain.y;
	int count = min32(part->each.count ? size * part->each.count : 1, MOST_LINKS) + part->chain.count;
	int reach_x = (count - 1) * step_x, reach_y = (count - 1) * step_y;
	struct cutout c = sprite_cut(a->x, a->sprite, survey, part->frame + (size_t)size * part->each.frame,
	                             part->flip ^ flips);
	if (c.pixels && count > 0 &&
	    widen(whole, a->x, x + c.left + min32(reach_x, 0), y + c.top + min32(reach_y, 0),
	          x + c.left + c.width + max32(reach_x, 0), y + c.top + c.height + max32(reach_y, 0)))
		while (count-- > 0)
			cutout_paste(whole, &c, x + count * step_x, y + count * step_y);
	free(c.pixels);
}

static void draw_chunk(struct image *canvas, size_t left, size_t top, const struct classic_level *level,
                       uint8_t placed)
{
	size_t side = level->chunk_side, first = classic_chunk_of(level, placed) * side * side;
	for (size_t i = 0; i < side * side; i++)
		draw_block(canvas, left + i % side * CLASSIC_BLOCK_PX, top + i / side * CLASSIC_BLOCK_PX,
		           level, classic_cell_of(level, level->chunks[first + i]));
}

static void paste_chunks(struct cutout *whole, const struct assembly *a, const struct figure_part *part,
                         const struct classic_level *level)
{
	const struct classic_area *from = &part->chunks;
	size_t px = classic_chunk_px(level);
	struct image body;
	if (!extraction_canvas(&body, a->x, from->width * px, from->height * px))
		return;
	for (size_t row = 0; row < from->height; row++)
		for (size_t column = 0; column < from->width; column++)
			draw_chunk(&body, column * px, row * px, level,
			           level->layout[part->plane].chunk[from->top + row][from->left + column]);
	struct cutout c;
	if (cutout_make(&c, a->x, 0, 0, (int)body.width, (int)body.height)) {
		for (size_t i = 0; i < (size_t)body.width * body.height; i++)
			if (body.pixels[i])
				c.pixels[i] =
					(level->palette[body.pixels[i]] & MD_COLOUR_BITS) | CUTOUT_OPAQUE;
		if (widen(whole, a->x, part->x, part->y, part->x + c.width, part->y + c.height))
			cutout_paste(whole, &c, part->x, part->y);
		free(c.pixels);
	}
	free(body.pixels);
}

/* The scene that starts at the part's column, and loads its art; NULL if it has the act's. */
static const struct classic_scene *scene_of(const struct wardrobe *w, const struct figure_part *part)
{
	const struct classic_assets *game = w->from->game;
	for (const struct classic_scene *s = game->scenes; s < game->scenes + game->scene_count; s++)
		if (s->load && s->place.zone == w->level->place.zone && s->place.act == w->level->place.act &&
		    s->area[part->plane].left == part->chunks.left)
			return s;
	return NULL;
}

static void add_chunks(struct cutout *whole, const struct assembly *a, const struct figure_part *part)
{
	const struct classic_scene *scene = scene_of(a->wardrobe, part);
	struct classic_level *level = extraction_allocate(a->x, sizeof *level);
	struct error unused;
	if (!level)
		return;
	*level = *a->wardrobe->level;
	if (!scene || scene->load(level, &a->wardrobe->from->source, &unused))
		paste_chunks(whole, a, part, level);
	free(level);
}

struct cutout figure_assemble(const struct assembly *a, const struct figure *figure)
{
	int size = figure->size ? (a->object.subtype & figure->size) / (figure->size & -figure->size) : 0;
	struct cutout whole = { 0 };
	struct sprite_survey survey;
	const struct look *worn = NULL;
	bool has_art = false;
	for (size_t i = figure->parts; i-- > 0;) {
		if (figure->part[i].chunks.width) {
			add_chunks(&whole, a, &figure->part[i]);
			continue;
		}
		unsigned kind;
		const struct look *look = figure_look(a, &figure->part[i], &kind);
		if (look && look != worn) {
			worn = look;
			sprite_clear(a->sprite, &a->wardrobe->from->source);
			has_art = wardrobe_fill(a->wardrobe, a->sprite, a->cast, kind, look);
			memset(a->sprite->hidden, 0, sizeof a->sprite->hidden);
			if (a->colours)
				wardrobe_tint(a->wardrobe, a->sprite, a->colours);
			sprite_survey(&survey, a->sprite);
			/* The biplane has a gap where its pilot's own tiles go. */
			memset(survey.incomplete, 0, sizeof survey.incomplete);
		}
		if (look && has_art)
			add_part(&whole, a, &survey, &figure->part[i], size,
			         figure_flips(&a->object) & ~(unsigned)figure->fixed);
	}
	cutout_trim(&whole);
	return whole;
}
