#include "sonic3/level/arrivals.h"

#include "sonic3/level/load.h"

#define AT(zone, act, number, ...) CLASSIC_ARRIVAL(S3_ZONE_##zone, act, number, __VA_ARGS__)
#define POSED(zone, act, number, label, ...)                                                                 \
	{                                                                                                    \
		{ S3_ZONE_##zone, act }, { .kind = (number), __VA_ARGS__ }, (label)                          \
	}

/* Robotnik drills through Marble Garden 2 three times before he is fought. */
#define IN_BOTH(fire_breath, driller, drill_boss, ship)                                                      \
	AT(ANGEL_ISLAND, 1, fire_breath, .x = 0x11F0, .y = 0x339),                                           \
		AT(MARBLE_GARDEN, 1, driller, .x = 0x8E0, .y = 0x630),                                       \
		AT(MARBLE_GARDEN, 1, driller, .x = 0x2FA0, .y = 0x270, .flip_x = true),                      \
		AT(MARBLE_GARDEN, 1, driller, .x = 0x3300, .y = 0x730, .flip_x = true),                      \
		AT(MARBLE_GARDEN, 1, drill_boss, .x = 0x3D20, .y = 0x6E8),                                   \
		POSED(LAUNCH_BASE, 1, ship, "lbz-final-boss1", .x = 0x44A0, .y = 0x6A0)

static const struct classic_arrival alone[] = {
	IN_BOTH(0xAC, 0xAF, 0xB0, 0xB7),
	POSED(LAUNCH_BASE, 1, 0xB7, "lbz-final-boss2", .x = 0x4420, .y = 0x6C0),
};

static const struct classic_arrival knuckles[] = {
	IN_BOTH(0x91, 0xA0, 0xA1, 0xC6),
	/* Knuckles meets these two on his own way. */
	AT(ANGEL_ISLAND, 1, 0x91, .x = 0x11D0, .y = 0x4D0),
	POSED(LAUNCH_BASE, 1, 0xC6, "lbz-final-boss2", .x = 0x43A0, .y = 0x378),

	AT(MUSHROOM_HILL, 0, 0x82, .subtype = 0x1C, .x = 0x3D0, .y = 0x66C), /* on his way to the button */
	AT(MUSHROOM_HILL, 0, 0x92, .x = 0x43A8, .y = 0x760),
	AT(FLYING_BATTERY, 1, 0xAC, .x = 0x3530, .y = 0x610), /* on the girder in the background */
	AT(SANDOPOLIS, 0, 0x97, .x = 0x439D, .y = 0x9C0),
	AT(LAVA_REEF, 1, 0x82, .subtype = 0x24, .x = 0x3A38, .y = 0xEC), /* behind his boulder */
	AT(LAVA_REEF_3, 0, 0xF0, .x = 0xB10, .y = 0x600),
	AT(SKY_SANCTUARY, 0, 0xA1, .x = 0x200, .y = 0x7E4),
	AT(SKY_SANCTUARY, 0, 0xA2, .x = 0x1700, .y = 0x400),
	AT(SKY_SANCTUARY, 0, 0xA3, .x = 0x1AC0, .y = 0x660),
	AT(SKY_SANCTUARY, 1, 0xA3, .x = 0x220, .y = 0x4A0),
	POSED(DEATH_EGG_3, 0, 0xF1, "dez-final-boss: side", .x = 0x3C0, .y = 0x80),
	POSED(DEATH_EGG_3, 0, 0xF1, "dez-final-boss: front", .x = 0x6C0, .y = 0x80),
	POSED(DEATH_EGG_3, 0, 0xF1, "dez-final-boss: escape", .x = 0x900, .y = 0x70),
};

void s3_add_arrivals(struct classic_assets *game, bool runs_knuckles)
{
	game->arrivals = runs_knuckles ? knuckles : alone;
	game->arrival_count = runs_knuckles ? COUNT_OF(knuckles) : COUNT_OF(alone);
}
