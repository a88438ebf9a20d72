/* The small tables that the game's rules read. */
#ifndef ADVANCE_DATA_RULES_H
#define ADVANCE_DATA_RULES_H

#include "advance/data/level.h"

enum { ADV_TURN = 1024, ADV_POSE_ROWS = 94, ADV_CHARACTERS = 4 };
/* A hand can rev every other frame, which reaches 33 speeds. The follower can rev on every frame. */
enum { ADV_SPIN_DASH_SPEEDS = 65 };

struct adv_rules {
	/* Each plain table of tables.def as it lies in the ROM, whole; NULL if it was not found. A step reads
	 * these through engine/table.h. */
	const uint8_t *table[GAME_MAX_TABLES];

	/* Copies of those that no frame can do without. */
	int16_t sine[ADV_TURN + ADV_TURN / 4];
	struct {
		uint16_t anim, variant;
	} pose[ADV_POSE_ROWS];
	uint16_t first_anim[ADV_CHARACTERS];

	int16_t spin_dash[ADV_SPIN_DASH_SPEEDS]; /* with what lies past the table's end */
};

bool adv_rules_load(struct adv_rules *rules, const struct rom *rom, const struct table_map *tables,
                    struct error *err);

#endif
