/* An orb that sends a player elsewhere, and holds them there until the camera has caught up. Its data bytes
 * are the high bytes of x and y, and then the low ones. Original: Task_TeleportOrb. */
#include "advance/object/marble.h"

enum { REACH = 12 };

struct teleporter {
	int16_t camera_x, camera_y; /* when it last held a player */
	bool holds[2];
};

extern const struct adv_kind adv_teleporter_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_teleporter_kind, ADV_PRIORITY_OBJECT, place);
}

static struct adv_rect orb(const struct adv_place *place)
{
	return adv_square_about(place->x, place->y, REACH);
}

static void send(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                 struct adv_player *p)
{
	p->x = q8_from_px((int8_t)place->data[0] * 256 + place->data[2]);
	p->y = q8_from_px((int8_t)place->data[1] * 256 + place->data[3]);
	adv_marble_hold_posed(g, d, p, ADV_POSE_BALL);
	adv_marble_catch(g, d, p);
	p->powers |= ADV_ON_RAIL;
}

static bool camera_has_come(const struct adv_camera *c, const struct teleporter *teleporter,
                            const struct adv_player *p)
{
	return c->x == teleporter->camera_x && c->y == teleporter->camera_y &&
	       adv_player_within(p, (struct adv_rect){ c->x, c->y, c->x + GBA_WIDTH, c->y + GBA_HEIGHT });
}

/* The leader who dies on the way does so in the middle of the screen. */
static void let_die(struct adv_camera *c, struct adv_player *p)
{
	p->flags &= ~ADV_HELD;
	if (p->index != 0)
		return;
	p->x = q8_from_px(c->x + GBA_WIDTH / 2);
	p->y = q8_from_px(c->y + GBA_HEIGHT / 2);
	c->speed_x = c->speed_y = 0;
}

/* False once it has let go. */
static bool hold(struct game_state *g, const struct game_data *d, const struct teleporter *teleporter,
                 struct adv_player *p)
{
	bool arrived = camera_has_come(&g->camera, teleporter, p);
	adv_halt(p);
	if (arrived) {
		adv_marble_release(p);
		p->flags |= ADV_IN_AIR;
	} else {
		adv_marble_hold_posed(g, d, p, ADV_POSE_BALL);
	}
	if (p->flags & ADV_DEAD)
		let_die(&g->camera, p);
	return p->flags & ADV_HELD;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct teleporter *teleporter = ADV_STATE(struct teleporter, t);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		bool *holds = &teleporter->holds[p->index];
		if (*holds) {
			*holds = hold(g, d, teleporter, p);
		} else if (!(p->flags & ADV_DEAD) && adv_player_within(p, orb(&t->place))) {
			*holds = true;
			send(g, d, &t->place, p);
		} else {
			continue;
		}
		teleporter->camera_x = g->camera.x;
		teleporter->camera_y = g->camera.y;
	}
	if (!teleporter->holds[0] && !teleporter->holds[1])
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_teleporter_kind = {
	.name = "teleporter", .spawn = spawn, .step = step, .area = orb, .heap_size = 76
};
