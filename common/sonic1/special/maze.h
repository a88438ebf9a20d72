/* A special stage is a grid of blocks. The grid is still; gravity and the picture turn. */
#ifndef SONIC1_SPECIAL_MAZE_H
#define SONIC1_SPECIAL_MAZE_H

#include "sonic1/engine/zone.h"

/* The maze lies in the middle of a grid that is twice as wide, and a square's number counts along that. */
enum { S1_SQUARE = 24, S1_GRID_SIDE = 2 * S1_MAZE_SIDE };

enum s1_block {
	BLOCK_NONE,
	BLOCK_WALL, /* nine in each of four colours */
	BLOCK_BUMPER = 0x25,
	BLOCK_GOAL = 0x27,
	BLOCK_EXTRA_LIFE,
	BLOCK_SPEED_UP,
	BLOCK_SLOW_DOWN,
	BLOCK_REVERSE,
	BLOCK_PEPPERMINT,
	BLOCK_GEM, /* four, each a touch nearer to vanishing */
	BLOCK_LAST_GEM = 0x30,
	BLOCK_REVERSE_LIT,
	BLOCK_BUMPER_HIT, /* two */
	BLOCK_RING = 0x3A,
	BLOCK_EMERALD, /* six */
	BLOCK_GHOST = 0x41,
	BLOCK_RING_SPARKLE,   /* four */
	BLOCK_SPARKLE = 0x46, /* four */
	BLOCK_GHOST_SWITCH = 0x4A,
	BLOCK_GEM_HIT, /* four */
	BLOCK_LAST = 0x4E,
};

enum { MAZE_SONIC_NEW, MAZE_SONIC_ROLLING, MAZE_SONIC_LEAVING };
/* From Sonic's place to the top left corner, in the grid, of the square that he takes up. */
enum { S1_SENSOR_X = 20, S1_SENSOR_Y = 68 };

/* An index of the maze's blocks, or -1 for a square outside it. */
static inline int s1_maze_index(unsigned square)
{
	unsigned column = square % S1_GRID_SIDE - S1_MAZE_SIDE / 2,
		 row = square / S1_GRID_SIDE - S1_MAZE_SIDE / 2;
	return column < S1_MAZE_SIDE && row < S1_MAZE_SIDE ? (int)(row * S1_MAZE_SIDE + column) : -1;
}

static inline unsigned s1_block_at(const struct s1_maze *maze, unsigned square)
{
	int index = s1_maze_index(square);
	return index < 0 ? BLOCK_NONE : maze->blocks[index];
}

static inline unsigned s1_square_at(int x, int y)
{
	return (unsigned)(uint16_t)y / S1_SQUARE * S1_GRID_SIDE + (uint16_t)x / S1_SQUARE;
}

static inline bool s1_block_is_solid(unsigned block)
{
	return block && block != BLOCK_EXTRA_LIFE && (block < BLOCK_RING || block >= BLOCK_GEM_HIT);
}

static inline bool s1_block_is_gem(unsigned block)
{
	return (block >= BLOCK_GEM && block <= BLOCK_LAST_GEM) || block >= BLOCK_GEM_HIT;
}

static inline bool s1_block_is_emerald(unsigned block)
{
	return block - BLOCK_EMERALD < S1_EMERALDS;
}

/* Sonic has met neither the emerald nor a goal. */
static inline bool s1_maze_is_open(const struct game_state *g)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	return s->kind == S1_MAZE_SONIC && s->phase != MAZE_SONIC_LEAVING && !g->maze.won;
}

/* Gravity and the picture turn in 64 steps. */
static inline uint8_t s1_maze_angle(const struct s1_maze *maze)
{
	return maze->angle >> 8 & 0xFC;
}

/* The square that holds Sonic's middle at a place, whose item he takes. */
static inline unsigned s1_middle_square(int x, int y)
{
	return s1_square_at(x + S1_SENSOR_X + S1_SQUARE / 2, y + S1_SENSOR_Y + S1_SQUARE / 2);
}

struct s1_point {
	int x, y;
};

/* The place at which Sonic would fill a square. */
static inline struct s1_point s1_square_middle(unsigned square)
{
	return (struct s1_point){ (int)(square % S1_GRID_SIDE) * S1_SQUARE - S1_SENSOR_X,
		                  (int)(square / S1_GRID_SIDE) * S1_SQUARE - S1_SENSOR_Y };
}

/* One of the four squares that Sonic touches from a place. */
static inline unsigned s1_touched_square(int x, int y, unsigned corner)
{
	return s1_square_at(x + S1_SENSOR_X, y + S1_SENSOR_Y) + corner / 2 * S1_GRID_SIDE + corner % 2;
}

/* The way in the grid along which Right rolls him: that of the axis which is nearest to level. */
static inline uint8_t s1_maze_level(const struct s1_maze *maze)
{
	return (uint8_t) - (((maze->angle >> 8) + CLASSIC_QUARTER_TURN / 2) & -CLASSIC_QUARTER_TURN);
}

void s1_animate_maze(struct game_state *g);
/* What Sonic passes through in `square`, and the solid one that he has met. */
void s1_take_maze_item(struct game_state *g, unsigned square);
void s1_hit_maze_block(struct game_state *g, const struct game_data *d, unsigned square);

/* During a vertical blank: the background's next colours and tilemaps, when they are due. */
s1_rule s1_step_backdrop;
void s1_move_backdrop(struct s1_maze_backdrop *backdrop);
/* The x of the back plane at the left edge of a line of the screen. */
int s1_backdrop_x(const struct s1_maze_backdrop *backdrop, const struct game_data *d, int line);

#endif
