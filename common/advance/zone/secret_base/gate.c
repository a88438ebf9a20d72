/* A shutter that drops behind the leader and is then a wall. Its sensor lies to its left, or to its right if
 * the first data byte is not 0. Original: CreateEntity_SecurityGate. */
#include "advance/object/object.h"

enum { OPEN, DROPPING, SHUT };
enum { ANIM = 534, TILES = 12, SPEED = 6, HEIGHT = 48, SENSOR_SHIFT = 10 };

struct gate {
	int16_t drop;
};

extern const struct adv_kind adv_gate_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_object_add(g, &adv_gate_kind, place, TILES, ANIM, 0);
}

static struct adv_rect sensor(const struct adv_place *place)
{
	struct adv_rect area = adv_place_area(place);
	int shift = SENSOR_SHIFT - (place->data[0] ? 0 : adv_place_length(place, 2));
	area.left += shift;
	area.right += shift;
	return area;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct gate *gate = ADV_STATE(struct gate, t);
	const struct adv_player *leader = &g->player[0];
	int y = t->place.y + gate->drop;
	if (t->phase == SHUT) {
		for (int i = 0; i < g->player_count; i++)
			adv_solid_wall(g, d, t, t->place.x, y, &g->player[i]);
	} else if (t->phase == DROPPING) {
		gate->drop += SPEED;
		t->phase = gate->drop == HEIGHT ? SHUT : DROPPING;
	} else if (!(leader->flags & ADV_DEAD) && adv_player_within(leader, sensor(&t->place))) {
		t->phase = DROPPING;
	}
	if (adv_object_stays_at(g, t, t->place.x, y))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_gate_kind = {
	.name = "gate", .spawn = spawn, .step = step, .area = sensor, .heap_size = 64
};
