/* The zone's name, "zone", the act and the oval behind them: the original's TitleCard. */
#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"

enum { ACT_FRAME = 7, SPEED_IN = 16, SPEED_OUT = 32, HOLD_FRAMES = 60, ROW_BYTES = 4 };

static void lay_out(struct game_state *g, const struct game_data *d, struct s1_object *first)
{
	enum { FINAL_PATHS = 6, FINAL_FRAME = 11 };
	bool is_final = s1_in_act(g, S1_ZONE_SCRAP_BRAIN, S1_BOSS_ACT);
	int paths = (is_final ? FINAL_PATHS : s1_named_zone(g)) * S1_CARD_PARTS * ROW_BYTES;
	for (int i = 0; i < S1_CARD_PARTS; i++) {
		struct s1_object *o = &first[i];
		o->kind = S1_TITLE_CARD;
		o->phase = CARD_ENTERING;
		o->x = o->card.start_x = s1_word(d, TABLE_CARD_PATHS, paths + i * ROW_BYTES);
		o->card.rest_x = s1_word(d, TABLE_CARD_PATHS, paths + i * ROW_BYTES + 2);
		o->y = s1_word(d, TABLE_CARD_PARTS, i * ROW_BYTES);
		o->frame = s1_byte(d, TABLE_CARD_PARTS, i * ROW_BYTES + 3);
		if (!o->frame)
			o->frame = is_final ? FINAL_FRAME : s1_named_zone(g);
		if (o->frame == ACT_FRAME)
			o->frame += g->act == S1_SCRAP_BRAIN_3 ? S1_BOSS_ACT : g->act;
		o->timer = HOLD_FRAMES;
		s1_set_look(o, &(struct s1_look){ SPRITES_TITLE_CARD, TILES_CARDS | IN_FRONT, 120, 0 }, 0);
	}
}

void s1_run_title_card(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (s1_slot(g, o) >= SLOT_FIRST_FREE) {
		s1_run_unbuilt(g, d, o);
		return;
	}
	if (o->phase == CARD_NEW)
		lay_out(g, d, o);
	if (o->phase == CARD_ENTERING) {
		s1_slide_card(g, o, o->card.rest_x, SPEED_IN);
	} else if (o->timer) {
		o->timer--;
		s1_show(g, o);
	} else if (s1_seen(o) && o->x != o->card.start_x) {
		s1_slide_card(g, o, o->card.start_x, SPEED_OUT);
	} else {
		if (o->phase == CARD_NAME_LEAVING) { /* these share the card's tiles */
			s1_queue_art(g, d, CUE_EXPLOSION);
			s1_queue_art(g, d, CUE_ANIMALS + s1_act(g, d)->zone);
		}
		s1_delete(o);
	}
}
