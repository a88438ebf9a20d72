/* The inside of a view, which the files of this folder fill in turn for the compositor. */
#ifndef ADVANCE_DRAW_VIEW_H
#define ADVANCE_DRAW_VIEW_H

#include "advance/draw/ds.h"
#include "advance/game.h"
#include "advance/state.h"
#include "gba/video/compositor.h"

enum {
	ADV_CONSOLE_PIECES = 128,
	ADV_MAX_PIECES = 512, /* in any other view */
	ADV_PLANE_COLUMNS = ADV_VIEW_WIDTH / 8 + 1,
	ADV_PLANE_ROWS = ADV_VIEW_HEIGHT / 8 + 1,
	ADV_BACKGROUND_TILES = 32, /* along a side */
};

/* Wider than struct adv_area: a view may reach past the last position that the game can hold. */
struct adv_extent {
	int left, top, right, bottom;
};

/* Where a view lies in the act. */
struct adv_framing {
	bool known;
	uint32_t frame;       /* that it is of */
	int focus_x, focus_y; /* the console's screen, or where that would be if it followed the player */
	int left, top;        /* the view, before any shaking */
	struct adv_extent visible; /* what no wall hides */
};

struct game_view {
	const struct game_data *data;
	struct game_picture picture;
	bool follows;
	bool is_console; /* with the console's limits and wrapping */
	struct adv_framing framing;
	struct gba_compositor *compositor;
	bool shows_hud;
	uint32_t *scratch;       /* a second picture, for what is laid over the first */
	struct adv_ds_dot *dots; /* for the boost, one to a pixel; all 0 between pictures */

	int level; /* that the next three are made for, or -1 */
	uint32_t plane_tiles[GBA_TILE_SLOTS], background_tiles[GBA_TILE_SLOTS];
	uint16_t background_map[ADV_BACKGROUND_TILES * ADV_BACKGROUND_TILES];
	uint16_t plane_maps[2][ADV_PLANE_COLUMNS * ADV_PLANE_ROWS];
	struct gba_scroll plane_lines[ADV_VIEW_HEIGHT], background_lines[ADV_VIEW_HEIGHT];

	size_t piece_count;
	struct gba_sprite pieces[ADV_MAX_PIECES], sorted[ADV_MAX_PIECES];
	uint8_t orders[ADV_MAX_PIECES];
};

/* framing.c */
void adv_frame_view(struct game_view *view, const struct game_state *g);

/* planes.c */
void adv_draw_planes(struct game_view *view, const struct game_state *g, struct gba_scene *scene);

/* sprites.c. `look` is placed in the view already. */
void adv_draw_sprites(struct game_view *view, const struct game_state *g, struct gba_scene *scene);
void adv_draw_frame(struct game_view *view, const struct adv_video *video, const struct adv_look *look);
void adv_draw_piece(struct game_view *view, const struct adv_video *video, const struct adv_look *look);

/* pinned.c. The first moves a look from the console's screen to its place in the view. */
void adv_place_look(const struct game_view *view, const struct adv_video *video, struct adv_look *look);
void adv_draw_text(struct game_view *view, const struct adv_video *video, struct adv_look look);
void adv_draw_glyph(struct game_view *view, const struct adv_video *video, struct adv_look *look,
                    enum adv_font_name font, unsigned byte);

/* boost.c. Once `scene` has been composed. */
void adv_draw_boost(struct game_view *view, const struct game_state *g, const struct gba_scene *scene);

/* hud.c */
void adv_draw_hud(struct game_view *view, const struct adv_video *video, unsigned face_palette);

#endif
