/* One leg of a ride through a pipe; its third data byte is how many frames it takes. It takes a player over
 * from any leg with a lower number, and leg 0 takes anyone. Original: Task_Track. */
#include "advance/object/track.h"

#include "advance/player/rules.h"

enum { REACH = 10 };

struct track {
	struct adv_leg leg[2];
	bool carries[2];
};

extern const struct adv_kind adv_track_kind;

static void keep_rolled_up(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	p->flags |= ADV_HELD;
	p->pose = ADV_POSE_BALL;
	adv_player_resize(p, ADV_STANDING);
}

void adv_track_seize(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	keep_rolled_up(g, d, p);
	adv_halt(p);
	p->flags |= ADV_CURLED;
	p->powers |= ADV_ON_RAIL;
}

bool adv_track_carry(struct game_state *g, const struct game_data *d, struct adv_player *p,
                     const struct adv_place *place, struct adv_leg *leg, int frames)
{
	int dx = adv_place_offset(place, 0);
	int dy = adv_place_offset(place, 1);
	int gone_x = frames ? dx * leg->time / frames : dx;
	int gone_y = frames ? dy * leg->time / frames : dy;
	leg->time++;
	p->x = q8_from_px(place->x + gone_x);
	p->y = q8_from_px(place->y + gone_y);
	p->speed = p->vx = (int16_t)(p->x - leg->last_x);
	p->vy = (int16_t)(p->y - leg->last_y);

	bool under_way = gone_x != dx || gone_y != dy;
	if (under_way)
		keep_rolled_up(g, d, p);
	else
		p->flags &= ~ADV_HELD;
	leg->last_x = p->x;
	leg->last_y = p->y;
	return under_way;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_track_kind, ADV_PRIORITY_OBJECT + place->data[3], place);
}

static struct adv_rect mouth(const struct adv_place *place)
{
	return adv_square_about(place->x, place->y, REACH);
}

static bool take_over(struct game_state *g, const struct game_data *d, struct adv_player *p,
                      const struct adv_place *place, struct adv_leg *leg)
{
	int number = place->data[3];
	if ((number && p->leg >= number) || !adv_player_within(p, mouth(place)))
		return false;
	p->x = q8_from_px(place->x);
	p->y = q8_from_px(place->y);
	adv_track_seize(g, d, p);
	adv_sound(g, d, ADV_SONG_PIPE);
	p->leg = (int8_t)number;
	leg->time = 0;
	return true;
}

static bool ride(struct game_state *g, const struct game_data *d, struct adv_player *p,
                 const struct adv_place *place, struct adv_leg *leg)
{
	if (!adv_rides_leg(p, place))
		return false;
	if (adv_track_carry(g, d, p, place, leg, place->data[2])) {
		p->flags &= ~ADV_FACES_LEFT;
		return true;
	}
	p->flags |= ADV_IN_AIR;
	p->powers &= ~ADV_ON_RAIL;
	return false;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct track *track = ADV_STATE(struct track, t);
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (p->flags & ADV_DEAD) {
			p->flags &= ~(ADV_HIDDEN | (track->carries[i] ? ADV_HELD : 0));
			track->carries[i] = false;
		} else if (track->carries[i]) {
			track->carries[i] = ride(g, d, p, &t->place, &track->leg[i]);
		} else {
			track->carries[i] = take_over(g, d, p, &t->place, &track->leg[i]);
		}
	}
	if (!track->carries[0] && !track->carries[1])
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_track_kind = {
	.name = "track", .spawn = spawn, .step = step, .area = mouth, .heap_size = 112
};
