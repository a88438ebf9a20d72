/* Tells what each pixel of the picture shows, by composing its scene again in other colours. */
#include "advance/draw/view.h"
#include "advance/engine/mode.h"
#include "advance/stage/terrain.h"
#include "gba/video/colour.h"

enum { TILE = 8, PENS = 16, GAUGE_RIGHT = 11 };

/* clang-format off */
#define BEACH { .bottom = INT16_MAX, .clear = 38, .horizon = 88, .lake = 88 }
#define CASINO { .bottom = INT16_MAX, .clear = 33, .horizon = 86, .is_night = true }
#define MOUNTAINS { .bottom = 280, .clear = 119, .horizon = 152 }
#define RUINS { .bottom = INT16_MAX, .clear = 54, .horizon = 73 }
static const struct game_outlook outlooks[ADV_ACT_COUNT] = {
	[ADV_ACT_1_1] = BEACH, [ADV_ACT_1_2] = BEACH,
	[ADV_ACT_2_1] = { .top = 256, .bottom = INT16_MAX, .clear = 402, .horizon = 448, .is_night = true },
	[ADV_ACT_3_1] = CASINO, [ADV_ACT_3_2] = CASINO,
	[ADV_ACT_4_1] = MOUNTAINS, [ADV_ACT_4_2] = MOUNTAINS,
	[ADV_ACT_5_1] = RUINS, [ADV_ACT_5_2] = RUINS,
	[ADV_ACT_6_1] = { .top = 256, .bottom = INT16_MAX, .clear = 767, .horizon = 856, .smog = 18, .is_sunset = true },
};

/* The animations that give light. */
static const struct {
	uint16_t first, last;
} glowing[] = {
	{ 397, 400 }, /* Super Sonic */
	{ 402, 402 }, { 407, 407 }, { 611, 611 }, /* explosions */
	{ 409, 410 }, { 413, 414 }, { 416, 416 }, { 419, 420 }, { 435, 436 }, /* shots and fireballs */
	{ 482, 483 }, /* fireworks */
	{ 511, 512 }, { 558, 558 }, /* lamps and torches */
	{ 707, 708 }, /* rings */
	{ 749, 752 }, { 775, 775 }, /* sparks, shields and sparkles */
};
/* clang-format on */

enum game_layer adv_layer_of(const struct adv_look *look)
{
	for (size_t i = 0; i < COUNT_OF(glowing) && look->type <= ADV_SHOWN_RINGS; i++)
		if (look->anim >= glowing[i].first && look->anim <= glowing[i].last)
			return GAME_LAYER_GLOW;
	return look->pin == ADV_PIN_WORLD ? GAME_LAYER_SPRITE : GAME_LAYER_SCREEN;
}

static bool is_solid(const struct game_layers *layers, int x, int y)
{
	const struct adv_level *level = &layers->view->data->level[layers->state->video.scenery.level];
	return adv_terrain_sense_near(level, x, y, ADV_LAYER_BACK, ADV_DOWN, NULL) < 0;
}

static void read_row(const struct game_layers *layers, int row, uint32_t samples[GAME_ROW_SAMPLES])
{
	enum { FLIP_X = 1 << 10, FLIP_Y = 1 << 11, PALETTE_SHIFT = 12 };
	const struct adv_sheet *sky = &layers->view->sky;
	const struct adv_tilemap *tilemap = sky->tilemap;
	for (size_t x = 0; x < GAME_ROW_SAMPLES; x++) {
		size_t cell =
			(size_t)row / TILE * tilemap->width + x / TILE % (size_t)max32(tilemap->width, 1);
		unsigned entry = cell < adv_tilemap_cell_count(tilemap) ? le16(tilemap->cells + 2 * cell) : 0;
		size_t tile = sky->tiles[entry % GBA_TILE_SLOTS];
		size_t at = ((size_t)row % TILE ^ (entry & FLIP_Y ? TILE - 1 : 0)) * TILE +
		            (x % TILE ^ (entry & FLIP_X ? TILE - 1 : 0));
		unsigned pen =
			tile ? layers->view->data->rom.bytes[tile + at / 2] >> at % 2 * 4 & (PENS - 1) : 0;
		samples[x] = colour_from_15_bits(
			layers->state->video.bg_colours[pen ? (entry >> PALETTE_SHIFT) * PENS + pen : 0]);
	}
}

static bool is_fade(const struct gba_effects *e)
{
	return (e->effect == GBA_EFFECT_BRIGHTEN || e->effect == GBA_EFFECT_DARKEN) && e->fade &&
	       e->upper & GBA_LAYER_BACKGROUNDS & ~1; /* the veil's own is part of the scenery */
}

static void stop_fade(struct gba_effects *e)
{
	if (is_fade(e))
		e->fade = 0;
}

static void stop_mix(struct gba_effects *e)
{
	e->lower = 0;
}

static void stop_effect(struct gba_effects *e)
{
	e->effect = GBA_EFFECT_NONE;
	e->lower = 0;
}

static void compose_with(struct game_view *view, struct gba_scene scene, void (*change)(struct gba_effects *),
                         uint32_t *pixels)
{
	struct gba_effects lines[ADV_VIEW_HEIGHT];
	change(&scene.effects);
	for (int y = 0; scene.line_effects && y < view->picture.height; y++) {
		lines[y] = scene.line_effects[y];
		change(&lines[y]);
	}
	scene.line_effects = scene.line_effects ? lines : NULL;
	gba_compose(view->compositor, &scene, pixels);
}

/* A scene that is all white comes out as dark as each pixel is faded, and the other way round. */
static void find_fade(struct game_view *view, struct gba_scene scene, struct game_layers *layers)
{
	for (int y = 0; y < view->picture.height && !layers->fades; y++) {
		const struct gba_effects *e = scene.line_effects ? &scene.line_effects[y] : &scene.effects;
		layers->fades = is_fade(e);
		layers->fades_to_white = e->effect == GBA_EFFECT_BRIGHTEN;
	}
	if (!layers->fades)
		return;
	uint16_t colours[GBA_COLOURS];
	memset(colours, layers->fades_to_white ? 0 : UINT8_MAX, sizeof colours);
	scene.background_colours = scene.sprite_colours = colours;
	scene.split = (struct gba_split){ 0 };
	compose_with(view, scene, stop_mix, view->scratch);
	for (int i = 0; i < view->picture.width * view->picture.height; i++)
		layers->fade[i] = (uint8_t)(layers->fades_to_white ? view->scratch[i] : ~view->scratch[i]);
}

/* Each layer is drawn in the red that is its number. */
static void find_layers(struct game_view *view, const struct game_state *g, struct gba_scene scene,
                        uint8_t *layer)
{
	uint16_t planes[GBA_COLOURS], sprites[GBA_COLOURS];
	for (int i = 0; i < GBA_COLOURS; i++) {
		planes[i] = i ? GAME_LAYER_TERRAIN : GAME_LAYER_BACKGROUND;
		sprites[i] = (uint16_t)(i / PENS);
	}
	for (struct gba_background *b = scene.backgrounds; b < scene.backgrounds + GBA_BACKGROUNDS; b++)
		if (b->map == view->sky.map || b->map == view->veil.map)
			*b = (struct gba_background){ 0 };
	view->marks_layers = true;
	adv_draw_sprites(view, g, &scene);
	view->marks_layers = false;
	scene.background_colours = planes;
	scene.sprite_colours = sprites;
	scene.split = (struct gba_split){ 0 };
	compose_with(view, scene, stop_effect, view->scratch);
	for (int i = 0, count = view->picture.width * view->picture.height; i < count; i++)
		layer[i] = (uint8_t)view->scratch[i] >> 3;
}

/* What differs from the bare scene is the boost's light, or its gauge. */
static void mark_boost(const struct game_view *view, struct game_layers *layers)
{
	const struct game_picture *picture = &view->picture;
	int gauge_right = view->framing.visible.left - view->framing.left + GAUGE_RIGHT;
	for (int i = 0; i < picture->width * picture->height; i++) {
		if (layers->colours[i] == picture->pixels[i])
			continue;
		layers->colours[i] = picture->pixels[i];
		layers->layer[i] = i % picture->width < gauge_right ? GAME_LAYER_SCREEN : GAME_LAYER_GLOW;
	}
}

static void mark_walls(const struct game_picture *picture, const struct adv_framing *f, uint8_t *layer)
{
	int left = f->visible.left - f->left, right = f->visible.right - f->left;
	for (int y = 0; y < picture->height; y++, layer += picture->width) {
		bool hidden = f->top + y < f->visible.top || f->top + y >= f->visible.bottom;
		memset(layer, GAME_LAYER_SCREEN, (size_t)max32(hidden ? picture->width : left, 0));
		if (right < picture->width)
			memset(layer + right, GAME_LAYER_SCREEN, (size_t)(picture->width - right));
	}
}

bool adv_describe(struct game_view *view, const struct game_state *g, struct game_layers *layers)
{
	const struct game_picture *picture = &view->picture;
	const struct adv_scenery *scenery = &g->video.scenery;
	if (g->mode != ADV_MODE_ACT || !scenery->sky.on)
		return false;
	struct gba_scene scene = view->scene;
	adv_draw_sprites(view, g, &scene); /* the boost has reused the list */
	compose_with(view, scene, stop_fade, layers->colours);
	find_fade(view, scene, layers);
	find_layers(view, g, scene, layers->layer);
	if (g->setup.extras & EXTRA_BOOST && !layers->fades)
		mark_boost(view, layers);
	mark_walls(picture, &view->framing, layers->layer);

	int rows = max32(scenery->sky.rows, 1) * TILE;
	for (int y = 0; y < picture->height; y++)
		layers->rows[y] = (int16_t)(scenery->sky.first_row * TILE +
		                            (view->sky.lines[y].y % rows + rows) % rows);
	layers->water_line = scene.split.background_colours ? scene.split.line : INT16_MAX;
	layers->outlook = outlooks[scenery->level];
	layers->player_x = q8_to_px(g->player[0].x) - picture->left;
	layers->player_y = q8_to_px(g->player[0].y) - picture->top;
	layers->is_solid = is_solid;
	layers->read_row = read_row;
	return true;
}
