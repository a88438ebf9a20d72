/* Pictures of a level: each plane, the whole, and the whole with its objects. */
#include <stdlib.h>
#include <string.h>

#include "advance/extract/icons.h"
#include "advance/extract/mosaic.h"

struct scene {
	const struct adv_level *level;
	struct image palette;
	bool taken[256];
	struct image icon[ICON_KINDS]; /* recoloured to `palette`; no pixels for a kind that is not there */
};

static bool draw_metatiles(struct image *canvas, struct extractor *x, const struct adv_tilemap *t,
                           const struct adv_tilemap *colours, size_t columns)
{
	if (!mosaic_make_metatiles(canvas, x, t->metatile_count, columns))
		return false;
	canvas_set_tilemap_palette(canvas, colours);
	for (size_t i = 0; i < adv_tilemap_cell_count(t); i++) {
		int left;
		int top;
		mosaic_cell_place(canvas, i, &left, &top);
		canvas_cell(canvas, left, top, t, adv_tilemap_cell(t, i));
	}
	return true;
}

/* A level leaves part of its 256 colours unused. Objects get those, and then make do with the nearest. */
static uint8_t find_colour(struct scene *scene, const uint8_t rgba[4])
{
	unsigned nearest = 1;
	unsigned spare = 0;
	int least = INT_MAX;
	for (unsigned i = 1; i < COUNT_OF(scene->taken); i++) {
		int distance = 0;
		for (int c = 0; c < 3; c++)
			distance += (scene->palette.palette[i][c] - rgba[c]) *
			            (scene->palette.palette[i][c] - rgba[c]);
		if (!scene->taken[i]) {
			spare = i;
		} else if (distance < least) {
			least = distance;
			nearest = i;
		}
	}
	if (!least || !spare)
		return (uint8_t)nearest;
	scene->taken[spare] = true;
	memcpy(scene->palette.palette[spare], rgba, 4);
	return (uint8_t)spare;
}

static void recolour(struct scene *scene, struct image *picture, uint8_t index[256])
{
	for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
		uint8_t old = picture->pixels[i];
		if (old && !index[old])
			index[old] = find_colour(scene, picture->palette[old]);
		picture->pixels[i] = index[old];
	}
}

static void add_icons(struct scene *scene, struct extractor *x, unsigned number)
{
	for (enum adv_list which = 0; which < ADV_LIST_COUNT; which++) {
		const struct adv_entities *list = &scene->level->list[which];
		for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
			struct image *icon = &scene->icon[icon_number(which, e->kind)];
			if (!icon->pixels && icon_draw(icon, x, which, e->kind, number))
				recolour(scene, icon, (uint8_t[256]){ 0 });
		}
	}
}

static void paste(struct image *band, const struct image *icon, int left, int top)
{
	for (int y = top < 0 ? -top : 0; y < (int)icon->height && top + y < (int)band->height; y++) {
		for (int x = left < 0 ? -left : 0; x < (int)icon->width && left + x < (int)band->width; x++) {
			uint8_t index = icon->pixels[(size_t)y * icon->width + (size_t)x];
			if (index)
				band->pixels[(size_t)(top + y) * band->width + (size_t)(left + x)] = index;
		}
	}
}

static void draw_objects(const void *context, struct image *band, int top)
{
	const struct scene *scene = context;
	for (enum adv_list which = ADV_LIST_COUNT; which-- > 0;) {
		const struct adv_entities *list = &scene->level->list[which];
		for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
			const struct image *icon = &scene->icon[icon_number(which, e->kind)];
			if (icon->pixels)
				paste(band, icon, e->x - (int)icon->width / 2,
				      e->y - (int)icon->height / 2 - top);
		}
	}
}

/* The colour that the background starts with stands in for it. */
static void set_sky(struct image *palette, const struct adv_tilemap *background)
{
	uint8_t index = 0;
	canvas_cell(&(struct image){ .width = 1, .height = 1, .pixels = &index }, 0, 0, background,
	            adv_tilemap_cell(background, 0));
	memmove(palette->palette[0], palette->palette[index], 3);
	palette->palette[0][3] = UINT8_MAX;
}

static void write_with_objects(struct output *out, unsigned number, struct mosaic mosaic,
                               struct image metatiles[2])
{
	struct scene *scene = extraction_allocate(out->x, sizeof *scene);
	if (!scene)
		return;
	scene->level = &extractor_of(out)->level[number];
	scene->palette = *mosaic.palette;
	uint8_t index[256] = { 0 };
	for (size_t i = 0; i < 2; i++)
		recolour(scene, &metatiles[i], index);
	add_icons(scene, extractor_of(out), number);
	mosaic.palette = &scene->palette;
	mosaic.decorate = draw_objects;
	mosaic.context = scene;
	mosaic_write(out, &mosaic);
	for (size_t i = 0; i < ICON_KINDS; i++)
		free(scene->icon[i].pixels);
	free(scene);
}

static void write_mosaics(struct extractor *x, unsigned number, struct image metatiles[2])
{
	const struct adv_tilemap *plane = x->level[number].layer;
	struct mosaic_layer layer[2];
	struct output out;
	for (size_t i = 0; i < 2; i++) {
		layer[i] = (struct mosaic_layer){ plane[i].map, plane[i].map_width, plane[i].map_height,
			                          &metatiles[i] };
		if (output_file_name(&out, &x->files, "%s/%s.png", x->folder[number],
		                     i == ADV_LAYER_BACK ? "back" : "front"))
			mosaic_write(&out,
			             &(struct mosaic){ .layer = { layer[i] }, .palette = &metatiles[i] });
	}
	struct image palette = metatiles[ADV_LAYER_FRONT];
	set_sky(&palette, &plane[ADV_LAYER_BACKGROUND]);
	struct mosaic whole = { .layer = { layer[ADV_LAYER_BACK], layer[ADV_LAYER_FRONT] },
		                .palette = &palette };
	if (output_file_name(&out, &x->files, "%s/act.png", x->folder[number]))
		mosaic_write(&out, &whole);
	if (output_file_name(&out, &x->files, "%s/act-objects.png", x->folder[number]))
		write_with_objects(&out, number, whole, metatiles);
}

void extract_level_pictures(struct extractor *x, unsigned number)
{
	const struct adv_tilemap *layer = x->level[number].layer;
	struct adv_tilemap planes = adv_level_planes(&x->level[number]);
	struct output out;
	struct image tileset;
	if (output_file_name(&out, &x->files, "%s/metatiles.png", x->folder[number]) &&
	    draw_metatiles(&tileset, x, &planes, &planes, MOSAIC_TILESET_COLUMNS)) {
		output_image(&out, &tileset);
		free(tileset.pixels);
	}
	extract_picture(x, x->folder[number], "background.png", &layer[ADV_LAYER_BACKGROUND], &planes);

	struct image metatiles[2] = { 0 };
	if (draw_metatiles(&metatiles[0], x, &layer[0], &planes, 1) &&
	    draw_metatiles(&metatiles[1], x, &layer[1], &planes, 1))
		write_mosaics(x, number, metatiles);
	free(metatiles[0].pixels);
	free(metatiles[1].pixels);
}
