/* Egg Rocket's sky. From the top, its tilemap has a screen each of stars, high cloud, sunset cloud and the
 * launch pad. The sky shows one or two of them, and moves up the tilemap whenever its scroll lets it do so
 * unseen. In space the veil shows more stars, and the high cloud as a planet below. Original:
 * StageBgUpdate_Zone6Act1. */
#include "advance/zone/egg_rocket/rocket.h"

enum { SCREEN = 256, PAD_SLOWNESS = 51, NEAR_STARS_X = 116 };
enum { HORIZON = 101, PLANET_DRIFTS = 104, PLANET_BAND = 128, PLANET_BAND_TOP = SCREEN + 8 };
enum { GLOW_TOP = 103, GLOW_LINES = 32, FULL_GLOW = 16, VEIL_LAYER = 1 };

static void show_screens(struct adv_scroll *sky, int first, int count)
{
	sky->first_row = (uint8_t)(first * ADV_ROCKET_SCREEN_ROWS);
	sky->rows = (uint8_t)(count * ADV_ROCKET_SCREEN_ROWS);
}

static bool shows_two_screens(const struct adv_scroll *sky)
{
	return sky->rows > ADV_ROCKET_SCREEN_ROWS;
}

/* The sky stands until the rush, which goes by the act's clock, comes round to it. */
static void scroll_low_sky(struct game_state *g, struct adv_scenery *scenery)
{
	struct adv_scroll *sky = &scenery->sky;
	int rush = adv_rocket_rush(g);
	if (g->stage.checkpoint != ADV_ROCKET_ON_PAD && scenery->rocket.rushing) {
		show_screens(sky, ADV_ROCKET_SUNSET_CLOUD, rush != 0 && shows_two_screens(sky) ? 2 : 1);
		sky->x = 0;
		sky->y = (int16_t)(shows_two_screens(sky) ? rush : rush % SCREEN);
		return;
	}
	show_screens(sky, ADV_ROCKET_SUNSET_CLOUD, 2);
	sky->x = (int16_t)((scenery->x - scenery->loop_x) / PAD_SLOWNESS);
	if (g->stage.checkpoint == ADV_ROCKET_ON_PAD)
		sky->y = SCREEN;
	else
		scenery->rocket.rushing = rush == sky->y;
}

static void show_planet(struct game_state *g, int stars_x, uint32_t stars_y)
{
	struct adv_scenery *scenery = &g->video.scenery;
	struct gba_effects *effects = &g->video.effects;
	scenery->veil.on = scenery->rocket.has_planet = true;
	scenery->veil.x = (int16_t)stars_x;
	scenery->veil.y = (int16_t)(stars_y % SCREEN);
	effects->effect = GBA_EFFECT_BRIGHTEN;
	effects->upper = VEIL_LAYER;
	effects->lower = effects->fade = 0;
}

static void enter_space(struct game_state *g, struct adv_scroll *sky, int rush)
{
	sky->y = (int16_t)(rush ^ SCREEN);
	if (sky->y < GBA_HEIGHT)
		show_planet(g, 0, g->stage.ticks >> (sky->y == 0 ? 1 : 3));
	if (sky->y == 0)
		show_screens(sky, ADV_ROCKET_SPACE, 1);
}

static void scroll_high_sky(struct game_state *g, struct adv_scenery *scenery)
{
	struct adv_scroll *sky = &scenery->sky;
	int rush = adv_rocket_rush(g);
	int first = sky->first_row / ADV_ROCKET_SCREEN_ROWS;
	sky->x = 0;
	if (first == ADV_ROCKET_SUNSET_CLOUD) {
		bool climbs = rush == SCREEN && scenery->rocket.bound_for_space;
		sky->y = (int16_t)(climbs ? rush : rush % SCREEN);
		if (climbs)
			show_screens(sky, ADV_ROCKET_HIGH_CLOUD, 2);
	} else if (first == ADV_ROCKET_HIGH_CLOUD) {
		sky->y = (int16_t)(rush == 0 ? SCREEN : rush);
		if (rush == 0)
			show_screens(sky, ADV_ROCKET_SPACE, 2);
	} else if (shows_two_screens(sky)) {
		enter_space(g, sky, rush);
	} else {
		sky->y = (int16_t)((g->stage.ticks >> 6) % SCREEN);
		show_planet(g, NEAR_STARS_X, g->stage.ticks >> 3);
		scenery->rocket.planet_drifts = !scenery->rocket.rushing;
	}
}

void adv_rocket_scroll(struct game_state *g, const struct game_data *d)
{
	(void)d;
	struct adv_scenery *scenery = &g->video.scenery;
	scenery->rocket.has_planet = scenery->rocket.planet_drifts = scenery->tear.on = false;
	if (scenery->held)
		return;
	if (g->stage.checkpoint < ADV_ROCKET_TWO_STAGES_GONE)
		scroll_low_sky(g, scenery);
	else if (g->stage.checkpoint == ADV_ROCKET_TWO_STAGES_GONE)
		scroll_high_sky(g, scenery);
}

/* A taller view stops at the top of a map of two screens, and at the top of the pad while the sky stands. */
struct gba_scroll adv_rocket_sky_line(int line, int camera_x, const struct adv_scenery *scenery)
{
	(void)camera_x;
	const struct adv_scroll *sky = &scenery->sky;
	bool on_pad = sky->y == SCREEN && !scenery->rocket.rushing && !scenery->rocket.bound_for_space;
	int y = sky->y + line;
	if (shows_two_screens(sky))
		y = max32(y, on_pad ? SCREEN : 0);
	return (struct gba_scroll){ .x = sky->x, .y = (int16_t)y };
}

struct gba_scroll adv_rocket_veil_line(int line, int camera_x, const struct adv_scenery *scenery)
{
	(void)camera_x;
	bool drifts = scenery->rocket.planet_drifts;
	if (drifts && line == HORIZON - 1) /* it has the planet's scroll, but still the map of the stars */
		return (struct gba_scroll){ .y = (int16_t)((GBA_HEIGHT + line) % SCREEN) };
	if (!scenery->rocket.has_planet || line < HORIZON)
		return (struct gba_scroll){ .x = scenery->veil.x, .y = (uint8_t)(scenery->veil.y + line) };
	if (!drifts || line < PLANET_DRIFTS)
		return (struct gba_scroll){ .y = (int16_t)(GBA_HEIGHT + line) };
	int drift = (line - PLANET_DRIFTS + (scenery->ticks >> 5)) % PLANET_BAND;
	return (struct gba_scroll){ .y = (int16_t)(PLANET_BAND_TOP + drift) };
}

/* The planet's rim glows. Original: HBlankCallback_803FA1C. */
bool adv_rocket_line_effects(const struct game_state *g, const struct game_data *d,
                             struct gba_effects lines[GBA_HEIGHT])
{
	(void)d;
	if (!g->video.scenery.rocket.has_planet)
		return false;
	for (int y = GLOW_TOP; y < GBA_HEIGHT; y++)
		lines[y].fade = (uint8_t)(FULL_GLOW - min32(y - GLOW_TOP + 1, GLOW_LINES) / 2);
	return true;
}
