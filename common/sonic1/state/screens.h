/* The state of all that lies around the acts. */
#ifndef SONIC1_STATE_SCREENS_H
#define SONIC1_STATE_SCREENS_H

#include <string.h>

#include "sonic1/state/data.h"

enum { S1_EMERALDS = 6 };

struct s1_emeralds {
	uint8_t count;
	uint8_t colours[S1_EMERALDS]; /* in the order of taking; each is also the number of its special stage
	                               */
	uint8_t next_maze;
};

static inline bool s1_has_emerald(const struct s1_emeralds *emeralds, unsigned colour)
{
	return memchr(emeralds->colours, (int)colour, emeralds->count);
}

/* The title's cheats, and the level select. */
struct s1_menu {
	uint8_t code_step, c_presses;
	bool has_select, has_slow_motion; /* the second also allows debug mode */
	uint8_t item, sound;
	int8_t repeat_timer;
	bool redrawn; /* the text has been written since the title's background last moved */
};

enum s1_demo_kind { DEMO_NONE, DEMO_TITLE, DEMO_CREDITS };
enum { S1_WET_CREDIT = 4 }; /* the page that Labyrinth's demo follows */

struct s1_demo {
	uint8_t kind;
	uint8_t next;   /* of the title's */
	uint8_t credit; /* how many pages of the credits have been shown */
	uint8_t frames_left;
	uint16_t at; /* within its list of buttons */
};

/* A square of the maze that is going through its frames. */
struct s1_maze_effect {
	uint8_t kind, step;
	int8_t timer;
	uint8_t leaves; /* the block that is there afterwards */
	uint16_t square;
};

enum { S1_MAZE_EFFECTS = 32 };

/* The background of birds and fish. */
struct s1_maze_backdrop {
	uint8_t next_step;
	int16_t timer;
	uint8_t motion;               /* of this step */
	uint16_t front, back;         /* the first tile slots of the two planes' tilemaps */
	int16_t front_x, back_y;      /* their scroll */
	bool shows_clouds;            /* else bubbles */
	uint16_t sway_age, cloud_age; /* frames for which each has moved */
};

struct s1_maze {
	uint8_t number;
	uint16_t angle; /* 256 to a step */
	int16_t spin;
	uint32_t age;   /* frames for which it has been shown */
	uint32_t clock; /* those until the emerald or a goal; the game itself has no clock here */
	bool won;
	uint8_t ghosts; /* how far Sonic is from making them solid */
	uint8_t speed_wait, reverse_wait;
	struct s1_maze_backdrop backdrop;
	struct s1_maze_effect effects[S1_MAZE_EFFECTS];
	uint8_t blocks[S1_MAZE_SIDE * S1_MAZE_SIDE];
};

#endif
