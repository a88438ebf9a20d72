/* How high the water stands, by where the camera and Sonic are: the original's LZDynamicWater. */
#include "sonic1/stage/events.h"
#include "sonic1/zone/labyrinth/zone.h"

static bool sonic_is_above(struct game_state *g, int y)
{
	return (uint16_t)s1_sonic(g)->y < y;
}

static int16_t first_act_low_way(struct game_state *g)
{
	enum { FLOOD_DOOR = 5, FLOOD = 0x3A8 };
	if (!s1_camera_past(g, 0x1080))
		return s1_camera_past(g, 0xC00) ? 0x318 : 0x108;
	g->stage.switches[FLOOD_DOOR] = 0x80;
	if (!s1_camera_past(g, 0x1380))
		return 0x5C8;
	g->water.event += g->water.level == FLOOD;
	return FLOOD;
}

static void first_act(struct game_state *g, struct s1_water *water)
{
	if (water->event == 1 && sonic_is_above(g, 0x2E0)) {
		water->event += s1_camera_past(g, 0x1300);
		water->goal = water->event == 1 ? 0x3A8 : 0x108;
	} else if (water->event) {
		return;
	} else if (!s1_camera_past(g, 0x600)) {
		water->goal = 0xB8;
	} else if (sonic_is_above(g, 0x200)) {
		water->goal = s1_camera_past(g, 0xC80) && !s1_camera_past(g, 0x1500) ? 0xE8 : 0x108;
	} else {
		water->goal = first_act_low_way(g);
	}
}

static void set_at_once(struct s1_water *water, int16_t level)
{
	water->level = water->goal = level;
}

static void third_act_halls(struct game_state *g, struct s1_water *water)
{
	enum { DEEP = 0x508 };
	if (s1_camera_past(g, 0x1400) &&
	    (water->goal == DEEP || !sonic_is_above(g, 0x600) || sonic_is_above(g, 0x280))) {
		set_at_once(water, DEEP);
		water->event += s1_camera_past(g, 0x1770);
	} else {
		water->goal = s1_camera_past(g, 0x770) ? 0x308 : 0x4C8;
	}
}

static void third_act(struct game_state *g, struct s1_water *water)
{
	enum { ON_SLIDE, IN_HALLS, RISING, DRAINED };
	enum { DRY = 0x900, HIGH = 0x188, DRAIN_X = 0x1AF0, SHAFT_DOOR = 8 };
	switch (water->event) {
	case ON_SLIDE:
		water->event +=
			s1_camera_past(g, 0x600) && !sonic_is_above(g, 0x3C0) && sonic_is_above(g, 0x600);
		set_at_once(water, water->event ? 0x4C8 : DRY);
		if (water->event) {
			g->stage.layout = LAYOUT_SLIDE_SHUT;
			s1_play_effect(g, SOUND_RUMBLE);
		}
		break;
	case IN_HALLS: third_act_halls(g, water); break;
	case RISING:
		water->goal = s1_camera_past(g, 0x1860) ? HIGH : 0x508;
		water->event += water->goal == HIGH && (s1_camera_past(g, DRAIN_X) || water->level == HIGH);
		break;
	case DRAINED:
		set_at_once(water, s1_camera_past(g, DRAIN_X) ? DRY : HIGH);
		if (s1_camera_past(g, 0x1BC0)) {
			water->event++;
			water->level = 0x7C0;
			water->goal = 0x608;
			g->stage.switches[SHAFT_DOOR] = 1;
		}
		break;
	default:
		if (s1_camera_past(g, 0x1E00))
			water->goal = 0x128;
	}
}

void s1_move_water(struct game_state *g)
{
	struct s1_water *water = &g->water;
	switch (g->act) {
	case 0: first_act(g, water); break;
	case 1:
		water->goal = s1_camera_past(g, 0xB00) ? 0x428 : s1_camera_past(g, 0x500) ? 0x3C8 : 0x328;
		break;
	case S1_BOSS_ACT: third_act(g, water); break;
	default: water->goal = s1_camera_past(g, 0xF00) ? 0x4C8 : 0x228;
	}
	water->level += (water->goal > water->level) - (water->goal < water->level);
}
