#include "sonic1/mode/demo.h"

enum { TITLE_DEMO_FRAMES = 1800, CREDIT_DEMO_FRAMES = 540, WET_DEMO_FRAMES = 510, MAZE_DEMO = 6 };

static uint8_t demo_byte(const struct game_state *g, const struct game_data *d, int offset)
{
	enum s1_asset list = TABLE_DEMOS;
	int number = g->mode == MODE_SPECIAL ? MAZE_DEMO : g->zone;
	if (g->demo.kind == DEMO_CREDITS) {
		list = TABLE_CREDIT_DEMOS;
		number = g->demo.credit - 1;
	}
	return s1_byte(d, list, s1_pointer(d, list, number * 4) + g->demo.at + offset);
}

void s1_rewind_demo(struct game_state *g, const struct game_data *d)
{
	g->demo.at = 0;
	g->demo.frames_left = (uint8_t)(demo_byte(g, d, 1) - 1);
	g->countdown = TITLE_DEMO_FRAMES;
	if (g->demo.kind == DEMO_CREDITS)
		g->countdown = g->demo.credit == S1_WET_CREDIT ? WET_DEMO_FRAMES : CREDIT_DEMO_FRAMES;
}

void s1_play_demo(struct game_state *g, const struct game_data *d)
{
	if (!g->demo.kind)
		return;
	if (g->demo.kind == DEMO_TITLE && g->pad.held & MD_START)
		g->mode = MODE_TITLE;
	/* QUIRK(demo-presses): a demo's buttons count as newly pressed in every frame. In REV00, those that
	 * the player holds too do not. */
	uint8_t buttons = demo_byte(g, d, 0);
	g->pad = (struct s1_pad){ buttons, d->revised ? buttons : (uint8_t)(buttons & ~g->pad.held) };
	if (!g->demo.frames_left--) {
		g->demo.frames_left = demo_byte(g, d, 3);
		g->demo.at += 2;
	}
}
