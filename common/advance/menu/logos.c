/* The logos of Sega, which pours in and out, and of Sonic Team, which is woven together from both sides.
 * Original: CreateSegaLogo, CreateSonicTeamLogo. */
#include "advance/menu/logos.h"

#include "advance/shell/shell.h"

enum { PLANE = 2, REST_FRAMES = 120, WEAVE_FRAMES = 140, WEAVE_TOP = 40, WEAVE_LINES = 80, FADE_FRAMES = 32 };
enum phase { POURING_IN, SEGA_RESTS, POURING_OUT, WEAVING, TEAM_RESTS, FADING, SKIPPED };

struct screen {
	uint8_t phase;
	int16_t time;
};

static void load(struct game_state *g, const struct game_data *d, unsigned backdrop)
{
	adv_end_effect(&g->video.effects);
	adv_display_show(g, 0);
	g->shell.display.plane[PLANE] = (struct adv_plane){ .block = 30, .priority = 1, .wide = true };
	adv_display_clear(g, 1 << PLANE, 2 * ADV_MAP_SIDE);
	adv_backdrop_load(g, d, PLANE, backdrop,
	                  (struct adv_patch){ .column = 5, .row = 5, .width = 20, .height = 10 });
}

static void enter(struct game_state *g, const struct game_data *d)
{
	adv_screen_begin(g, ADV_PRIORITY_SCREEN);
	load(g, d, ADV_BACKDROP_SEGA);
}

/* The lines on one side of an edge that moves up all show the picture's line at that edge. */
static void pour(struct game_state *g, int time, bool above)
{
	int edge = GBA_HEIGHT - time;
	for (int y = 0; y < GBA_HEIGHT; y++)
		adv_display_scroll_lines(g, PLANE, y, y + 1, 0, (y < edge) == above ? edge - y : 0);
}

static void weave(struct game_state *g, int time)
{
	adv_display_scroll_lines(g, PLANE, 0, GBA_HEIGHT, 0, 0);
	for (int i = 0; i < WEAVE_LINES; i++) {
		int away = max32(2 * (WEAVE_FRAMES - time) - i, 0);
		adv_display_scroll_lines(g, PLANE, WEAVE_TOP + i, WEAVE_TOP + i + 1, i % 2 ? -away : away, 0);
	}
}

static void fade(struct game_state *g, const struct game_data *d, struct screen *s)
{
	if (adv_pad_pressed(g) & (BUTTON_A | BUTTON_START))
		s->phase = SKIPPED;
	else if (s->time > FADE_FRAMES)
		adv_screen_abandon(g, d, ADV_MODE_INTRO, 0);
	else
		g->video.effects.fade = (uint8_t)(s->time / 2);
}

static void step(struct game_state *g, const struct game_data *d)
{
	static const int16_t lengths[] = { GBA_HEIGHT, REST_FRAMES, GBA_HEIGHT, WEAVE_FRAMES,
		                           REST_FRAMES + 2 };
	struct screen *s = ADV_SCREEN(struct screen, g);
	g->shell.display.layers = 1 << PLANE;
	s->time++;
	if (s->phase == SKIPPED) {
		adv_screen_leave(g, d, ADV_MODE_TITLE, true);
		return;
	}
	if (s->phase == FADING) {
		fade(g, d, s);
		return;
	}
	bool ends = s->time == lengths[s->phase];
	if (s->phase == POURING_OUT && ends)
		load(g, d, ADV_BACKDROP_SONIC_TEAM);
	else if (s->phase == POURING_IN || s->phase == POURING_OUT)
		pour(g, s->time, s->phase == POURING_IN);
	else if (s->phase == WEAVING && ends)
		adv_sound(g, d, ADV_SONG_LOGO_RING);
	else if (s->phase == WEAVING)
		weave(g, s->time);
	else if (s->phase == TEAM_RESTS && ends)
		adv_fade_plainly(g, GBA_EFFECT_DARKEN, GBA_LAYER_ALL, 0, 0);
	if (ends)
		*s = (struct screen){ .phase = s->phase + 1 };
}

bool adv_logo_bars_reset(struct game_state *g)
{
	return g->mode == ADV_MODE_LOGOS && g->frame > 1 && ADV_SCREEN(struct screen, g)->phase < WEAVING;
}

const struct adv_mode adv_logos_mode = { .enter = enter, .step = step };
