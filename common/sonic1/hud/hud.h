/* What is shown over an act: its counters, and the cards before and after it. */
#ifndef SONIC1_HUD_HUD_H
#define SONIC1_HUD_HUD_H

#include "sonic1/engine/zone.h"

enum { CARD_NEW, CARD_ENTERING, CARD_NAME_LEAVING, CARD_LEAVING };
enum { S1_CARD_PARTS = 4, S1_CARD_ACT = 2 };

void s1_reset_hud(struct game_state *g, const struct game_data *d);
/* During a vertical blank: runs the clock, and loads the digits that have changed. */
void s1_update_hud(struct game_state *g, const struct game_data *d);
/* Those that are left on the continue screen. */
void s1_show_seconds(struct game_state *g, const struct game_data *d, unsigned seconds);
void s1_begin_results(struct game_state *g, const struct game_data *d);

/* Moves a card by `speed` towards `x`, and shows it unless that would wrap round the screen. */
static inline void s1_slide_card(struct game_state *g, struct s1_object *o, int x, int speed)
{
	enum { SPRITE_PLANE_WIDTH = 512 };
	if (o->x != x)
		o->x += o->x < x ? speed : -speed;
	if (o->x >= 0 && o->x < SPRITE_PLANE_WIDTH)
		s1_show(g, o);
}

#endif
