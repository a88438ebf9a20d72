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
/* From Sonic to the first of the four squares that he can touch. */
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

/* Gravity and the picture turn in 64 steps. */
static inline uint8_t s1_maze_angle(const struct s1_maze *maze)
{
	return maze->angle >> 8 & 0xFC;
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
