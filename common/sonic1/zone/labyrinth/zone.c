/* Labyrinth's events, its colours, and its background, which REV01 ripples under water. */
#include "sonic1/zone/labyrinth/zone.h"

#include "sonic1/engine/palette.h"
#include "sonic1/stage/background.h"
#include "sonic1/stage/events.h"

static void place(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].y = (int16_t)((uint16_t)camera->view.y / 2);
}

static int16_t follow(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_FIRST, 128);
	return s1_drift_down(camera, 128);
}

static struct s1_line_scroll scroll_revised(const struct game_data *d, const struct s1_parallax *at, int line)
{
	struct s1_line_scroll scroll = { at->band_x[BAND_FIRST], 0 };
	int phase = at->age / 2 + line;
	if (at->y + line >= at->water_y) {
		scroll.background -= s1_signed_byte(d, TABLE_WOBBLE, (uint8_t)(phase + at->background_y));
		scroll.ripple = -s1_signed_byte(d, TABLE_RIPPLES, (uint8_t)(phase + at->y));
	}
	return scroll;
}

static const struct s1_background backgrounds[2] = {
	{ .place = place, .follow = follow, .scroll = s1_scroll_whole },
	{ .place = place, .follow = follow, .scroll = scroll_revised },
};

static bool prepare(struct game_data *d)
{
	enum { SLIDE_END = 2 * TERRAIN_COLUMNS + 6 };
	static const uint8_t chunks[S1_OTHER_LAYOUTS] = { [LAYOUT_SLIDE_SHUT - 1] = 0x4B,
		                                          [LAYOUT_SLIDE_OPEN - 1] = 7 };
	for (struct s1_act *act = d->acts; act < d->acts + S1_ACT_COUNT; act++) {
		for (unsigned i = 0;
		     act->zone == S1_ZONE_LABYRINTH && act->act == S1_BOSS_ACT && i < S1_OTHER_LAYOUTS; i++) {
			act->other_terrain[i] = malloc(sizeof act->terrain);
			if (!act->other_terrain[i])
				return false;
			*act->other_terrain[i] = act->terrain;
			act->other_terrain[i]->layout[SLIDE_END] = chunks[i];
		}
	}
	return true;
}

static void before_objects(struct game_state *g, const struct game_data *d)
{
	struct s1_water *water = &g->water;
	/* QUIRK(drowned-rider): in REV00 the currents and the water go on while he drowns. */
	if (s1_sonic(g)->phase < SONIC_DYING && !(d->revised && g->stage.camera.frozen)) {
		s1_run_currents(g, d);
		s1_run_slides(g, d);
		s1_move_water(g);
	}
	water->surface = (int16_t)(water->level + s1_swing(g, SWING_32) / 2);
	int line = (int16_t)(water->surface - g->stage.camera.view.y);
	water->covers_screen = line < 0;
	water->last_dry_line = (uint8_t)(line >= 0 && line < MD_HEIGHT ? line : MD_HEIGHT - 1);
}

static void events(struct game_state *g, const struct game_data *d)
{
	enum { SLIDE_SWITCH = 15, EXIT_X = 0xD00, EXIT_Y = 24 };
	if (g->act == S1_SCRAP_BRAIN_3 && s1_camera_past(g, EXIT_X) && (uint16_t)s1_sonic(g)->y < EXIT_Y) {
		s1_leave_for(g, S1_ZONE_SCRAP_BRAIN, S1_BOSS_ACT);
		g->stage.hold = HOLD_NO_MOVES;
	} else if (g->act == S1_BOSS_ACT) {
		if (g->stage.switches[SLIDE_SWITCH] && g->stage.layout != LAYOUT_SLIDE_OPEN) {
			g->stage.layout = LAYOUT_SLIDE_OPEN;
			s1_play_effect(g, SOUND_RUMBLE);
		}
		if (!g->stage.camera.event && s1_camera_past(g, ARENA_X - MD_WIDTH) &&
		    !s1_camera_below(g, ARENA_Y + 0x540))
			s1_start_boss(g, d, S1_LABYRINTH_BOSS, ARENA_X + 48, ARENA_Y + 0x500);
	}
}

static void cycle_colours(struct game_state *g, const struct game_data *d)
{
	enum { WATERFALL = 43, BELT = 59 };
	struct s1_cycle *belt = &g->stage.lights[0];
	if (s1_cycle_due(&g->stage.colours, 2)) {
		enum s1_asset table = g->act == S1_SCRAP_BRAIN_3 ? TABLE_PURPLE_FALLS : TABLE_FALLS;
		unsigned from = g->stage.colours.frame++ % 4 * 4;
		s1_copy_colours(g->video.colours + WATERFALL, d, table, from, 4);
		s1_copy_colours(g->video.water_colours + WATERFALL, d, table, from, 4);
	}
	if (g->act_frames % 8 % 3 == 0) {
		belt->frame = (belt->frame + (g->stage.belts_reversed ? 2 : 1)) % 3;
		s1_copy_colours(g->video.colours + BELT, d, TABLE_BELT_COLOURS, belt->frame * 3U, 3);
		s1_copy_colours(g->video.water_colours + BELT, d, TABLE_WET_BELT_COLOURS, belt->frame * 3U,
		                3);
	}
}

const struct s1_zone s1_labyrinth = {
	.backgrounds = { &backgrounds[0], &backgrounds[1] },
	.prepare = prepare,
	.before_objects = before_objects,
	.events = events,
	.cycle_colours = cycle_colours,
};
