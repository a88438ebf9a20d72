/* The Moon's settings. */
#include "advance/object/settings.h"
#include "advance/zone/moon/robot.h"

extern const struct adv_kind adv_super_sonic_kind;

static void roll_ground(struct game_state *g, const struct game_data *d)
{
	(void)d;
	g->video.scenery.roll_x = (int16_t)adv_moon_roll(g);
}

/* The Earth stands still over four bands of hills, and a plain whose lines slide faster the nearer they are.
 * Original: StageBgUpdate_Zone7Act2. */
static struct gba_scroll earth_and_plain(int line, int camera_x, const struct adv_scenery *scenery)
{
	enum { FAR_HILLS = 91, MIDDLE_HILLS = 101, NEAR_HILLS = 106, RIDGE = 114, PLAIN = 130 };
	(void)camera_x;
	struct gba_scroll scroll = { .y = (int16_t)line };
	/* A pause shows the buffer of the frame before. */
	unsigned ticks = (uint16_t)(scenery->ticks - scenery->paused);
	if (scenery->stalls)
		return scroll;
	if (line >= FAR_HILLS)
		scroll.x = (uint8_t)(ticks >>
		                     (6 - (line >= MIDDLE_HILLS) - (line >= NEAR_HILLS) - (line >= RIDGE)));
	if (line >= PLAIN)
		scroll.x = (uint8_t)(scroll.x + (ticks * (unsigned)(line - PLAIN + 1) >> 5));
	return scroll;
}

static const struct adv_object_settings objects = { .checkpoint = ADV_CHECKPOINT_POST };

const struct adv_act adv_moon_act = {
	.plays_whole = true,
	.scroll = roll_ground,
	.background = earth_and_plain,
	.line_effects = adv_robot_beam_lines,
	.paint_turned = adv_robot_paint_body,
	.has_turned = true,
	.windows_in_world = true,
	.treadmill = { .speed = 8, .start = 72, .period = 28 * ADV_METATILE_PX },
	.own_leader = &adv_super_sonic_kind,
	.first_rings = 50,
	.ring_gravity = 7,
	.after_title_card = adv_warning_add,
	.objects = &objects,
	.next = ADV_NO_ACT,
};
