/* The ending is a short act of Green Hill with more flowers. */
#include "sonic1/zone/green_hill/zone.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/palette.h"

enum { FLOWER_TILES = 16, SMALL_FLOWER_TILES = 12 };
enum { TILES_SECOND_BIG_FLOWER = 0x390, TILES_THIRD_FLOWER = 0x380, TILES_FOURTH_FLOWER = 0x340 };
enum { SECOND_BIG_FRAMES = 0, THIRD_FRAMES = 2, FOURTH_FRAMES = 5 }; /* within the ending's own art */

/* The emeralds put two chunks of flowers where Sonic stands. */
static bool prepare(struct game_data *d)
{
	static const uint8_t flowers[] = { 0x2E, 0x2F };
	for (struct s1_act *act = d->acts + S1_PLAYED_ACTS; act < d->acts + S1_ACT_COUNT; act++) {
		act->other_terrain[0] = malloc(sizeof act->terrain);
		if (!act->other_terrain[0])
			return false;
		*act->other_terrain[0] = act->terrain;
		memcpy(act->other_terrain[0]->layout + TERRAIN_COLUMNS, flowers, sizeof flowers);
	}
	return true;
}

/* Through three frames and back. */
static unsigned sway(struct s1_cycle *cycle)
{
	unsigned step = cycle->frame++ % 4;
	return step % 2 ? 1 : step;
}

/* Only one of them changes in a frame, and those after it lose that frame. */
static void animate_tiles(struct game_state *g, const struct game_data *d)
{
	struct s1_cycle *big = g->stage.tiles, *small = big + 1, *third = big + 2, *fourth = big + 3;
	if (s1_cycle_due(big, 7)) {
		unsigned frame = big->frame++ % 2;
		s1_load_art_frame(g, d, ART_BIG_FLOWER, TILES_BIG_FLOWER, FLOWER_TILES, frame);
		s1_load_art_frame(g, d, ART_ENDING_FLOWERS, TILES_SECOND_BIG_FLOWER, FLOWER_TILES,
		                  SECOND_BIG_FRAMES + frame);
	} else if (s1_cycle_due(small, 7)) {
		unsigned step = small->frame++ % 8; /* it rests at each end */
		s1_load_art_frame(g, d, ART_SMALL_FLOWER, TILES_SMALL_FLOWER, SMALL_FLOWER_TILES,
		                  step % 4 == 3 ? 1 : step / 4 * 2);
	} else if (s1_cycle_due(third, 14)) {
		s1_load_art_frame(g, d, ART_ENDING_FLOWERS, TILES_THIRD_FLOWER, FLOWER_TILES,
		                  THIRD_FRAMES + sway(third));
	} else if (s1_cycle_due(fourth, 11)) {
		s1_load_art_frame(g, d, ART_ENDING_FLOWERS, TILES_FOURTH_FLOWER, FLOWER_TILES,
		                  FOURTH_FRAMES + sway(fourth));
	}
}

const struct s1_zone s1_ending = {
	.backgrounds = { &s1_ending_backgrounds[0], &s1_ending_backgrounds[1] },
	.prepare = prepare,
	.cycle_colours = s1_cycle_green_hill,
	.animate_tiles = animate_tiles,
};
