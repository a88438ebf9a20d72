/* A bowl that whirls a player round as it sinks, and then drops them through its middle.
 * Original: Task_Bowl. */
#include "advance/object/object.h"
#include "advance/object/screw.h"
#include "advance/player/player.h"
#include "advance/stage/act.h"

enum { WAITING, WHIRLING, SUNK };
enum { ANIM = 486, STONE_ANIM = 546, TILES = 60, ORDER = 5, WIDTH = 96 };
enum { RIM = 10, CATCH_Y = 5, LATE_CATCH_Y = 13, RIDE_HEIGHT = Q8(17) };
enum { FULLY_TURNED = 885000, SUNK_DEPTH = 108 };
/* Once it has sunk, the circles narrow and quicken, and the rider slips down toward the hole. */
enum { DRAIN_FRAMES = 64, DRAIN_TURN = 64, SLIP_FRAMES = 16, SLIP_SPEED = 180 };
enum { RADIUS = 25, NARROWING = 4, FIRST_NARROWNESS = 50 };
enum { SECOND_SOUND = 56, THIRD_SOUND = 112, LONGEST_TIME = 240 };

struct rider {
	struct adv_screw screw;
	uint16_t start; /* the turn at which they came in */
	bool on;
};

struct bowl {
	struct rider rider[2];
	uint8_t time, drain_time;
};

extern const struct adv_kind adv_bowl_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	unsigned anim = adv_act_of(g)->objects->bowl.is_stone ? STONE_ANIM : ANIM;
	struct adv_task *t = adv_object_add(g, &adv_bowl_kind, place, TILES, anim, 0);
	t->sprite.look.order = ORDER;
	adv_sprite_step(g, d, &t->sprite);
}

static bool is_over_rim(const struct adv_task *t, int depth, const struct adv_player *p)
{
	int x = t->place.x + (adv_player_px(p) > t->place.x ? -RIM : RIM);
	return adv_sprite_touches(&t->sprite, x, t->place.y + depth, p);
}

static void take_in(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                    struct rider *rider, struct adv_player *p)
{
	int across = (adv_player_px(p) - t->place.x + WIDTH / 2) * (ADV_TURN / 2) / WIDTH;
	rider->start = (uint16_t)((rider->screw.turned >> 8) + ADV_TURN * 3 / 4 + abs(across));
	rider->on = true;
	adv_player_cancel_moves(g, d, p);
	p->held = p->pressed = 0;
	p->pose = ADV_POSE_BALL;
	p->flags |= ADV_HELD;
	p->powers |= ADV_ON_RAIL;
}

static void wait(struct game_state *g, const struct game_data *d, struct adv_task *t, struct bowl *bowl)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!is_over_rim(t, CATCH_Y, p))
			continue;
		bowl->rider[p->index].screw = adv_screw_start(p);
		take_in(g, d, t, &bowl->rider[p->index], p);
		adv_sound(g, d, ADV_SONG_BOWL_A);
		t->phase = WHIRLING;
	}
}

/* One who comes later joins at the pace and depth of the first. */
static void take_in_late(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         struct bowl *bowl, int depth)
{
	struct rider *riders = bowl->rider;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (riders[p->index].on || !is_over_rim(t, LATE_CATCH_Y + depth, p))
			continue;
		int faster = riders[0].screw.speed > riders[1].screw.speed ? 0 : 1;
		riders[!faster].screw = riders[faster].screw;
		take_in(g, d, t, &riders[p->index], p);
	}
}

static void circle(const struct game_data *d, const struct adv_task *t, const struct bowl *bowl,
                   struct adv_player *p)
{
	const struct rider *rider = &bowl->rider[p->index];
	int turn = (int)(rider->screw.turned >> 8) + rider->start + bowl->drain_time * DRAIN_TURN;
	p->x = q8_from_px(t->place.x) +
	       adv_fine_sin(d, turn) * RADIUS / (FIRST_NARROWNESS + bowl->drain_time * NARROWING);
	p->y = q8_from_px(t->place.y) - RIDE_HEIGHT + adv_screw_depth(&rider->screw);
	if (rider->screw.turned >= FULLY_TURNED)
		p->vy = (int16_t)adv_screw_fling(&rider->screw);
}

/* Only the leader's ride counts the time of the drain. */
static void drain(struct adv_task *t, struct bowl *bowl, struct adv_player *p)
{
	bool alive = !(p->flags & ADV_DEAD);
	bowl->rider[p->index].screw.turned = FULLY_TURNED;
	if (alive)
		p->y += min32(bowl->drain_time, SLIP_FRAMES) * SLIP_SPEED;
	bowl->drain_time += p->index == 0;
	if (bowl->drain_time <= DRAIN_FRAMES)
		return;
	if (alive) {
		p->flags = (p->flags & ~ADV_HELD) | ADV_CURLED | ADV_ROLL_JUMP | ADV_IN_AIR;
		p->speed = p->vx = 0;
		p->x = q8_from_px(t->place.x);
	}
	p->powers &= ~ADV_ON_RAIL;
	t->phase = SUNK;
}

/* Returns the depth at which to show it. */
static int whirl(struct game_state *g, const struct game_data *d, struct adv_task *t, struct bowl *bowl)
{
	struct rider *riders = bowl->rider;
	int depth = q8_to_px(max32(adv_screw_depth(&riders[0].screw), adv_screw_depth(&riders[1].screw)));
	take_in_late(g, d, t, bowl, depth);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!riders[p->index].on)
			continue;
		if (!(p->flags & ADV_DEAD))
			circle(d, t, bowl, p);
		adv_screw_turn(&riders[p->index].screw, FULLY_TURNED, &t->sprite);
	}
	return depth;
}

/* Each living player starts the sound. */
static void sound_on(struct game_state *g, const struct game_data *d, struct bowl *bowl)
{
	bowl->time += bowl->time < LONGEST_TIME;
	if (bowl->time != SECOND_SOUND && bowl->time != THIRD_SOUND)
		return;
	for (int i = 0; i < g->player_count; i++)
		if (!(g->player[i].flags & ADV_DEAD))
			adv_sound(g, d, bowl->time == SECOND_SOUND ? ADV_SONG_BOWL_B : ADV_SONG_BOWL_C);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct bowl *bowl = ADV_STATE(struct bowl, t);
	unsigned phase = t->phase;
	int depth = phase == WHIRLING ? whirl(g, d, t, bowl) : phase == SUNK ? SUNK_DEPTH : 0;
	if (!adv_object_stays_at(g, t, t->place.x, t->place.y + depth))
		return;
	if (phase == WAITING)
		wait(g, d, t, bowl);
	for (int i = 0; i < g->player_count && phase == WHIRLING; i++)
		if (bowl->rider[i].on && bowl->rider[i].screw.turned >= FULLY_TURNED)
			drain(t, bowl, &g->player[i]);
	if (phase != WAITING)
		sound_on(g, d, bowl);
	if (phase == WHIRLING)
		adv_sprite_step(g, d, &t->sprite);
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_bowl_kind = { .name = "bowl", .spawn = spawn, .step = step, .heap_size = 84 };
