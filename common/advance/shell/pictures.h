/* The 256-colour backgrounds of the intro and the endings. The game's code has their places written in. */
#ifndef ADVANCE_SHELL_PICTURES_H
#define ADVANCE_SHELL_PICTURES_H

#include "advance/engine/display.h"

enum adv_scenic {
	ADV_SCENIC_INTRO_SKY,
	ADV_SCENIC_ISLAND,
	ADV_SCENIC_SECOND_ISLAND,
	ADV_SCENIC_FOREGROUND,
	ADV_SCENIC_NAME_BACK, /* for each character, as is the next */
	ADV_SCENIC_NAME_FRONT = ADV_SCENIC_NAME_BACK + CHARACTER_COUNT,
	ADV_SCENIC_SKY = ADV_SCENIC_NAME_FRONT + CHARACTER_COUNT,
	ADV_SCENIC_NIGHT_BACK,
	ADV_SCENIC_NIGHT_FRONT,
	ADV_SCENIC_NIGHT_MIDDLE,
	ADV_SCENIC_COUNT
};

struct adv_scenic_row {
	const char *name;
	enum adv_table_id table;
	struct adv_picture picture;
	uint32_t palette; /* the 256 colours that it is seen in, but for any fewer of its own */
};

extern const struct adv_scenic_row adv_scenic_rows[ADV_SCENIC_COUNT];

static inline void adv_scenic_load(struct game_state *g, const struct game_data *d, unsigned plane,
                                   unsigned scenic)
{
	adv_picture_load(g, d, plane, adv_scenic_rows[scenic].table, adv_scenic_rows[scenic].picture);
}

#endif
