/* Egg Rocket's flight. Its three unseen checkpoints launch it and drop its two stages. */
#ifndef ADVANCE_ZONE_EGG_ROCKET_ROCKET_H
#define ADVANCE_ZONE_EGG_ROCKET_ROCKET_H

#include "advance/stage/act.h"

/* The last checkpoint passed. */
enum { ADV_ROCKET_ON_PAD, ADV_ROCKET_LAUNCHED, ADV_ROCKET_ONE_STAGE_GONE, ADV_ROCKET_TWO_STAGES_GONE };

/* flight.c */
bool adv_rocket_checkpoint_reached(const struct adv_task *t, const struct adv_player *p);
void adv_rocket_checkpoint_passed(struct game_state *g);
/* Puts the flight where the last checkpoint left it. */
void adv_rocket_resume(struct game_state *g);

/* sky.c */
enum { ADV_ROCKET_SCREEN_ROWS = 32 }; /* the sky's tilemap is four screens high */
enum { ADV_ROCKET_SPACE, ADV_ROCKET_HIGH_CLOUD, ADV_ROCKET_SUNSET_CLOUD };

/* The scroll of a sky that rushes down, on a map of two screens. */
static inline int adv_rocket_rush(const struct game_state *g)
{
	return (int)(-2 * g->stage.ticks % 512);
}

void adv_rocket_scroll(struct game_state *g, const struct game_data *d);
adv_line_scroll adv_rocket_sky_line, adv_rocket_veil_line;
bool adv_rocket_line_effects(const struct game_state *g, const struct game_data *d,
                             struct gba_effects lines[GBA_HEIGHT]);

#endif
