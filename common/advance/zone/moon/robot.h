/* What the Super Egg Robot and its parts share. */
#ifndef ADVANCE_ZONE_MOON_ROBOT_H
#define ADVANCE_ZONE_MOON_ROBOT_H

#include "advance/zone/moon/moon.h"

/* In the order in which it makes them. From the eruptions it goes back to the beam, and then to being poised.
 */
enum adv_robot_move {
	ADV_ROBOT_OVERTAKES,
	ADV_ROBOT_BRAKES,
	ADV_ROBOT_LANDS,
	ADV_ROBOT_POISES,
	ADV_ROBOT_RAISES_NEAR_ARM,
	ADV_ROBOT_SWINGS_NEAR_ARM,
	ADV_ROBOT_RAISES_FAR_ARM,
	ADV_ROBOT_SWINGS_FAR_ARM,
	ADV_ROBOT_REACHES_DOWN,
	ADV_ROBOT_DIGS,
	ADV_ROBOT_LOOKS_DOWN,
	ADV_ROBOT_BEAMS,
	ADV_ROBOT_AWAITS_ERUPTIONS,
	ADV_ROBOT_BUCKLES,
	ADV_ROBOT_TOPPLES,
	ADV_ROBOT_MOVES
};

/* The parts that others ask about. A foot follows its shin. */
enum {
	ADV_ROBOT_BODY = 0,
	ADV_ROBOT_HEAD = 1,
	ADV_ROBOT_NEAR_SHOULDER = 2,
	ADV_ROBOT_FAR_SHOULDER = 7,
	ADV_ROBOT_NEAR_SHIN = 14,
	ADV_ROBOT_FAR_SHIN = 17,
};

/* From a joint's angle to steps of the sine table. */
enum { ADV_JOINT_SHIFT = 6 };

/* The point (x, y) turned with a joint. */
static inline int adv_joint_dx(const struct game_data *d, uint16_t turn, int x, int y)
{
	return x * adv_cos(d, turn >> ADV_JOINT_SHIFT) - y * adv_sin(d, turn >> ADV_JOINT_SHIFT);
}

static inline int adv_joint_dy(const struct game_data *d, uint16_t turn, int x, int y)
{
	return x * adv_sin(d, turn >> ADV_JOINT_SHIFT) + y * adv_cos(d, turn >> ADV_JOINT_SHIFT);
}

void adv_robot_add_parts(struct game_state *g);
/* Before the head is shown: it takes Super Sonic's dash, or else hurts him, and flashes. */
void adv_robot_head_meet(struct game_state *g, const struct game_data *d, struct adv_sprite *head);
/* A frame of the beam from its eyes, or of the eruptions where that has struck. */
void adv_robot_head_attack(struct game_state *g, const struct game_data *d, struct adv_sprite *head);

/* For the act's row: the beam's window on each line, and the picture of the body. */
bool adv_robot_beam_lines(const struct game_state *g, const struct game_data *d,
                          struct gba_effects lines[GBA_HEIGHT]);
void adv_robot_paint_body(const struct game_data *d, unsigned picture, uint8_t *pixels);
/* The body is too large for a sprite, so it is a turned background. */
void adv_robot_show_body(struct game_state *g, const struct game_data *d, const struct adv_sprite *body,
                         int turn);
enum { ADV_ROBOT_BODY_ANIM = 666 };

#endif
