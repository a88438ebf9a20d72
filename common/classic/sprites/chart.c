/* act-objects.png. An object is drawn as its figure says, or else with the first look and frame that its code
 * sets for its subtype. */
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "classic/extract/scenery.h"
#include "classic/extract/tide.h"
#include "classic/sprites/assembly.h"
#include "classic/sprites/posters.h"
#include "classic/sprites/rubble.h"
#include "md/console.h"

enum { BACKDROP_COLOUR = 2 * MD_LINE_COLOURS, BAND_HEIGHT = 64, DEEPEST = 8 };
enum { MOST_WORK = 10000000, MOST_PIXELS = 64 << 20 }; /* for one act: instructions read, and of objects */

/* These show themselves only once they are set off, or are fixed to the screen. */
static const char unseen[] = " hidden-points hidden-monitor pylon ";

struct chart {
	const struct classic_level *level;
	struct extraction *x;
	const char *const *names;
	struct sprite_source from;
	struct tracer *tracer;
	size_t work;
	struct wardrobe wardrobe;
	struct cast cast;
	struct trace trace;
	struct sprite sprite;

	struct scenery scenery;
	struct rubble rubble;
	struct cutout ring[2];                      /* dry and wet */
	struct cutout picture[CLASSIC_MAX_OBJECTS]; /* objects that look alike share that of the first */
	size_t like[CLASSIC_MAX_OBJECTS];
	uint8_t depth[CLASSIC_MAX_OBJECTS];          /* of each picture, as in a look */
	struct cutout half_wet[CLASSIC_MAX_OBJECTS]; /* of those that the water's surface crosses */
	size_t pixel_count;
	struct cutout *arrival; /* for each of the game's; empty for those of other acts */
};

static bool is_wet(const struct chart *c, int x, int y)
{
	return tide_covers(c->from.game, c->level, x, y);
}

static const uint16_t *colours_in(const struct chart *c, const struct setting *setting, bool wet)
{
	return wet && !setting->scene.is_dry ? c->level->water_palette : setting->palette;
}

static const uint16_t *colours_around(const struct chart *c, const struct classic_object *o)
{
	return colours_in(c, scenery_setting(&c->scenery, o->x, o->y), is_wet(c, o->x, o->y));
}

static bool is_named(const struct chart *c, unsigned kind, const char *name)
{
	return c->names[kind] && strcmp(c->names[kind], name) == 0;
}

/* Of its script, the frame that shows what it holds. */
static size_t monitor_frame(const struct sprite *sprite, unsigned subtype)
{
	size_t frame = 0, number = subtype;
	for (size_t i = 0; number < sprite->animations && i < sprite->animation[number].script.shows; i++)
		if (sprite->animation[number].script.show[i].frame > frame)
			frame = sprite->animation[number].script.show[i].frame;
	return frame;
}

static size_t first_frame(const struct sprite *sprite, uint64_t seen)
{
	for (size_t frame = 0; frame < sprite->frames && frame < OTHER_FRAMES; frame++)
		if (seen & frame_bit(frame) && !sprite->hidden[frame])
			return frame;
	if (sprite->animations > 0 && sprite->animation->script.shows > 0)
		return sprite->animation->script.show->frame;
	size_t frame = 0;
	while (frame < sprite->frames && sprite->hidden[frame])
		frame++;
	return frame;
}

/* The cast's looks are those of all subtypes together, and only they know what art is loaded. */
static const struct look *look_like(const struct trace *all, const struct look *own)
{
	for (const struct look *look = all->look; look < all->look + all->looks; look++)
		if (look->mappings == own->mappings && look->art == own->art)
			return look;
	return NULL;
}

/* Leaves in the chart's trace what the object's code does with this subtype. */
static bool read_code(struct chart *c, struct classic_object o)
{
	struct classic_place place = c->level->place;
	struct trace_object object = { o.kind, o.subtype };
	size_t code;
	if (c->work >= MOST_WORK || !cast_code_of(&c->from, place, object, &code))
		return false;
	memset(&c->trace, 0, sizeof c->trace);
	c->work += trace_routine(c->tracer, (uint32_t)code, object, place.zone, place.act, &c->trace);
	return true;
}

/* `pose` is as in an arrival. */
static const struct figure *figure_of(const struct chart *c, const struct classic_object *o, const char *pose)
{
	const char *name = cast_name_of(&c->from, c->level->place, o->kind);
	for (const struct figure *f = NULL;
	     pose && (f = figure_next(c->from.list, f, name, c->level->place));)
		if (f->pose && strcmp(f->pose, pose) == 0)
			return f;
	return figure_for(c->from.list, name, c->level->place, o);
}

static struct cutout portray_in(struct chart *c, struct classic_object o, const char *pose,
                                const uint16_t *colours)
{
	const struct figure *figure = figure_of(c, &o, pose);
	if ((figure && figure->unseen) || !read_code(c, o))
		return (struct cutout){ 0 };
	const struct look *look =
		c->trace.looks ? look_like(&c->cast.member[o.kind].trace, c->trace.look) : NULL;
	if (figure && figure->parts)
		return figure_assemble(
			&(struct assembly){ c->x, &c->wardrobe, &c->cast, &c->sprite, o, look, colours },
			figure);
	sprite_clear(&c->sprite, &c->from.source);
	if (!look || !wardrobe_fill(&c->wardrobe, &c->sprite, &c->cast, o.kind, look))
		return (struct cutout){ 0 };
	wardrobe_tint(&c->wardrobe, &c->sprite, colours);

	struct sprite_survey survey;
	sprite_survey(&survey, &c->sprite);
	size_t frame = is_named(c, o.kind, "monitor") ? monitor_frame(&c->sprite, o.subtype)
	                                              : first_frame(&c->sprite, c->trace.look->frames);
	return sprite_cut(c->x, &c->sprite, &survey, is_named(c, o.kind, "ring") ? 0 : frame,
	                  figure_flips(&o) & ~(figure ? figure->fixed : 0U));
}

static struct cutout portray(struct chart *c, struct classic_object o)
{
	return portray_in(c, o, NULL, colours_around(c, &o));
}

/* Empty unless a part of `picture` lies across the water's surface from the object's place. */
static struct cutout portray_half_wet(struct chart *c, struct classic_object o, const struct cutout *picture)
{
	int top = o.y + picture->top, bottom = top + picture->height - 1;
	bool wet = is_wet(c, o.x, o.y);
	if (!picture->pixels || is_wet(c, o.x, wet ? top : bottom) == wet)
		return (struct cutout){ 0 };
	struct cutout other =
		portray_in(c, o, NULL, colours_in(c, scenery_setting(&c->scenery, o.x, o.y), !wet));
	size_t width = (size_t)picture->width;
	for (int y = 0; y < other.height && other.height == picture->height && other.width == picture->width;
	     y++)
		if (is_wet(c, o.x, top + y) == wet)
			memcpy(other.pixels + (size_t)y * width, picture->pixels + (size_t)y * width,
			       width * sizeof *other.pixels);
	c->pixel_count += (size_t)other.width * (size_t)other.height;
	return other;
}

static bool look_alike(const struct chart *c, const struct classic_object *a, const struct classic_object *b)
{
	return a->kind == b->kind && a->subtype == b->subtype && a->flip_x == b->flip_x &&
	       a->flip_y == b->flip_y && colours_around(c, a) == colours_around(c, b);
}

static void portray_all(struct chart *c, const struct sprite_model *model)
{
	const struct classic_level *level = c->level;
	wardrobe_enter(&c->wardrobe, level);
	cast_gather(&c->cast, c->tracer, &c->from, level);
	for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
		for (int wet = 0; wet < 2 && is_named(c, kind, "ring") && !c->ring[1].pixels; wet++)
			c->ring[wet] = portray(c, (struct classic_object){ .kind = (uint8_t)kind,
			                                                   .y = wet ? UINT16_MAX : 0 });
	for (size_t i = 0; i < level->object_count; i++) {
		const struct classic_object *o = &level->objects[i];
		/* The level lists the rings that Sonic 1's ring objects make. */
		bool is_listed = level->generation == CLASSIC_SONIC1 && is_named(c, o->kind, "ring");
		c->like[i] = i;
		if (is_listed || cast_is_trigger(c->names[o->kind]) ||
		    sprite_name_is_among(c->names[o->kind], unseen) || c->pixel_count > MOST_PIXELS)
			continue;
		if (model)
			c->picture[i] = model->portray(model->context, o);
		if (c->picture[i].pixels && read_code(c, *o))
			c->depth[i] = c->trace.look->depth;
		for (size_t k = 0; k < i && !model && c->like[i] == i; k++)
			c->like[i] = look_alike(c, &level->objects[k], o) ? k : i;
		if (!c->picture[i].pixels) {
			if (c->like[i] == i) {
				c->picture[i] = portray(c, *o);
				c->depth[i] = c->trace.look->depth;
			}
			c->half_wet[i] = portray_half_wet(c, *o, &c->picture[c->like[i]]);
		}
		c->pixel_count += (size_t)c->picture[i].width * (size_t)c->picture[i].height;
	}
}

static void portray_arrivals(struct chart *c)
{
	const struct classic_assets *game = c->from.game;
	c->arrival = extraction_allocate(c->x, (game->arrival_count + 1) * sizeof *c->arrival);
	for (size_t i = 0; c->arrival && i < game->arrival_count; i++) {
		const struct classic_arrival *a = &game->arrivals[i];
		if (a->place.zone == c->level->place.zone && a->place.act == c->level->place.act)
			c->arrival[i] = portray_in(c, a->object, a->pose, colours_around(c, &a->object));
	}
}

static void paint_planes(const struct chart *c, struct cutout *band)
{
	const struct classic_level *level = c->level;
	size_t px = classic_chunk_px(level);
	uint16_t *to = band->pixels;
	uint8_t room[SCENERY_MAX_CHUNK_PX];
	for (int y = band->top; y < band->top + band->height; y++) {
		for (size_t column = 0; column < (size_t)band->width / px; column++) {
			if (scenery_setting(&c->scenery, column * px, (size_t)y)->scene.is_margin) {
				memset(to, 0, px * sizeof *to);
				to += px;
				continue;
			}
			struct scenery_row front = scenery_front(&c->scenery, column, (size_t)y);
			struct scenery_row back = scenery_backdrop(&c->scenery, column, (size_t)y, room);
			bool wet = is_wet(c, (int)(column * px), y);
			const uint16_t *near = colours_in(c, &c->scenery.setting[front.setting], wet);
			const uint16_t *far = colours_in(c, &c->scenery.setting[back.setting], wet);
			for (size_t x = 0; x < px; x++)
				*to++ = MD_COLOUR_BITS & (front.pixels[x]  ? near[front.pixels[x]]
				                          : back.pixels[x] ? far[back.pixels[x]]
				                                           : far[BACKDROP_COLOUR]);
		}
	}
}

/* Of two that are equally deep, the one that a player from the left meets first has the earlier slot, and is
 * in front. */
static void paint_objects(const struct chart *c, struct cutout *band)
{
	const struct classic_object *objects = c->level->objects;
	for (int depth = DEEPEST; depth >= 0; depth--)
		for (size_t i = c->level->object_count; i-- > 0;)
			if (c->depth[c->like[i]] == depth)
				cutout_paste(band,
				             c->half_wet[i].pixels ? &c->half_wet[i]
				                                   : &c->picture[c->like[i]],
				             objects[i].x, objects[i].y);
}

static void paint_band(const void *chart, struct cutout *band)
{
	const struct chart *c = chart;
	const struct classic_level *level = c->level;
	paint_planes(c, band);
	rubble_paint(&c->rubble, band);
	paint_objects(c, band);
	for (size_t i = 0; c->arrival && i < c->from.game->arrival_count; i++)
		cutout_paste(band, &c->arrival[i], c->from.game->arrivals[i].object.x,
		             c->from.game->arrivals[i].object.y);
	for (const struct classic_point *ring = level->rings; ring < level->rings + level->ring_count; ring++)
		cutout_paste(band, &c->ring[is_wet(c, ring->x, ring->y)], ring->x, ring->y);
}

static void write_map(const struct chart *c, const struct act_files *f)
{
	const struct cutout *picture[CLASSIC_MAX_OBJECTS];
	for (size_t i = 0; i < c->level->object_count; i++)
		picture[i] =
			is_named(c, c->level->objects[i].kind, "ring") ? c->ring : &c->picture[c->like[i]];
	act_write_map(f, picture);
}

/* It has more columns of chunks than the layout where objects fly past its end: within the camera's bounds,
 * or in a trail with no gap wider than the screen, as in Doomsday, where the camera passes those. */
static int chart_width(const struct chart *c)
{
	const struct classic_level *level = c->level;
	int px = (int)classic_chunk_px(level), width = (int)scenery_columns(&c->scenery) * px;
	int laid = width;
	for (size_t i = 0; i < level->object_count; i++) {
		const struct cutout *picture = &c->picture[c->like[i]];
		int x = level->objects[i].x;
		int reach = min32(max32(level->bounds.right, width) + MD_WIDTH, CLASSIC_MAX_COLUMNS * px);
		while (picture->pixels && x >= laid && x < reach &&
		       x + picture->left + picture->width > width)
			width += px;
	}
	return width;
}

/* It has more rows of chunks than the layout where objects hang below that, within the camera's reach. */
static int chart_height(const struct chart *c)
{
	const struct classic_level *level = c->level;
	int px = (int)classic_chunk_px(level), height = (int)scenery_rows(&c->scenery) * px;
	int reach = min32(level->bounds.bottom + MD_HEIGHT, CLASSIC_MAX_ROWS * px);
	for (size_t i = 0; i < level->object_count; i++) {
		const struct cutout *picture = &c->picture[c->like[i]];
		int y = level->objects[i].y;
		while (picture->pixels && y >= height && y < reach)
			height += px;
	}
	return height;
}

void sprites_chart(const struct act_files *f, const struct classic_source *source,
                   const struct classic_assets *game, const struct sprite_list *list,
                   const struct sprite_model *model)
{
	struct output out;
	struct chart *c = extraction_allocate(f->x, sizeof *c);
	if (!c)
		return;
	c->level = f->level;
	c->x = f->x;
	c->names = f->kind_names;
	c->from = (struct sprite_source){ *source, game, list };
	c->wardrobe.from = &c->from;
	c->wardrobe.store.rom = source->rom;
	c->tracer = tracer_make(source->rom, source->game->generation);
	if (!c->tracer) {
		extraction_failed(f->x, NULL, &(struct error){ "out of memory" });
	} else if (scenery_open(&c->scenery, f)) {
		portray_all(c, model);
		portray_arrivals(c);
		write_map(c, f);
		rubble_load(&c->rubble, f->x, &c->wardrobe);
		if (output_file_name(&out, f->x, "%s/act-objects.png", f->folder))
			cutout_write_bands(&out, chart_width(c), chart_height(c), BAND_HEIGHT, paint_band, c,
			                   md_colour_rgba);
	}
	for (size_t i = 0; i < f->level->object_count; i++) {
		free(c->picture[i].pixels);
		free(c->half_wet[i].pixels);
	}
	for (size_t i = 0; c->arrival && i < game->arrival_count; i++)
		free(c->arrival[i].pixels);
	free(c->arrival);
	free(c->ring[0].pixels);
	free(c->ring[1].pixels);
	rubble_free(&c->rubble);
	scenery_close(&c->scenery);
	art_store_free(&c->wardrobe.store);
	free(c->tracer);
	free(c);
}
