#include "advance/extra/wake.h"

#include <string.h>

static void add_node(struct adv_wake *wake, const struct adv_player *p)
{
	struct adv_trail_node *node = wake->trail;
	memmove(node + 1, node, ADV_TRAIL_SEGMENTS * sizeof *node);
	*node = (struct adv_trail_node){ .x = (int16_t)adv_player_px(p),
		                         .y = (int16_t)adv_player_py(p),
		                         .angle = adv_pose_angle(p) };
	if (p->flags & ADV_IN_AIR) {
		node->dx = (int8_t)clamp32(q8_to_px(wake->moved.dx), INT8_MIN, INT8_MAX);
		node->dy = (int8_t)clamp32(q8_to_px(wake->moved.dy), INT8_MIN, INT8_MAX);
	}
}

void adv_wake_start(struct adv_wake *wake, const struct adv_player *p)
{
	memmove(wake->burst + 1, wake->burst, (ADV_BURSTS - 1) * sizeof *wake->burst);
	wake->burst[0] = (struct adv_burst){ .x = (int16_t)adv_player_px(p),
		                             .y = (int16_t)adv_player_py(p),
		                             .angle = adv_pose_angle(p),
		                             .faces_left = p->flags & ADV_FACES_LEFT };
	wake->segments = 0;
	wake->shrinks = false;
	add_node(wake, p);
}

static void step_trail(struct adv_wake *wake, const struct adv_player *p)
{
	bool grows = !wake->shrinks && wake->segments < ADV_TRAIL_SEGMENTS;
	if (p->boosting || !grows)
		add_node(wake, p);
	if (wake->shrinks)
		wake->segments--;
	else if (grows && p->boosting)
		wake->segments++;
	wake->shrinks = !p->boosting;
}

void adv_wake_step(struct adv_wake *wake, const struct adv_player *p)
{
	adv_track_to(&wake->moved, p);
	for (int i = 0; i < ADV_BURSTS; i++) {
		uint16_t *age = &wake->burst[i].age;
		if (*age < UINT16_MAX && (*age != 0 || (i == 0 && p->boosting)))
			++*age;
	}
	if (p->boosting || wake->segments != 0)
		step_trail(wake, p);
}
