/* The sizes of view that the menu offers for a game. */
#ifndef VIEW_SIZES_H
#define VIEW_SIZES_H

#include "game/game.h"

enum { VIEW_SIZES_MAX = 4 };

struct view_size {
	int width, height;
};

/* From the console's screen to the game's largest view, each wider than the last. Returns how many. */
int view_sizes(const struct game *game, struct view_size sizes[VIEW_SIZES_MAX]);

#endif
