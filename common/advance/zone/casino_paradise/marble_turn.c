/* A leg of a marble run that rolls a player along a straight line. Its data bytes are the way across and
 * down in tiles, the frames that it takes, and the leg. Original: Task_MarbleTrack_Dir. */
#include "advance/object/marble.h"
#include "gba/bios.h"

enum { ACROSS, DOWN, FRAMES, LEG }; /* data bytes */
enum { MOUTH_X = 8, MOUTH_Y = 10 };

struct roll {
	q8 last_x, last_y; /* where it last put the player, on this ride or an earlier one */
	int16_t from_x, from_y;
	uint8_t time;
	bool on;
};

struct turn {
	struct roll roll[2];
};

extern const struct adv_kind adv_marble_turn_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_marble_turn_kind, ADV_PRIORITY_OBJECT + place->data[LEG], place);
}

static struct adv_rect mouth(const struct adv_place *place)
{
	return (struct adv_rect){ place->x - MOUTH_X, place->y - MOUTH_Y, place->x + MOUTH_X,
		                  place->y + MOUTH_Y };
}

static void take_over(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                      struct roll *roll, struct adv_player *p)
{
	roll->from_x = (int16_t)adv_player_px(p);
	roll->from_y = (int16_t)adv_player_py(p);
	roll->time = 0;
	roll->on = true;
	adv_marble_catch(g, d, p);
	adv_take_control(p);
	p->leg = (int8_t)place->data[LEG];
	p->powers |= ADV_ON_RAIL;
}

static void roll_on(const struct adv_place *place, struct roll *roll, struct adv_player *p)
{
	int frames = place->data[FRAMES];
	p->x = q8_from_px(roll->from_x + gba_div(adv_place_offset(place, ACROSS) * roll->time, frames));
	p->y = q8_from_px(roll->from_y + gba_div(adv_place_offset(place, DOWN) * roll->time, frames));
	roll->on = ++roll->time < frames;
	if (roll->on) {
		p->vy = (int16_t)(p->y - roll->last_y);
		adv_take_control(p);
		adv_marble_hold(p);
		p->vx = (int16_t)(p->x - roll->last_x);
	} else {
		adv_return_control(p);
		adv_marble_release(p);
		adv_halt(p);
	}
	roll->last_x = p->x;
	roll->last_y = p->y;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct roll *rolls = ADV_STATE(struct turn, t)->roll;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		struct roll *roll = &rolls[p->index];
		if (p->flags & ADV_DEAD)
			continue;
		if (roll->on && p->leg == t->place.data[LEG])
			roll_on(&t->place, roll, p);
		else if (roll->on)
			roll->on = false;
		else if (adv_marble_is_due(p, t->place.data[LEG]) && adv_player_within(p, mouth(&t->place)))
			take_over(g, d, &t->place, roll, p);
	}
	if (!rolls[0].on && !rolls[1].on)
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_marble_turn_kind = {
	.name = "marble-turn", .spawn = spawn, .step = step, .area = mouth, .heap_size = 108
};
