/* An unseen line that changes gravity when the leader crosses it, either way. It lies along the longer of its
 * two lengths, and the offset across it holds its setting. Original: Task_ToggleGravity. */
#include "advance/object/object.h"

/* The settings of an upright line. Those of a level one follow in the same order. */
enum { TOGGLES, RESTORES, REVERSES, LEVEL };

struct line {
	q8 before; /* where the leader was, measured across it */
};

extern const struct adv_kind adv_gravity_switch_kind;

static bool is_wide(const struct adv_place *place)
{
	return place->data[2] > place->data[3];
}

static unsigned setting(const struct adv_place *place)
{
	return place->data[is_wide(place)];
}

static struct adv_rect extent(const struct adv_place *place)
{
	bool level = setting(place) >= LEVEL;
	int x = place->x + (level ? adv_place_offset(place, 0) : 0);
	int y = place->y + (level ? 0 : adv_place_offset(place, 1));
	return (struct adv_rect){ x, y, x + (level ? adv_place_length(place, 2) : 0),
		                  y + (level ? 0 : adv_place_length(place, 3)) };
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_task *t = adv_task_place(g, &adv_gravity_switch_kind, ADV_PRIORITY_OBJECT, place);
	ADV_STATE(struct line, t)->before = is_wide(place) ? g->player[0].y : g->player[0].x;
}

/* One who stops exactly on the line has not crossed it, and does not by leaving it. */
static bool crosses(struct adv_task *t, const struct adv_player *p, bool level)
{
	struct line *line = ADV_STATE(struct line, t);
	q8 at = q8_from_px(level ? t->place.y : t->place.x);
	q8 before = line->before;
	q8 now = line->before = level ? p->y : p->x;
	return min32(before, now) < at && max32(before, now) > at &&
	       adv_rect_holds(extent(&t->place), level ? adv_player_px(p) : t->place.x,
	                      level ? t->place.y : adv_player_py(p));
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	const struct adv_player *p = &g->player[0];
	bool level = setting(&t->place) >= LEVEL;
	unsigned effect = setting(&t->place) - (level ? LEVEL : 0);
	if (!(p->flags & ADV_DEAD) && crosses(t, p, level))
		adv_set_gravity(g, effect == TOGGLES ? !adv_upside_down(g) : effect != RESTORES);
	adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_gravity_switch_kind = {
	.name = "gravity-switch", .spawn = spawn, .step = step, .area = extent, .heap_size = 68
};
