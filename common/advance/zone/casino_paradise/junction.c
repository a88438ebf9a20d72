/* A junction of pipes, in which a player circles until they press a direction in which a pipe leads. Its
 * first data byte says which those are. Original: Task_Interactable107. */
#include "advance/object/marble.h"

enum { REACH = 10, REST_FRAMES = 20, TURN_SPEED = 32, RADIUS_DIVISOR = 16 };

static const struct layout {
	int8_t lift; /* of the circle, in pixels */
	struct {
		uint16_t button;
		int16_t vx, vy;
	} way[2];
} layouts[] = {
	{ 4, { { BUTTON_RIGHT, Q8(9), 0 }, { BUTTON_DOWN, 0, Q8(9) } } },
	{ 0, { { BUTTON_RIGHT, Q8(7), Q8(8) }, { BUTTON_LEFT, Q8(-9), Q8(7) } } },
	{ 0, { { BUTTON_RIGHT, Q8(9), 0 } } },
	{ 0, { { BUTTON_DOWN, 0, Q8(9) } } },
	{ 0, { { 0 } } }, /* for any other byte */
};

struct visit {
	uint16_t turn;
	uint8_t rest; /* frames until it takes the player again */
	bool on;
};

struct junction {
	struct visit visit[2];
};

extern const struct adv_kind adv_marker_107_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_marker_107_kind, ADV_PRIORITY_OBJECT, place);
}

static struct adv_rect middle(const struct adv_place *place)
{
	return adv_square_about(place->x, place->y, REACH);
}

static void centre(const struct adv_place *place, struct adv_player *p)
{
	p->x = q8_from_px(place->x);
	p->y = q8_from_px(place->y);
}

static void circle(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                   struct visit *visit, struct adv_player *p)
{
	const struct layout *layout = &layouts[min32(place->data[0], COUNT_OF(layouts) - 1)];
	visit->turn += TURN_SPEED;
	centre(place, p);
	p->x += adv_fine_cos(d, visit->turn) / RADIUS_DIVISOR;
	p->y += adv_fine_sin(d, visit->turn) / RADIUS_DIVISOR - q8_from_px(layout->lift);
	adv_player_cancel_moves(g, d, p);
	adv_player_resize(p, ADV_STANDING);
	p->pose = ADV_POSE_BALL;
	p->flags |= ADV_CURLED | ADV_IN_AIR | ADV_HELD;

	for (size_t i = 0; i < COUNT_OF(layout->way) && visit->on; i++) {
		if (!(p->pressed & layout->way[i].button))
			continue;
		*visit = (struct visit){ .rest = REST_FRAMES };
		centre(place, p);
		p->flags &= ~ADV_HELD;
		p->angle = 0;
		p->speed = p->vx = layout->way[i].vx;
		p->vy = layout->way[i].vy;
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct visit *visits = ADV_STATE(struct junction, t)->visit;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		struct visit *visit = &visits[p->index];
		if (p->flags & ADV_DEAD)
			continue;
		if (visit->on) {
			circle(g, d, &t->place, visit, p);
		} else if (visit->rest) {
			visit->rest--;
		} else if (adv_player_within(p, middle(&t->place))) {
			visit->on = true;
			centre(&t->place, p);
			adv_marble_catch(g, d, p);
		}
	}
	if (!visits[0].on && !visits[1].on)
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_marker_107_kind = {
	.name = "marker-107", .spawn = spawn, .step = step, .area = middle, .heap_size = 68
};
