/* Every picture but an act's. A wider view has it in the middle, and only a background that scrolls goes on
 * to the sides. */
#include "sonic1/draw/view.h"
#include "sonic1/engine/art.h"
#include "sonic1/mode/title.h"
#include "sonic1/special/maze.h"

enum { MAP_COLUMNS = 64, SHORT_MAP_HEIGHT = 256, TALL_MAP_HEIGHT = 512, CELLS_IN_TILE = S1_TILE_BYTES / 2 };

static int margin(const struct game_view *view)
{
	return (view->picture.width - MD_WIDTH) / 2;
}

static uint8_t *line_of(struct game_view *view, unsigned layer)
{
	return view->layers[layer].pixels + MD_LINE_MARGIN;
}

static void clear_sides(struct game_view *view, unsigned layer)
{
	int left = margin(view);
	memset(line_of(view, layer), 0, (size_t)left);
	memset(line_of(view, layer) + left + MD_WIDTH, 0, (size_t)(view->picture.width - MD_WIDTH - left));
}

struct tilemap {
	const struct md_tiles *tiles;
	unsigned slot;
};

static unsigned cell_of_tilemap(const void *context, int column, int row)
{
	const struct tilemap *map = context;
	size_t cell = (size_t)row * MAP_COLUMNS + (column & (MAP_COLUMNS - 1));
	const uint8_t *tile =
		map->tiles->bank[map->tiles->slots[(map->slot + cell / CELLS_IN_TILE) % S1_TILE_SLOTS]];
	return be16(tile + cell % CELLS_IN_TILE * 2);
}

/* A line of the tilemap that starts at a tile slot. `left` is its x at the console's left edge. */
static void draw_tilemap(struct game_view *view, unsigned layer, unsigned slot, int left, int y)
{
	struct md_plane_source source = { &view->tiles, cell_of_tilemap,
		                          &(struct tilemap){ &view->tiles, slot } };
	md_plane_line(&view->layers[layer], view->picture.width, &view->planes[layer], &source,
	              left - margin(view), y);
}

static unsigned select_cell(const struct game_view *view, int item, int column)
{
	enum { LETTERS = 24, DIGITS_COLUMN = 16, SPACE = 0x80, FIRST_LETTER = 17 };
	const struct s1_menu *menu = &view->sent.menu;
	unsigned letter = s1_byte(view->data, TABLE_SELECT_TEXT, item * LETTERS + column);
	if (item == S1_SOUND_ITEM && column / 2 == DIGITS_COLUMN / 2) {
		letter = (S1_FIRST_TEST_SOUND + menu->sound) >> (column % 2 ? 0 : 4) & 0xF;
		letter += letter < 10 ? 0 : FIRST_LETTER - 10;
	}
	return letter & SPACE ? 0
	                      : TILES_SELECT_FONT + letter +
	                                (IN_FRONT | (item == menu->item ? PALETTE_2 : PALETTE_3));
}

/* QUIRK(select-column): blocks that the title's last move called for are drawn over the text. */
static void draw_select_text(struct game_view *view, int y)
{
	enum { LEFT = 8, TOP = 4, LETTERS = 24 };
	int item = y / TILE - TOP;
	for (int column = 0; item >= 0 && item < S1_SELECT_ITEMS && column < LETTERS; column++) {
		int x = (LEFT + column) * TILE;
		if (view->sent.menu.redrawn ||
		    view->sent.video.planes[BACKGROUND][y / BLOCK][x / BLOCK] == S1_CLEARED_CELL)
			md_draw_cell_row(line_of(view, BACKGROUND) + margin(view) + x, &view->tiles,
			                 select_cell(view, item, column), y % TILE);
	}
}

static void draw_planes(struct game_view *view, int y)
{
	const struct s1_parallax *at = &view->sent.video.parallax;
	const struct s1_maze_backdrop *backdrop = &view->sent.maze.backdrop;
	int front_y = y;
	switch (view->sent.video.picture) {
	case PICTURE_MAZE:
		draw_tilemap(view, FOREGROUND, backdrop->front, backdrop->front_x, y);
		draw_tilemap(view, BACKGROUND, backdrop->back, s1_backdrop_x(backdrop, view->data, y),
		             (y + backdrop->back_y) & (TALL_MAP_HEIGHT - 1));
		return;
	case PICTURE_TITLE:
		s1_draw_plane(view, BACKGROUND,
		              view->background->scroll(view->data, at, y).background - margin(view),
		              y + at->background_y);
		front_y = (y + at->y) & (SHORT_MAP_HEIGHT - 1);
		break;
	case PICTURE_SELECT:
		s1_draw_plane(view, BACKGROUND, -margin(view), y);
		draw_select_text(view, y);
		clear_sides(view, BACKGROUND);
		break;
	default:
		draw_tilemap(view, BACKGROUND, TILES_BACK_PLANE, 0, y);
		clear_sides(view, BACKGROUND);
		break;
	}
	draw_tilemap(view, FOREGROUND, TILES_FRONT_PLANE, 0, front_y);
	clear_sides(view, FOREGROUND);
}

void s1_draw_screen(struct game_view *view)
{
	const struct s1_video *video = &view->sent.video;
	int width = view->picture.width;
	bool is_maze = video->picture == PICTURE_MAZE, limited = !is_maze || width == MD_WIDTH;
	view->picture.left = view->shift_x = -margin(view);
	view->picture.top = view->shift_y = 0;
	view->exact = true;
	s1_add_sprites(view);
	view->exact = width == MD_WIDTH || video->picture == PICTURE_SELECT;
	if (is_maze)
		s1_add_maze(view);
	for (int y = 0; y < view->picture.height; y++) {
		draw_planes(view, y);
		md_draw_sprites(&view->layers[SPRITES], width, y, &view->tiles, view->pieces,
		                view->piece_count, limited);
		if (!is_maze)
			clear_sides(view, SPRITES);
		s1_merge_line(view, y);
	}
}
