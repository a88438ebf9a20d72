/* Watches: fields of the dump, and the position and phase of objects, chosen by name. See onsoku-sim(1). */
#ifndef IO_WATCH_H
#define IO_WATCH_H

#include "game/game.h"
#include "io/dump.h"

enum { WATCH_MAX_COUNT = 16, WATCH_NAME_SIZE = 64, WATCH_MAX_CELLS = 3 * WATCH_MAX_COUNT };

/* It starts as zeros. */
struct watches {
	size_t count;
	struct watch {
		char name[WATCH_NAME_SIZE]; /* as typed, in lower case and with hyphens for blanks */
		int field;                  /* its place in the layout, or -1 for a kind of object */
		size_t kind_len;            /* of `name` without its rank */
		unsigned rank;              /* 1 is the nearest to the player */
		bool seen;                  /* some call of watches_read has found it */
	} watch[WATCH_MAX_COUNT];
};

/* A field gives one cell. An object gives three, such as spring.x, spring.y and spring.phase. */
struct watch_cell {
	char label[WATCH_NAME_SIZE + sizeof ".phase"];
	char text[DUMP_CELL_SIZE + 1]; /* "-" while there is no such object */
};

/* Adds a list such as "vx,rings,spring,ring:2". Any name that is not a field is taken for a kind. */
bool watches_parse(struct watches *watches, const struct game *game, const char *list, struct error *err);

/* Returns how many cells there are, which is the same for every state. */
size_t watches_read(struct watches *watches, const struct game *game, const struct game_state *state,
                    struct watch_cell cells[WATCH_MAX_CELLS]);

#endif
