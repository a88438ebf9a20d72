/* What the pictures of the acts and of the other screens are made with. */
#ifndef SONIC1_DRAW_VIEW_H
#define SONIC1_DRAW_VIEW_H

#include "md/video/plane.h"
#include "sonic1/draw/draw.h"
#include "sonic1/special/maze.h"
#include "sonic1/stage/background.h"

enum { MAX_PIECES = 512, BLOCK = 16, TILE = 8 };
enum { FOREGROUND, BACKGROUND, SPRITES, LAYERS };

struct game_view {
	const struct game_data *data;
	struct game_picture picture;
	bool follows, exact;
	int shift_x, shift_y; /* from the game's camera to the picture's corner */
	struct game_state sent;
	const struct s1_background *background;
	struct md_tiles tiles;
	struct md_sprite pieces[MAX_PIECES];
	size_t piece_count;
	struct md_plane planes[SPRITES];
	struct md_layer layers[LAYERS];
	uint32_t colours[2 * MD_COLOURS];
};

/* The sprite's frames are listed `frames` bytes from the start of its mapping's table. */
void s1_add_pieces(struct game_view *view, const struct s1_sprite *s, int frames);
/* Starts the pieces afresh with those of the objects. */
void s1_add_sprites(struct game_view *view);
/* One of a special stage's, with its middle at x, y. */
void s1_add_block(struct game_view *view, unsigned block, int x, int y);
void s1_add_maze(struct game_view *view);
/* Between Sonic's places in a special stage and the pixels of the console's screen. */
struct s1_point s1_maze_to_screen(const struct game_state *g, const struct game_data *d,
                                  struct s1_point place);
struct s1_point s1_screen_to_maze(const struct game_state *g, const struct game_data *d,
                                  struct s1_point pixel);

/* The tile, with its flips and colours, that a placed block has at this place in a plane of tiles. */
unsigned s1_cell_of_block(const struct s1_act *act, unsigned cell, int column, int row);
/* One line of a plane of blocks. */
void s1_draw_plane(struct game_view *view, unsigned plane, int left, int y);
void s1_merge_line(struct game_view *view, int y);

int s1_first_wet_line(const struct game_view *view);
/* Fills the three layers, and does not merge them. */
void s1_draw_act_line(struct game_view *view, int y);
void s1_draw_act(struct game_view *view);
void s1_draw_screen(struct game_view *view);

bool s1_describe(struct game_view *view, const struct game_state *state, struct game_layers *layers);

#endif
