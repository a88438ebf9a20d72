/* Makes an act's objects as the camera nears them, and remembers which are out or used up. */
#ifndef CLASSIC_PHYSICS_SPAWNER_H
#define CLASSIC_PHYSICS_SPAWNER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CLASSIC_MEMO_SPAWNED = 0x80 }; /* a kind has the other bits of its memo for itself */

struct classic_spawn {
	uint16_t x, y;
	uint8_t kind, subtype;
	uint8_t flips; /* as in a body's status */
	bool remembered;
};

/* Sorted by x. */
struct classic_spawn_list {
	struct classic_spawn *entries;
	size_t count;
};

struct classic_spawn_edge {
	uint16_t next; /* the first entry to the right of the edge */
	uint8_t memo;  /* of the first remembered one there */
};

struct classic_spawner {
	struct classic_spawn_edge left, right;
	int16_t column; /* the camera's x, rounded down to 128 pixels */
	uint8_t memos[256];
};

/* False if no slot is free. `memo` is 0 for an object that is not remembered. */
typedef bool classic_spawn_maker(void *context, const struct classic_spawn *spawn, uint8_t memo);

void classic_spawner_start(struct classic_spawner *s, const struct classic_spawn_list *list, int camera_x);
void classic_spawner_follow(struct classic_spawner *s, const struct classic_spawn_list *list, int camera_x,
                            classic_spawn_maker *make, void *context);

#endif
