/* Setting up and filling the backgrounds of a screen outside the acts. */
#ifndef ADVANCE_ENGINE_DISPLAY_H
#define ADVANCE_ENGINE_DISPLAY_H

#include "advance/data/screens.h"
#include "advance/state.h"

enum { ADV_BG0 = 1 << 0, ADV_BG1 = 1 << 1, ADV_BG2 = 1 << 2, ADV_BG3 = 1 << 3 };
enum { ADV_FULL_COLOUR = 32 };

/* Parts of one of the tables of pictures, in bytes. A size of 0 leaves that part as it is. */
struct adv_picture {
	uint32_t tiles, tiles_size, map, map_size, colours, colours_size;
};

/* Where a tilemap goes in a plane's map, in cells. */
struct adv_patch {
	uint8_t column, row, width, height;
	uint8_t flips; /* ADV_FLIP_X and ADV_FLIP_Y */
};

#define ADV_WHOLE_SCREEN ((struct adv_patch){ .width = GBA_WIDTH / 8, .height = GBA_HEIGHT / 8 })

/* Turns on those layers alone, and closes the windows. */
void adv_display_show(struct game_state *g, unsigned layers);
/* The same with the sprites and the first `count` planes, which it sets up. */
void adv_display_open(struct game_state *g, const struct adv_plane *planes, size_t count);

void adv_picture_load(struct game_state *g, const struct game_data *d, unsigned plane,
                      enum adv_table_id table, struct adv_picture picture);
/* Original: DrawBackground, which does these three. */
void adv_backdrop_load_colours(struct game_state *g, const struct game_data *d, unsigned backdrop);
void adv_backdrop_load_tiles(struct game_state *g, const struct game_data *d, unsigned plane,
                             unsigned backdrop);
void adv_backdrop_place(struct game_state *g, const struct game_data *d, unsigned plane, unsigned backdrop,
                        struct adv_patch patch);
void adv_backdrop_load(struct game_state *g, const struct game_data *d, unsigned plane, unsigned backdrop,
                       struct adv_patch patch);
/* Shows the first frame of an animation on a plane, with its tiles from `first_tile` on. */
void adv_plane_show_frame(struct game_state *g, const struct game_data *d, unsigned plane, unsigned anim,
                          unsigned variant, unsigned first_tile);

/* Loads one of the UI's graphics from the plane's second tile on, and its colours into the first row. */
void adv_plane_load_graphic(struct game_state *g, const struct game_data *d, unsigned plane, unsigned graphic,
                            unsigned tiles);
/* A graphic's colours into a row of the backgrounds', at `level` of ADV_FULL_COLOUR. */
void adv_plane_load_colours(struct game_state *g, const struct game_data *d, unsigned graphic, unsigned row,
                            unsigned level);
/* Fills a patch from a whole map in a table, from the byte `at` on. */
void adv_plane_copy_cells(struct game_state *g, const struct game_data *d, unsigned plane,
                          enum adv_table_id table, size_t at, struct adv_patch patch);
/* Fills a patch with tiles that lie side by side in a sheet of that width. */
void adv_plane_count_cells(struct game_state *g, unsigned plane, unsigned first_cell, unsigned sheet_width,
                           struct adv_patch patch);

/* Covers a plane with the first tile of one of the UI's graphics. */
void adv_plane_cover(struct game_state *g, const struct game_data *d, unsigned plane, unsigned graphic);

void adv_display_zero(struct game_state *g, unsigned at, unsigned length);
/* Those of `planes` lose the first rows of their maps when the frame ends. */
void adv_display_clear(struct game_state *g, unsigned planes, unsigned rows);
/* For this frame, lines from `top` up to `bottom` of a plane have this scroll. */
void adv_display_scroll_lines(struct game_state *g, unsigned plane, int top, int bottom, int x, int y);

void adv_display_end_frame(struct adv_display *display);

#endif
