/* The small tables that the game's rules read, copied out of the ROM. */
#ifndef ADVANCE_DATA_RULES_H
#define ADVANCE_DATA_RULES_H

#include "advance/data/level.h"

enum { ADV_TURN = 1024, ADV_POSE_ROWS = 94, ADV_CHARACTERS = 4 };
/* A hand can rev every other frame, which reaches 33 speeds. The follower can rev on every frame. */
enum { ADV_SPIN_DASH_SPEEDS_BY_HAND = 33, ADV_SPIN_DASH_SPEEDS = 65 };
enum { ADV_ANIMAL_ROWS = 18, ADV_CAPSULE_ANIMALS = 15, ADV_BOLT_ROWS = 8, ADV_BOSS_SONGS = 7 };

/* Past `x`, the player and the camera are moved by `distance`. A negative `x` is no loop. */
struct adv_loop {
	int16_t x, distance;
};

struct adv_rules {
	int16_t sine[ADV_TURN + ADV_TURN / 4];
	int16_t spin_dash[ADV_SPIN_DASH_SPEEDS];
	struct {
		uint16_t anim, variant;
	} pose[ADV_POSE_ROWS];
	uint16_t first_anim[ADV_CHARACTERS];
	/* By level. */
	struct adv_loop loop[ADV_LEVEL_COUNT];
	uint16_t song[ADV_LEVEL_COUNT + ADV_BOSS_SONGS]; /* the bosses' follow the levels' */
	uint16_t platform_anim[ADV_LEVEL_COUNT], crumble_anim[ADV_LEVEL_COUNT], bounce_anim[ADV_LEVEL_COUNT];
	/* As they lie in the ROM; onsoku-map(5) has their layouts. */
	struct slice animals, capsule_animals, bolts;
};

bool adv_rules_load(struct adv_rules *rules, const struct rom *rom, const struct table_map *tables,
                    struct error *err);

#endif
