/* Tells what each pixel of an act's picture shows. */
#include "game/layers.h"

#include "base/fixed.h"
#include "sonic1/draw/view.h"
#include "sonic1/engine/ground.h"
#include "sonic1/mode/scene.h"

enum { LINE_SHIFT = 4, BACKGROUND_ROWS = 0x800 };

/* clang-format off */
#define HILLS { .bottom = INT16_MAX, .clear = 64, .horizon = 124, .lake = 152 }
static const struct game_outlook outlooks[S1_ZONE_COUNT] = {
	[S1_ZONE_GREEN_HILL] = HILLS,
	[S1_ZONE_MARBLE] = { .bottom = 768, .clear = 591, .horizon = 630, .has_lava = true },
	[S1_ZONE_SPRING_YARD] = { .bottom = INT16_MAX, .clear = 120, .horizon = 186, .is_night = true },
	[S1_ZONE_STAR_LIGHT] = { .bottom = INT16_MAX, .clear = 632, .horizon = 700, .smog = 96, .is_night = true },
	[S1_ZONE_SCRAP_BRAIN] = { .bottom = INT16_MAX, .clear = 80, .horizon = 180, .is_night = true },
	[S1_ZONE_ENDING] = HILLS,
};
/* clang-format on */

static enum game_layer layer_of(const struct s1_sprite *s)
{
	static const uint16_t glowing[] = {
		SPRITES_RING,   SPRITES_GIANT_RING, SPRITES_RING_FLASH,   SPRITES_EXPLOSION, SPRITES_BLAST,
		SPRITES_FIRE,   SPRITES_LAVA,       SPRITES_LAVA_WALL,    SPRITES_MISSILE,   SPRITES_SHIELD,
		SPRITES_PLASMA, SPRITES_LAMP,       SPRITES_FLAMETHROWER, SPRITES_SPARKER,
	};
	for (size_t i = 0; i < COUNT_OF(glowing); i++)
		if (s->mapping == glowing[i])
			return GAME_LAYER_GLOW;
	return s->render & RENDER_IN_LEVEL || s->mapping == SPRITES_PYLON ? GAME_LAYER_SPRITE
	                                                                  : GAME_LAYER_SCREEN;
}

static bool is_solid(const struct game_layers *layers, int x, int y)
{
	const struct classic_terrain *t = s1_terrain(&layers->view->sent, layers->view->data);
	unsigned cell = y < 0 ? 0 : classic_cell_at(t, 0, x, y, false);
	return cell & (CELL_SOLID_TOP | CELL_SOLID_SIDES) && s1_cell_covers(t, cell, x, y);
}

static void read_row(const struct game_layers *layers, int row, uint32_t samples[GAME_ROW_SAMPLES])
{
	const struct game_view *view = layers->view;
	const struct s1_act *act = s1_act(&view->sent, view->data);
	uint8_t line[GAME_ROW_SAMPLES];
	uint32_t colours[MD_COLOURS];
	for (unsigned i = 0; i < MD_COLOURS; i++)
		md_colour_rgba((uint8_t *)&colours[i],
		               view->sent.video.colours[i ? i : view->sent.video.backdrop]);
	for (int x = 0; x < GAME_ROW_SAMPLES; x += TILE) {
		unsigned block = classic_cell_at(&act->terrain, TERRAIN_BACKGROUND, x, row, false);
		md_draw_cell_row(line + x, &view->tiles, s1_cell_of_block(act, block, x / TILE, row / TILE),
		                 row % TILE);
	}
	for (int x = 0; x < GAME_ROW_SAMPLES; x++)
		samples[x] = colours[line[x] % MD_COLOURS];
}

static int brightness(const uint16_t *colours)
{
	int sum = 0;
	for (int i = MD_LINE_COLOURS; i < MD_COLOURS; i++)
		sum += (colours[i] >> 1 & 7) + (colours[i] >> 5 & 7) + (colours[i] >> 9 & 7);
	return sum;
}

/* The game fades its colours, so a fade is how far they are from the act's own. Outside play, the act is
 * drawn again in those. */
static void find_colours(struct game_view *view, struct game_layers *layers)
{
	enum { WHITE = (MD_COLOURS - MD_LINE_COLOURS) * 3 * 7 };
	struct s1_video *video = &view->sent.video;
	const struct s1_act *act = s1_act(&view->sent, view->data);
	uint32_t *picture = view->picture.pixels;
	size_t count = (size_t)view->picture.width * (size_t)view->picture.height;
	unsigned scene = view->sent.scene;
	if (scene == SCENE_PLAY || scene == SCENE_PAUSE || scene == SCENE_EPILOGUE || scene == SCENE_ENDING) {
		memcpy(layers->colours, picture, count * sizeof *picture);
		return;
	}
	int now = brightness(video->colours), own = brightness(act->colours);
	layers->fades = true;
	layers->fades_to_white = now > own;
	memset(layers->fade, GAME_FULL_FADE * abs(now - own) / max32(now > own ? WHITE - own : own, 1),
	       count);
	memcpy(video->colours, act->colours, sizeof video->colours);
	memcpy(video->water_colours, act->water_colours, sizeof video->water_colours);
	view->picture.pixels = layers->colours;
	s1_draw_act(view);
	view->picture.pixels = picture;
}

/* Each piece gets the palette line that is its layer's number among those of sprites. */
static void mark_pieces(struct game_view *view)
{
	const struct s1_video *video = &view->sent.video;
	view->piece_count = 0;
	for (const struct s1_sprite *s = video->sprites; s < video->sprites + video->sprite_count; s++) {
		struct md_sprite *piece = view->pieces + view->piece_count;
		if (s->render & RENDER_SEEN || !view->exact)
			s1_add_pieces(view, s, 0);
		for (; piece < view->pieces + view->piece_count; piece++)
			piece->cell = (uint16_t)((piece->cell & ~MD_CELL_LINE) |
			                         (layer_of(s) - GAME_LAYER_SPRITE) << MD_CELL_LINE_SHIFT);
	}
}

static void find_layers(const struct game_view *view, uint8_t *to)
{
	typedef int8_t lanes __attribute__((vector_size(16)));
	uint8_t line[MD_MAX_LINE];
	for (int x = 0; x < view->picture.width; x += sizeof(lanes)) {
		lanes of[LAYERS];
		for (int i = 0; i < LAYERS; i++)
			memcpy(&of[i], view->layers[i].pixels + MD_LINE_MARGIN + x, sizeof(lanes));
		lanes terrain = of[FOREGROUND] > (of[BACKGROUND] & MD_PIXEL_PRIORITY);
		lanes sprite = of[SPRITES] > ((of[BACKGROUND] | of[FOREGROUND]) & MD_PIXEL_PRIORITY);
		lanes layer = (terrain & ~sprite & GAME_LAYER_TERRAIN) |
		              (sprite & (GAME_LAYER_SPRITE + (of[SPRITES] >> LINE_SHIFT & 3)));
		memcpy(line + x, &layer, sizeof layer);
	}
	memcpy(to, line, (size_t)view->picture.width);
}

bool s1_describe(struct game_view *view, const struct game_state *state, struct game_layers *layers)
{
	const struct game_state *g = &view->sent;
	const struct s1_act *act = s1_act(g, view->data);
	const struct game_picture *picture = &view->picture;
	if (g->video.picture != PICTURE_ACT || act->damage)
		return false;
	find_colours(view, layers);
	mark_pieces(view);
	for (int y = 0; y < picture->height; y++) {
		s1_draw_act_line(view, y);
		find_layers(view, layers->layer + (ptrdiff_t)y * picture->width);
		layers->rows[y] = (int16_t)((y + g->video.parallax.background_y) & (BACKGROUND_ROWS - 1));
	}
	layers->water_line = act->zone == S1_ZONE_LABYRINTH ? s1_first_wet_line(view) : INT16_MAX;
	bool in_factory = act->zone == S1_ZONE_SCRAP_BRAIN && act->act > 0;
	layers->outlook = in_factory ? (struct game_outlook){ 0 } : outlooks[act->zone % S1_ZONE_COUNT];
	layers->player_x = state->objects[SLOT_SONIC].x - picture->left;
	layers->player_y = state->objects[SLOT_SONIC].y - picture->top;
	layers->is_solid = is_solid;
	layers->read_row = read_row;
	return true;
}
