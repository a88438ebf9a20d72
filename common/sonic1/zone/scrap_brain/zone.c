/* Scrap Brain's events, its lights, its smoke, and its backgrounds. */
#include "sonic1/zone/scrap_brain/zone.h"

#include "sonic1/engine/art.h"
#include "sonic1/engine/palette.h"
#include "sonic1/stage/background.h"
#include "sonic1/stage/events.h"

enum { RATE_DOWN = 32, CLOUD_ROWS = 4 };

static void place_first(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].y = (int16_t)((uint16_t)camera->view.y / 8);
}

static void place_revised(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].y = (int16_t)((camera->view.y & 0x7FF) / 8 + 1);
}

static int16_t follow_whole(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_FIRST, 64);
	return s1_drift_down(camera, RATE_DOWN);
}

/* In REV01 the first act has clouds and three rows of buildings. */
static const struct s1_strip skyline[] = {
	{ CLOUD_ROWS, S1_REPEATED }, { 10, BAND_THIRD }, { 7, BAND_SECOND }, { 0, BAND_FIRST }
};

static int16_t follow_skyline(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_FIRST, 128);
	s1_drift_across(camera, BAND_SECOND, 96);
	s1_drift_across(camera, BAND_THIRD, 64);
	return s1_drift_down(camera, RATE_DOWN);
}

static struct s1_line_scroll scroll_skyline(const struct game_data *d, const struct s1_parallax *at, int line)
{
	int y = at->background_y + line, quarter = s1_share(at, 2);
	unsigned band = s1_band_at(s1_background(d, at->zone, at->act), y);
	if (band != S1_REPEATED)
		return (struct s1_line_scroll){ at->band_x[band], 0 };
	return (struct s1_line_scroll){
		s1_fan(-quarter, (quarter - s1_share(at, 3)) * 8 / CLOUD_ROWS, y / S1_BLOCK), 0
	};
}

static const struct s1_background backgrounds[] = {
	{ .place = place_first, .follow = follow_whole, .scroll = s1_scroll_whole },
	{ .place = place_revised, .follow = follow_whole, .scroll = s1_scroll_whole },
	{ .place = place_revised, .follow = follow_skyline, .scroll = scroll_skyline, .strips = skyline },
};

static void follow_second_act(struct game_state *g, const struct game_data *d)
{
	enum { ON_THE_WAY, NEARING_TRAP, FLOOR_LAID, AT_TRAP };
	static const struct s1_bottom bottoms[] = { { 0, 0x800 }, { 0x1800, ARENA_Y }, { 0 } };
	uint8_t *event = &g->stage.camera.event;
	if (*event == ON_THE_WAY) {
		s1_follow_bottoms(g, bottoms);
		*event += s1_camera_past(g, 0x1E00);
	} else if (*event == NEARING_TRAP) {
		if (s1_camera_past(g, TRAP_X - 416) &&
		    s1_spawn(g, S1_TRAP_FLOOR, TRAP_X + 48, ARENA_Y + 192)) {
			*event = FLOOR_LAID;
			s1_queue_art(g, d, CUE_TRAP);
		}
	} else if (*event == FLOOR_LAID) {
		if (s1_camera_past(g, TRAP_X - 240)) {
			*event += !!s1_spawn(g, S1_TRAP_EGGMAN, TRAP_X + 272, ARENA_Y + 148);
			g->stage.arena_locked = true;
		}
		s1_close_way_back(g);
	} else if (!s1_camera_past(g, TRAP_X)) {
		s1_close_way_back(g);
	}
}

/* The boss goes on from the fight to his flight. */
static void follow_final_zone(struct game_state *g, const struct game_data *d)
{
	enum { ON_THE_WAY, ART_QUEUED, BOSS_MADE, FIGHT };
	uint8_t *event = &g->stage.camera.event;
	if (*event != FIGHT)
		s1_close_way_back(g);
	if (*event == ON_THE_WAY && s1_camera_past(g, ARENA_X - 776)) {
		*event = ART_QUEUED;
		s1_queue_art(g, d, CUE_FINAL_BOSS);
	} else if (*event == ART_QUEUED && s1_camera_past(g, ARENA_X - 336) &&
	           s1_spawn(g, S1_FINAL_BOSS, 0, 0)) {
		*event = BOSS_MADE;
		g->stage.arena_locked = true;
	} else if (*event == BOSS_MADE && s1_camera_past(g, ARENA_X)) {
		*event = FIGHT;
	}
}

static void events(struct game_state *g, const struct game_data *d)
{
	static const struct s1_bottom first[] = { { 0, 0x720 }, { 0x1880, 0x620 }, { 0x2000, 0x2A0 }, { 0 } };
	if (!g->act)
		s1_follow_bottoms(g, first);
	else if (g->act == 1)
		follow_second_act(g, d);
	else
		follow_final_zone(g, d);
}

/* The list has its length less one. Then for each light it has a duration, the steps, the address of their
 * colours, and that of the colour which they go to. */
static void blink_lights(struct game_state *g, const struct game_data *d, enum s1_asset list)
{
	enum { ENTRY_BYTES = 6 };
	int last = d->at[list] ? s1_word(d, list, 0) : -1;
	for (int i = 0, at = 2; i <= last && i < S1_LIGHTS; i++, at += ENTRY_BYTES) {
		struct s1_cycle *light = &g->stage.lights[i];
		if (!s1_cycle_due(light, (int8_t)s1_byte(d, list, at)))
			continue;
		light->frame = light->frame + 1 < s1_byte(d, list, at + 1) ? light->frame + 1 : 0;
		int colour = s1_word(d, list, at + 2) + light->frame % 16 * 2;
		g->video.colours[s1_byte(d, list, at + 5) / 2 % MD_COLOURS] =
			(uint16_t)s1_word(d, list, colour - (int)d->at[list]);
	}
}

static void cycle_colours(struct game_state *g, const struct game_data *d)
{
	struct s1_cycle *belt = &g->stage.colours;
	blink_lights(g, d, g->act ? TABLE_LATER_LIGHTS : TABLE_FIRST_LIGHTS);
	if (!s1_cycle_due(belt, !g->act))
		return;
	belt->frame = (belt->frame + 2) % 3;
	s1_copy_colours(g->video.colours + 44, d, g->act ? TABLE_LATER_CONVEYOR : TABLE_FIRST_CONVEYOR,
	                belt->frame, 3);
}

/* A chimney rests after each puff. True if its tiles have changed. */
static bool smoke(struct game_state *g, const struct game_data *d, unsigned chimney)
{
	enum { TILES_SMOKE = 0x448, TILES = 12, STEPS = 8 };
	struct s1_cycle *puff = &g->stage.tiles[chimney];
	uint8_t *rest = &g->stage.tiles[2 + chimney].frame;
	unsigned slot = TILES_SMOKE + chimney * TILES;
	if (*rest) {
		--*rest;
		return false;
	}
	if (!s1_cycle_due(puff, 7))
		return false;
	unsigned step = puff->frame++ % STEPS;
	if (step) {
		s1_load_art_frame(g, d, ART_SMOKE, slot, TILES, step - 1);
	} else {
		*rest = chimney ? 120 : 180;
		s1_load_art_frame(g, d, ART_SMOKE, slot, TILES / 2, 0);
		s1_load_art_frame(g, d, ART_SMOKE, slot + TILES / 2, TILES / 2, 0);
	}
	return true;
}

static void animate_tiles(struct game_state *g, const struct game_data *d)
{
	if (!smoke(g, d, 0))
		smoke(g, d, 1);
}

const struct s1_zone s1_scrap_brain = {
	.backgrounds = { &backgrounds[0], &backgrounds[1] },
	.revised_first_act = &backgrounds[2],
	.events = events,
	.cycle_colours = cycle_colours,
	.animate_tiles = animate_tiles,
};
