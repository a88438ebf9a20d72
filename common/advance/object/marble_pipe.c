/* A leg of a marble run that drops a player straight down. Its data bytes are the depth in tiles, the leg,
 * and the longest time in steps of three frames. Original: CreateEntity_MarbleTrack_Pipe. */
#include "advance/object/marble.h"
#include "advance/stage/act.h"

enum { DEPTH, LEG, TIME }; /* data bytes */
enum { MOUTH = 12, TIME_STEP = 3, CENTRING_SPEED = Q8(0.5) };

struct drop {
	q8 depth;
	uint16_t time;
	bool on;
};

struct pipe {
	struct drop drop[2];
};

extern const struct adv_kind adv_marble_pipe_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_marble_pipe_kind, ADV_PRIORITY_OBJECT + (int8_t)place->data[LEG], place);
}

static struct adv_rect mouth(const struct adv_place *place)
{
	return adv_square_about(place->x, place->y, MOUTH);
}

static void fall(const struct game_state *g, const struct adv_place *place, struct drop *drop,
                 struct adv_player *p)
{
	p->vy = (int16_t)(p->vy + ADV_GRAVITY);
	p->y += p->vy;
	drop->depth += p->vy;
	if (adv_act_of(g)->objects->marble_pipe.centres)
		p->x += clamp32(q8_from_px(place->x) - p->x, -CENTRING_SPEED, CENTRING_SPEED);

	drop->on = p->leg <= place->data[LEG] && ++drop->time < place->data[TIME] * TIME_STEP &&
	           q8_to_px(drop->depth) <= adv_place_offset(place, DEPTH);
	if (drop->on) {
		adv_marble_hold(p);
	} else if (p->leg == place->data[LEG]) {
		p->leg = ADV_NO_LEG;
		adv_marble_release(p);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct pipe *pipe = ADV_STATE(struct pipe, t);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		struct drop *drop = &pipe->drop[p->index];
		if (p->flags & ADV_DEAD) {
			if (drop->on)
				p->flags &= ~ADV_HELD;
			drop->on = false;
		} else if (drop->on) {
			fall(g, &t->place, drop, p);
		} else if (adv_marble_is_due(p, t->place.data[LEG]) &&
		           adv_player_within(p, mouth(&t->place))) {
			*drop = (struct drop){ .on = true };
			adv_marble_catch(g, d, p);
			p->leg = (int8_t)t->place.data[LEG];
			p->powers |= ADV_ON_RAIL;
		}
	}
	if (!pipe->drop[0].on && !pipe->drop[1].on)
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_marble_pipe_kind = {
	.name = "marble-pipe", .spawn = spawn, .step = step, .area = mouth, .heap_size = 80
};
