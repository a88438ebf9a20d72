/* A frame is shown after the next vertical blank has sent it, so a copy of the state is taken through that.
 * At the console's size the planes are drawn as the game filled them; a larger view reads the layout. */
#include "sonic1/draw/draw.h"

#include "sonic1/draw/view.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/ground.h"
#include "sonic1/mode/scene.h"

enum { MAX_WIDTH = 640, MAX_HEIGHT = 224, PIECE_BYTES = 5, SPRITES_BEFORE_WATER = 64 };

static void view_free(struct game_view *view)
{
	if (view)
		free(view->picture.pixels);
	free(view);
}

static struct game_view *view_new(const struct game_data *d, int width, int height, bool follows)
{
	struct game_view *view = calloc(1, sizeof *view);
	if (!view)
		return NULL;
	view->data = d;
	view->follows = follows;
	view->tiles = (struct md_tiles){ view->sent.video.tiles, (const uint8_t(*)[MD_TILE_BYTES])d->bank };
	view->picture =
		(struct game_picture){ width, height,
		                       calloc((size_t)width * (size_t)height, sizeof(uint32_t)), 0, 0 };
	if (view->picture.pixels)
		return view;
	view_free(view);
	return NULL;
}

static int within(int value, int least, int most)
{
	return value < least ? least : value > most ? most : value;
}

static void frame_view(struct game_view *view, const struct game_state *g)
{
	enum { MARGIN = 24 };
	const struct s1_parallax *at = &g->video.parallax;
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	const struct s1_bounds *bounds = &view->data->acts[g->loaded_act].bounds;
	int width = view->picture.width, spare = width - MD_WIDTH, left = at->x - spare / 2, top = at->y;
	int right_end =
		bounds->right > g->stage.camera.bounds.right ? bounds->right : g->stage.camera.bounds.right;
	if (view->follows && s->kind && s->phase < SONIC_DYING) {
		left = within(left, s->x + MARGIN - width, s->x - MARGIN);
		/* The camera goes above 0 in an act that wraps round. */
		top = within(within(top, s->y + MARGIN - MD_HEIGHT, s->y - MARGIN), top < 0 ? top : 0,
		             top > g->stage.camera.bounds.bottom ? top : g->stage.camera.bounds.bottom);
	}
	if (spare || view->follows)
		left = within(left, 0, right_end > spare ? right_end - spare : 0);
	view->picture.left = left;
	view->picture.top = top;
	view->shift_x = left - at->x;
	view->shift_y = top - at->y;
	view->exact = !spare && !view->shift_x && !view->shift_y;
}

/* QUIRK(stray-points): an object that takes the slot of one which was shown and then deleted in this frame is
 * drawn before it has a mapping, so its frames are read from the start of the ROM. New points then fill the
 * list of sprites with rubbish. */
static uint8_t mapping_byte(const struct game_data *d, const struct s1_sprite *s, int at)
{
	if (s->mapping != ASSET_NONE)
		return s1_byte(d, s->mapping, at);
	return (size_t)at < d->rom.size ? d->rom.bytes[at] : 0;
}

static int16_t mapping_word(const struct game_data *d, const struct s1_sprite *s, int at)
{
	return (int16_t)(mapping_byte(d, s, at) << 8 | mapping_byte(d, s, at + 1));
}

static struct md_sprite place_piece(const struct game_data *d, const struct s1_sprite *s, int at)
{
	unsigned size = mapping_byte(d, s, at + 1);
	struct md_sprite piece = { .columns = (size >> 2 & 3) + 1, .rows = (size & 3) + 1 };
	int y = (int8_t)mapping_byte(d, s, at), x = (int8_t)mapping_byte(d, s, at + 4);
	piece.cell = (uint16_t)((s->tile + mapping_word(d, s, at + 2)) ^
	                        (s->render & RENDER_FLIPS) * MD_CELL_FLIP_X);
	piece.x = (int16_t)(s->x + (s->render & BODY_FLIP_X ? -x - piece.columns * TILE : x));
	piece.y = (int16_t)(s->y + (s->render & BODY_FLIP_Y ? -y - piece.rows * TILE : y));
	return piece;
}

/* The console's sprites lie on a plane of 512 pixels that wraps round. */
static int16_t wrapped(int place)
{
	return (int16_t)(((place + S1_SCREEN_ORIGIN) & 511) - S1_SCREEN_ORIGIN);
}

void s1_add_pieces(struct game_view *view, const struct s1_sprite *s, int frames)
{
	const struct game_data *d = view->data;
	int frame = frames + mapping_word(d, s, frames + (uint8_t)(s->frame * 2));
	bool single = s->render & RENDER_ONE_PIECE, in_level = s->render & RENDER_IN_LEVEL;
	int first = single ? s->piece : 0, end = single ? first + 1 : (int8_t)mapping_byte(d, s, frame);
	bool is_drawn = s->mapping == ASSET_NONE ? view->exact : d->at[s->mapping];
	for (int i = first;
	     is_drawn && i < end && view->piece_count < (view->exact ? MD_SPRITES : MAX_PIECES); i++) {
		struct md_sprite piece = place_piece(d, s, frame + 1 + i * PIECE_BYTES);
		if (view->exact || !in_level) {
			piece.x = wrapped(piece.x);
			piece.y = wrapped(piece.y);
		}
		if (in_level) {
			piece.x -= view->shift_x;
			piece.y -= view->shift_y;
		} else if (s->mapping != SPRITES_HUD) {
			if (!view->exact && (piece.x >= MD_WIDTH || piece.x + piece.columns * TILE <= 0))
				continue;
			piece.x += (view->picture.width - MD_WIDTH) / 2;
		}
		view->pieces[view->piece_count++] = piece;
	}
}

/* Its two halves only span the console's screen, so another view repeats them on both sides. */
static void extend_surface(struct game_view *view, struct s1_sprite half)
{
	enum { SPAN = 384 };
	half.x -= SPAN;
	s1_add_pieces(view, &half, 0);
	half.x += 2 * SPAN;
	s1_add_pieces(view, &half, 0);
}

void s1_add_sprites(struct game_view *view)
{
	const struct s1_video *video = &view->sent.video;
	view->piece_count = 0;
	for (unsigned i = 0; i < video->sprite_count; i++) {
		if (video->sprites[i].render & RENDER_SEEN || !view->exact)
			s1_add_pieces(view, &video->sprites[i], 0);
		if (video->sprites[i].mapping == SPRITES_SURFACE && !view->exact)
			extend_surface(view, video->sprites[i]);
	}
}

static unsigned cell_in_view(const struct game_view *view, unsigned plane, int x, int y)
{
	const struct game_state *g = &view->sent;
	unsigned filled =
		g->video.planes[plane][y >> 4 & (S1_PLANE_ROWS - 1)][x >> 4 & (S1_PLANE_COLUMNS - 1)];
	if (view->exact || filled == S1_CLEARED_CELL || s1_act(g, view->data)->damage)
		return filled;
	if (plane == FOREGROUND)
		return classic_cell_at(s1_terrain(g, view->data), 0, x, y, false);
	const struct s1_act *act = s1_act(g, view->data);
	int width = s1_band_at(view->background, y) == S1_REPEATED ? S1_PLANE_COLUMNS * BLOCK
	                                                           : act->background_width;
	return classic_cell_at(s1_terrain(g, view->data), TERRAIN_BACKGROUND, (x % width + width) % width,
	                       (y & 0x7FF) % act->background_height, false);
}

struct block_plane {
	const struct game_view *view;
	unsigned plane;
};

unsigned s1_cell_of_block(const struct s1_act *act, unsigned cell, int column, int row)
{
	unsigned flips = cell & (CELL_FLIP_X | CELL_FLIP_Y);
	unsigned corner = (unsigned)((row & 1) * 2 + (column & 1)) ^ flips / CELL_FLIP_X;
	return act->blocks[cell % S1_DRAWN_BLOCKS][corner] ^ flips;
}

static unsigned cell_of_block(const void *context, int column, int row)
{
	const struct block_plane *from = context;
	unsigned cell = cell_in_view(from->view, from->plane, (column & ~1) * TILE, row * TILE);
	if (cell == S1_CLEARED_CELL)
		return 0;
	return s1_cell_of_block(s1_act(&from->view->sent, from->view->data), cell, column, row);
}

void s1_draw_plane(struct game_view *view, unsigned plane, int left, int y)
{
	struct md_plane_source source = { &view->tiles, cell_of_block, &(struct block_plane){ view, plane } };
	md_plane_line(&view->layers[plane], view->picture.width, &view->planes[plane], &source, left, y);
}

static void use_colours(struct game_view *view, const uint16_t *colours)
{
	for (unsigned i = 0; i < COUNT_OF(view->colours); i++)
		md_colour_rgba((uint8_t *)&view->colours[i],
		               colours[i ? i % MD_COLOURS : view->sent.video.backdrop]);
}

int s1_first_wet_line(const struct game_view *view)
{
	const struct game_state *g = &view->sent;
	if (view->shift_y && s1_act(g, view->data)->zone == S1_ZONE_LABYRINTH)
		return within(g->water.surface + 1 - view->picture.top, 0, MD_HEIGHT);
	return g->water.covers_screen ? 0 : g->water.last_dry_line + 1;
}

void s1_merge_line(struct game_view *view, int y)
{
	int width = view->picture.width;
	md_merge_layers(view->picture.pixels + (size_t)y * (size_t)width, width, &view->layers[BACKGROUND],
	                &view->layers[FOREGROUND], &view->layers[SPRITES], view->colours);
}

void s1_draw_act_line(struct game_view *view, int y)
{
	const struct s1_parallax *at = &view->sent.video.parallax;
	int width = view->picture.width;
	struct s1_line_scroll scroll = view->background->scroll(view->data, at, y);
	if (at->front_held && view->exact)
		scroll.ripple = -at->x;
	s1_draw_plane(view, FOREGROUND, view->picture.left + scroll.ripple, view->picture.top + y);
	s1_draw_plane(view, BACKGROUND, scroll.background - (width - MD_WIDTH) / 2, y + at->background_y);
	md_draw_sprites(&view->layers[SPRITES], width, y, &view->tiles, view->pieces, view->piece_count,
	                view->exact);
}

void s1_draw_act(struct game_view *view)
{
	const struct game_state *g = &view->sent;
	frame_view(view, g);
	s1_add_sprites(view);
	/* QUIRK(wet-sprites): the colours that water fades in to are loaded over the last sprites. */
	if (view->exact && s1_act(g, view->data)->zone == S1_ZONE_LABYRINTH && !g->act_frames &&
	    view->piece_count > SPRITES_BEFORE_WATER)
		view->piece_count = SPRITES_BEFORE_WATER;
	int first_wet = s1_first_wet_line(view);
	for (int y = 0; y < view->picture.height; y++) {
		if (!y || y == first_wet)
			use_colours(view, y < first_wet ? g->video.colours : g->video.water_colours);
		s1_draw_act_line(view, y);
		s1_merge_line(view, y);
	}
}

static struct game_picture *draw(struct game_view *view, const struct game_state *state)
{
	struct game_state *g = &view->sent;
	const struct game_data *d = view->data;
	*g = *state;
	s1_vertical_blank(g, d);
	md_plane_doubt(&view->planes[FOREGROUND]);
	md_plane_doubt(&view->planes[BACKGROUND]);
	view->background = s1_background(d, g->video.parallax.zone, g->video.parallax.act);
	if (g->video.picture == PICTURE_ACT) {
		s1_draw_act(view);
	} else { /* the colours were sent before the blank changed any */
		use_colours(view, g->water.covers_screen && s1_sends_water(g) ? state->video.water_colours
		                                                              : state->video.colours);
		s1_draw_screen(view);
	}
	return &view->picture;
}

/* Where the ghost's Sonic is, as the picture's corner counts. False if he is in another act or in none. */
static bool find_ghost(const struct game_view *view, const struct game_state *ghost, struct s1_point *at)
{
	const struct game_state *g = &view->sent;
	const struct s1_object *s = &ghost->objects[SLOT_SONIC];
	*at = (struct s1_point){ s->x, s->y };
	if (g->video.picture != PICTURE_MAZE)
		return s->kind == S1_SONIC && g->video.picture == PICTURE_ACT &&
		       ghost->loaded_act == g->loaded_act;
	*at = s1_maze_to_screen(g, view->data, *at);
	return s->kind == S1_MAZE_SONIC && ghost->maze.number == g->maze.number && g->maze.age &&
	       ghost->maze.age;
}

static void draw_ghost(struct game_view *view, const struct game_state *ghost)
{
	enum { MARGIN = 8 };
	const struct s1_object *s = &ghost->objects[SLOT_SONIC];
	const struct game_picture *picture = &view->picture;
	struct s1_point at;
	if (!find_ghost(view, ghost, &at))
		return;
	/* One who is out of sight stays at the edge. */
	int x = within(at.x - picture->left, MARGIN, picture->width - MARGIN);
	int y = within(at.y - picture->top, MARGIN, picture->height - MARGIN);
	struct s1_sprite sprite = { (int16_t)(x + view->shift_x),
		                    (int16_t)(y + view->shift_y),
		                    s->tile,
		                    s->mapping,
		                    s->frame,
		                    0,
		                    s->render,
		                    0 };
	s1_load_sonic(&view->sent, view->data, s->frame);
	view->piece_count = 0;
	s1_add_pieces(view, &sprite, 0);
	for (int row = 0; row < picture->height; row++) {
		md_draw_sprites(&view->layers[SPRITES], picture->width, row, &view->tiles, view->pieces,
		                view->piece_count, false);
		const uint8_t *from = view->layers[SPRITES].pixels + MD_LINE_MARGIN;
		uint32_t *to = picture->pixels + (size_t)row * (size_t)picture->width;
		for (int i = 0; i < picture->width; i++) {
			uint32_t colour = view->colours[from[i]];
			if (from[i]) /* the mean of each byte */
				to[i] = (to[i] & colour) + ((to[i] ^ colour) >> 1 & 0x7F7F7F7F);
		}
	}
}

const struct game_drawing s1_drawing = {
	.max_width = MAX_WIDTH,
	.max_height = MAX_HEIGHT,
	.view_new = view_new,
	.view_free = view_free,
	.draw = draw,
	.describe = s1_describe,
	.draw_overlays = s1_draw_overlays,
	.draw_ghost = draw_ghost,
};
