/* Each block of a special stage is a sprite, placed by the maze's angle: the original's SS_ShowLayout. */
#include "sonic1/special/maze.h"

#include "sonic1/draw/view.h"

/* The console looks at 16 by 16 squares, and shows those whose middle is within 16 pixels of the screen. */
enum { SQUARES = 16, OVERHANG = 16 };
enum { ROW_BYTES = 6, ROW_TILE = 4, WALL_COLOURS = 4, WALL_KINDS = 9, WALL_CYCLE = 16 };

/* How often a clock has ticked that ticks in the first frame and then after each `frames`. */
static unsigned ticks(const struct s1_maze *maze, unsigned frames)
{
	return (maze->age + frames - 1) / frames;
}

static unsigned frame_of(const struct s1_maze *maze, unsigned block, unsigned still)
{
	if (block < BLOCK_BUMPER)
		return s1_maze_angle(maze) / 4 % 16;
	if (block == BLOCK_RING)
		return ticks(maze, 8) % 4;
	if (block >= BLOCK_GEM && block <= BLOCK_LAST_GEM)
		return ticks(maze, 5) % 4;
	bool flashes = block == BLOCK_GOAL || block == BLOCK_SPEED_UP || block == BLOCK_SLOW_DOWN ||
	               block == BLOCK_PEPPERMINT || s1_block_is_emerald(block);
	return flashes ? ticks(maze, 8) % 2 : still;
}

/* Of each colour of wall, all kinds but the first take turns to flash. */
static uint16_t tile_of(const struct s1_maze *maze, const struct game_data *d, unsigned block)
{
	unsigned colour = (block - BLOCK_WALL) / WALL_KINDS, kind = (block - BLOCK_WALL) % WALL_KINDS;
	if (colour >= WALL_COLOURS || !kind)
		return (uint16_t)s1_word(d, TABLE_MAZE_BLOCKS, (int)(block - 1) * ROW_BYTES + ROW_TILE);
	return (uint16_t)s1_word(d, TABLE_WALL_FLASHES,
	                         2 * (int)(colour * WALL_CYCLE + (0 - ticks(maze, 8)) % 8 + kind - 1));
}

void s1_add_block(struct game_view *view, unsigned block, int x, int y)
{
	const struct s1_maze *maze = &view->sent.maze;
	int row = (int)(block - 1) * ROW_BYTES;
	struct s1_sprite sprite = {
		.x = (int16_t)x,
		.y = (int16_t)y,
		.tile = tile_of(maze, view->data, block),
		.mapping = TABLE_MAZE_BLOCKS,
		.frame = (uint8_t)frame_of(maze, block, s1_byte(view->data, TABLE_MAZE_BLOCKS, row)),
		.render = RENDER_IN_LEVEL,
	};
	s1_add_pieces(view, &sprite, s1_pointer(view->data, TABLE_MAZE_BLOCKS, row));
}

/* Turns a point about the middle of the screen. */
static struct s1_point turn(const struct game_data *d, uint8_t angle, int x, int y)
{
	int sine = classic_sin(&d->trig, angle), cosine = classic_cos(&d->trig, angle);
	x -= MD_WIDTH / 2;
	y -= MD_HEIGHT / 2;
	return (struct s1_point){ ((x * cosine - y * sine) >> 8) + MD_WIDTH / 2,
		                  ((x * sine + y * cosine) >> 8) + MD_HEIGHT / 2 };
}

struct s1_point s1_maze_to_screen(const struct game_state *g, const struct game_data *d,
                                  struct s1_point place)
{
	const struct s1_scroll *camera = &g->stage.camera.view;
	return turn(d, s1_maze_angle(&g->maze), place.x - camera->x, place.y - camera->y);
}

struct s1_point s1_screen_to_maze(const struct game_state *g, const struct game_data *d,
                                  struct s1_point pixel)
{
	const struct s1_scroll *camera = &g->stage.camera.view;
	struct s1_point upright = turn(d, (uint8_t)-s1_maze_angle(&g->maze), pixel.x, pixel.y);
	return (struct s1_point){ upright.x + camera->x, upright.y + camera->y };
}

void s1_add_maze(struct game_view *view)
{
	const struct s1_maze *maze = &view->sent.maze;
	const struct s1_scroll *camera = &view->sent.stage.camera.view;
	int sine = classic_sin(&view->data->trig, s1_maze_angle(maze));
	int cosine = classic_cos(&view->data->trig, s1_maze_angle(maze));
	int spare = view->picture.width - MD_WIDTH, more = spare ? spare / 2 / S1_SQUARE + 2 : 0;
	int reach_x = view->picture.width / 2 + OVERHANG, reach_y = MD_HEIGHT / 2 + OVERHANG;
	int left = -((uint16_t)camera->x % S1_SQUARE) - (SQUARES - 1) * S1_SQUARE / 2;
	int top = -((uint16_t)camera->y % S1_SQUARE) - (SQUARES - 1) * S1_SQUARE / 2;
	for (int row = -more; maze->age && row < SQUARES + more; row++) {
		for (int column = -more; column < SQUARES + more; column++) {
			unsigned block = s1_block_at(maze, s1_square_at(camera->x, camera->y) +
			                                           (unsigned)(row * S1_GRID_SIDE + column));
			int across = left + column * S1_SQUARE, down = top + row * S1_SQUARE;
			int x = (across * cosine - down * sine) >> 8,
			    y = (across * sine + down * cosine) >> 8;
			if (block && block <= BLOCK_LAST && x >= -reach_x && x < reach_x && y >= -reach_y &&
			    y < reach_y)
				s1_add_block(view, block, x + MD_WIDTH / 2, y + MD_HEIGHT / 2);
		}
	}
}
