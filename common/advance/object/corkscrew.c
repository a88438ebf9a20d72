/* The five areas that roll a player through a corkscrew. Original: 034.c, mini_loop.c, mini_loop_boost.c. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { CURL = 34, RELEASE, PUSH_RIGHT, PUSH_LEFT, TURN_OVER };
enum { RIGHT_SPEED = Q8(9), LEFT_SPEED = Q8(-7.25), UPSIDE_DOWN = 128 };

extern const struct adv_kind adv_corkscrew_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_corkscrew_kind, ADV_PRIORITY_OBJECT, place);
}

static void curl(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	adv_take_control(p);
	p->flags |= ADV_FORCED_ROLL | ADV_CURLED;
	p->pose = ADV_POSE_BALL;
	adv_player_resize(p, ADV_BALL);
	p->powers |= ADV_ON_RAIL;
	g->player[0].flags &= ~ADV_HELD; /* the leader's, whoever rolls */
	if (p->character != CHARACTER_AMY)
		adv_audio_start_or_change(&g->audio, &d->audio, ADV_SONG_SPIN);
}

static void release(struct adv_player *p)
{
	p->flags &= ~ADV_FORCED_ROLL;
	p->powers &= ~ADV_ON_RAIL;
	if (p->flags & ADV_NO_CONTROL)
		adv_return_control(p);
}

static void push(struct adv_player *p, int speed)
{
	if (!(p->flags & ADV_IN_AIR))
		p->speed = (int16_t)speed;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_task_despawn_if_far(g, t)) {
		g->player[0].flags &= ~ADV_ON_HALF_PIPE;
		return;
	}
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (!adv_player_within(p, adv_place_offset_area(&t->place)))
			continue;
		if (p->flags & ADV_DEAD && t->place.number != PUSH_RIGHT)
			return;
		switch (t->place.number) {
		case CURL: curl(g, d, p); break;
		case RELEASE: release(p); break;
		case PUSH_RIGHT: push(p, RIGHT_SPEED); break;
		case PUSH_LEFT: push(p, LEFT_SPEED); break;
		default:
			p->angle = UPSIDE_DOWN;
			push(p, -p->speed);
			break;
		}
	}
}

const struct adv_kind adv_corkscrew_kind = {
	.name = "corkscrew", .spawn = spawn, .step = step, .area = adv_place_offset_area, .heap_size = 32
};
