/* A level rope, drawn by the planes, round which a player whirls to the right until they jump off. Up or down
 * chooses the way that they leave; with neither, the turn does. Original: Task_SwingRope. */
#include "advance/object/object.h"
#include "advance/player/rules.h"

enum { POSE_WHIRLING = 34, TURN_FRAMES = 30, REST_FRAMES = 20, WALL_GAP = 8, BODY_PRIORITY = 2 };
enum { CRAWL = 232, TOP_SPEED = Q8(9), PUSH = 16, LEAP = Q8(6.75) };

struct rider {
	bool rides;
	uint8_t turn, rest;
	int16_t speed;
};

struct rope {
	struct rider rider[2];
};

extern const struct adv_kind adv_rope_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_rope_kind, ADV_PRIORITY_OBJECT, place);
}

static struct adv_rect area(const struct adv_place *place)
{
	struct adv_rect rect = adv_place_offset_area(place);
	rect.right++;
	rect.bottom++;
	return rect;
}

static void take_hold(struct game_state *g, const struct game_data *d, struct adv_player *p,
                      struct rider *rider)
{
	*rider = (struct rider){ .rides = true, .speed = (int16_t)max32(p->speed >> 1, 0) };
	adv_player_cancel_moves(g, d, p);
	p->flags = (p->flags & ~ADV_IN_AIR) | ADV_HELD;
	p->powers |= ADV_ON_RAIL;
	p->pose = POSE_WHIRLING;
	adv_player_resize(p, ADV_STANDING);
}

static void slide(const struct game_state *g, const struct game_data *d, const struct adv_place *place,
                  struct adv_player *p, struct rider *rider)
{
	if (rider->speed < CRAWL)
		rider->speed += PUSH;
	rider->speed = (int16_t)min32(rider->speed, TOP_SPEED);
	p->y = q8_from_px(place->y + 1);
	p->vy = 0;
	if (adv_player_px(p) < area(place).left || adv_player_px(p) > area(place).right)
		return;
	p->x += rider->speed;
	if (p->held & BUTTON_RIGHT)
		rider->speed += PUSH;
	else if (p->held & BUTTON_LEFT && rider->speed > CRAWL)
		rider->speed -= PUSH;
	adv_keep_off_wall(g, d, p, ADV_LEFT, WALL_GAP);
}

static void leap(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                 struct adv_player *p, struct rider *rider)
{
	bool upward = p->held & ADV_VERTICAL ? p->held & BUTTON_UP : rider->turn < TURN_FRAMES / 2;
	adv_player_cancel_moves(g, d, p);
	adv_return_control(p);
	adv_roll_up(p);
	adv_halt(p);
	p->flags = (p->flags & ~(ADV_HELD | ADV_ROLL_JUMP)) | ADV_IN_AIR;
	p->powers &= ~ADV_ON_RAIL;
	p->vy = upward ? -LEAP : LEAP;
	p->y = q8_from_px(place->y + ADV_BALL);
	p->body.look.priority = BODY_PRIORITY;
	*rider = (struct rider){ .rest = REST_FRAMES };
}

static void meet(struct game_state *g, const struct game_data *d, const struct adv_place *place,
                 struct adv_player *p, struct rider *rider)
{
	if (p->flags & ADV_DEAD) {
		if (rider->rides)
			p->flags &= ~ADV_HELD;
		rider->rides = false;
	} else if (rider->rides) {
		slide(g, d, place, p, rider);
		if (p->pressed & ADV_JUMP)
			leap(g, d, place, p, rider);
		rider->turn = (rider->turn + 1) % TURN_FRAMES;
	} else if (rider->rest) {
		rider->rest--;
	} else if (adv_player_within(p, area(place))) {
		take_hold(g, d, p, rider);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct rider *rider = ADV_STATE(struct rope, t)->rider;
	for (int i = 0; i < g->player_count; i++)
		meet(g, d, &t->place, &g->player[i], &rider[i]);
	if (!rider[0].rides && !rider[1].rides)
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_rope_kind = {
	.name = "rope", .spawn = spawn, .step = step, .area = area, .heap_size = 88
};
