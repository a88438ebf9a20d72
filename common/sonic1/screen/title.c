/* Sonic rises out of the emblem and wags his finger: the original's TitleSonic and PSBTM. */
#include "sonic1/engine/art.h"
#include "sonic1/screen/screen.h"

enum { NEW, HIDING, RISING, WAGGING };
enum { SLOT_RISING_SONIC = 1, SLOT_PROMPT, SLOT_TRADEMARK, SLOT_MASK };
enum { FRAME_MASK = 2, FRAME_TRADEMARK };

static const struct s1_look sonic_look = { SPRITES_TITLE_SONIC, TILES_TITLE_SONIC | PALETTE_1, 0, 1 };
static const struct s1_look mask_look = { SPRITES_TITLE_MARKS, TILES_EMBLEM, 0, 0 };
static const struct s1_look trademark_look = { SPRITES_TITLE_MARKS, TILES_TRADEMARK | PALETTE_1, 0, 0 };

void s1_place_title_objects(struct game_state *g)
{
	s1_put(g, SLOT_RISING_SONIC, S1_TITLE_SONIC);
	/* QUIRK(no-press-start): "press start button" takes over a slot that is only half cleared, so it is
	 * never given its sprites. */
	s1_put(g, SLOT_PROMPT, S1_TITLE_MARK)->mapping = ASSET_NONE;
	s1_put(g, SLOT_TRADEMARK, S1_TITLE_MARK)->frame = FRAME_TRADEMARK;
	s1_put(g, SLOT_MASK, S1_TITLE_MARK)->frame = FRAME_MASK;
}

void s1_run_title_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { X = 240, LOW_Y = 222, HIGH_Y = 150, RISE_SPEED = 8, HIDDEN_FRAMES = 30 };
	if (o->phase == NEW) {
		s1_appear(o, &sonic_look, X, LOW_Y);
		o->timer = HIDDEN_FRAMES;
		s1_animate(d, o, SCRIPTS_TITLE_SONIC);
	}
	if (o->phase == HIDING) {
		if (--o->timer)
			return;
		o->phase = RISING;
	} else if (o->phase == WAGGING) {
		s1_animate(d, o, SCRIPTS_TITLE_SONIC);
	} else if ((o->y -= RISE_SPEED) == HIGH_Y) {
		o->phase = WAGGING;
	}
	s1_show(g, o);
}

/* The mask lies off the screen. It uses up the sprites of the lines on which Sonic is behind the emblem. */
void s1_run_title_mark(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { MASK_X = 208, MASK_Y = 304, TRADEMARK_X = 368, TRADEMARK_Y = 248 };
	(void)d;
	if (o->frame == FRAME_MASK)
		s1_appear(o, &mask_look, MASK_X, MASK_Y);
	else if (o->frame == FRAME_TRADEMARK)
		s1_appear(o, &trademark_look, TRADEMARK_X, TRADEMARK_Y);
	s1_show(g, o);
}
