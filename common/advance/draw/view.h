/* The inside of a view, which the files of this folder fill in turn for the compositor. */
#ifndef ADVANCE_DRAW_VIEW_H
#define ADVANCE_DRAW_VIEW_H

#include "advance/draw/ds.h"
#include "advance/game.h"
#include "advance/stage/act.h"
#include "game/layers.h"
#include "gba/video/compositor.h"

enum {
	ADV_CONSOLE_PIECES = 128,
	ADV_MAX_PIECES = 512, /* in any other view */
	ADV_PLANE_COLUMNS = ADV_VIEW_WIDTH / 8 + 1,
	ADV_PLANE_ROWS = ADV_VIEW_HEIGHT / 8 + 1,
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

/* The sky or the veil, made ready for the compositor. */
struct adv_sheet {
	const struct adv_tilemap *tilemap; /* that the tiles and the map are made from, */
	struct adv_scroll shape;           /* with this size and first row */
	uint32_t tiles[GBA_TILE_SLOTS];
	uint16_t map[GBA_MAX_MAP_SIDE * GBA_MAX_MAP_SIDE];
	struct gba_scroll lines[ADV_VIEW_HEIGHT];
};

struct game_view {
	const struct game_data *data;
	struct game_picture picture;
	bool follows;
	bool is_console; /* with the console's limits and wrapping */
	struct adv_framing framing;
	struct gba_compositor *compositor;
	struct gba_scene scene;             /* of the last picture */
	bool marks_layers;                  /* a sprite's palette is to be its enum game_layer */
	struct adv_display_canvas *display; /* outside the acts */
	bool in_act, shows_hud;
	uint32_t *scratch;       /* a second picture, for what is laid over the first */
	struct adv_ds_dot *dots; /* for the boost, one to a pixel; all 0 between pictures */

	int level; /* that the planes' tiles are of, or -1 */
	uint32_t plane_tiles[GBA_TILE_SLOTS];
	uint16_t plane_maps[2][ADV_PLANE_COLUMNS * (ADV_PLANE_ROWS + 1)];
	struct gba_scroll plane_lines[ADV_VIEW_HEIGHT], torn_lines[ADV_VIEW_HEIGHT];
	struct adv_sheet sky, veil;
	unsigned painted; /* the turned picture that `turned_pixels` holds */
	uint8_t turned_pixels[ADV_TURNED_SIDE * ADV_TURNED_SIDE];
	struct gba_affine turned;
	uint16_t wet_bg_colours[GBA_COLOURS], wet_sprite_colours[GBA_COLOURS];
	struct gba_effects line_effects[ADV_VIEW_HEIGHT];

	size_t piece_count;
	struct gba_sprite pieces[ADV_MAX_PIECES], sorted[ADV_MAX_PIECES];
	uint8_t orders[ADV_MAX_PIECES];
};

/* framing.c */
void adv_frame_view(struct game_view *view, const struct game_state *g);

/* planes.c */
void adv_draw_planes(struct game_view *view, const struct game_state *g, struct gba_scene *scene);

/* backgrounds.c */
void adv_draw_backgrounds(struct game_view *view, const struct game_state *g, struct gba_scene *scene);
/* Points the slots at a tilemap's tiles, and those that it animates at a frame. */
void adv_point_tiles(uint32_t *slots, const struct rom *rom, const struct adv_tilemap *tilemap);
void adv_point_tile_frame(uint32_t *slots, const struct rom *rom, const struct adv_tilemap *tilemap,
                          unsigned frame);

/* water.c */
uint16_t adv_under_water(uint16_t colour);
/* Once the backgrounds are laid out. */
void adv_draw_water(struct game_view *view, const struct game_state *g, struct gba_scene *scene);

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

/* layers.c */
enum game_layer adv_layer_of(const struct adv_look *look);
bool adv_describe(struct game_view *view, const struct game_state *g, struct game_layers *layers);

/* hud.c */
void adv_draw_hud(struct game_view *view, const struct adv_video *video, unsigned face_palette);

#endif
