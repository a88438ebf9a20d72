/* Wamu, a worm, weaves to and fro through the air. Only its head can be hit, and its four segments hurt the
 * leader. The fourth data byte makes it faster. Original: Task_Wamu. */
#include "advance/enemy/enemy.h"
#include "gba/bios.h"

enum { HEAD, MIDDLE, TAIL }; /* variants */
enum { ANIM = 431, TILES = 4, SLOWNESS = 80, HASTE = 4, TAIL_SEGMENTS = 2 };
/* Its heading, in steps of a turn, sweeps so far to either side of level. */
enum { SWEEP = 100, SWEEP_SPEED = 5, LEFT_RETURN_SPEED = 8 };

struct wamu {
	q8 x, y; /* from its place */
	uint16_t heading;
	uint8_t body; /* in g->pools.wamu */
	bool returns; /* the heading is falling */
};

/* From the tail up: how many frames each segment lags on each axis. */
static const struct {
	uint8_t x, y;
} lags[] = { { 24, 40 }, { 19, 30 }, { 14, 20 }, { 7, 10 } };

extern const struct adv_kind adv_wamu_kind;

static void start_part(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                       unsigned variant)
{
	adv_sprite_init(g, s, TILES, ANIM, variant, ADV_ENEMY_ORDER);
	adv_sprite_step(g, d, s);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	uint8_t spare = (uint8_t)adv_first_free(g->objects.wamus);
	if (spare == ADV_MAX_WAMUS)
		return;
	g->objects.wamus |= 1U << spare;
	struct adv_task *t = adv_task_place(g, &adv_wamu_kind, ADV_PRIORITY_OBJECT, place);
	*ADV_STATE(struct wamu, t) = (struct wamu){ .heading = SWEEP, .body = spare };
	struct adv_wamu_body *body = &g->pools.wamu[spare];
	body->newest = 0;
	for (int i = 0; i < ADV_WAMU_TRAIL; i++) {
		body->trail[i].x = place->x;
		body->trail[i].y = place->y;
	}
	start_part(g, d, &t->sprite, HEAD);
	start_part(g, d, &body->middle, MIDDLE);
	start_part(g, d, &body->tail, TAIL);
}

/* True at the end of a sweep. After it has turned round, the heading may lie far outside the sweep. */
static bool steer(struct wamu *wamu, bool right)
{
	int level = right ? 0 : ADV_TURN / 2;
	int speed = !wamu->returns ? SWEEP_SPEED : right ? -SWEEP_SPEED : -LEFT_RETURN_SPEED;
	int heading = (wamu->heading + speed) & (ADV_TURN - 1);
	int end = (level + (wamu->returns ? -SWEEP : SWEEP)) & (ADV_TURN - 1);
	bool past = right           ? heading > SWEEP && heading < ADV_TURN - SWEEP
	            : wamu->returns ? heading < end
	                            : heading > end;
	wamu->heading = (uint16_t)(past ? end : heading);
	wamu->returns ^= past;
	return past;
}

static void turn_round_if_past(struct adv_task *t, struct wamu *wamu, struct adv_wamu_body *body)
{
	bool at_left = q8_to_px(wamu->x) <= adv_patrol_left(t);
	if ((!at_left && q8_to_px(wamu->x) < adv_patrol_right(t)) || at_left == adv_faces_right(t))
		return;
	adv_face_right(t, at_left);
	adv_sprite_set_flag(&body->middle, ADV_FLIP_X, at_left);
	adv_sprite_set_flag(&body->tail, ADV_FLIP_X, at_left);
	wamu->heading ^= ADV_TURN / 4;
}

static int frames_ago(const struct adv_wamu_body *body, int frames)
{
	return (body->newest + ADV_WAMU_TRAIL - frames) % ADV_WAMU_TRAIL;
}

/* A segment trails half as far again behind the head as its lag alone would put it. */
static void find_segment(const struct adv_wamu_body *body, size_t i, int *x, int *y)
{
	int lagging_x = body->trail[frames_ago(body, lags[i].x)].x;
	*x = lagging_x - ((body->trail[body->newest].x - lagging_x) >> 1);
	*y = body->trail[frames_ago(body, lags[i].y)].y;
}

static void trail(struct game_state *g, const struct game_data *d, struct adv_wamu_body *body)
{
	for (size_t i = 0; i < COUNT_OF(lags); i++) {
		struct adv_sprite *s = i < TAIL_SEGMENTS ? &body->tail : &body->middle;
		int x, y;
		find_segment(body, i, &x, &y);
		adv_sprite_place(g, s, x, y);
		if (i % 2 == 0)
			adv_sprite_step(g, d, s);
		adv_show(g, s);
		adv_part_meets_leader(g, d, s, ADV_HITBOX_BODY, x, y);
	}
}

static size_t list_segments(const struct game_state *g, const struct adv_task *t,
                            struct adv_sprite parts[ADV_MAX_PARTS])
{
	const struct adv_wamu_body *body = &g->pools.wamu[ADV_CONST_STATE(struct wamu, t)->body];
	for (size_t i = 0; i < COUNT_OF(lags); i++) {
		int x, y;
		find_segment(body, i, &x, &y);
		parts[i] = i < TAIL_SEGMENTS ? body->tail : body->middle;
		adv_sprite_place(g, &parts[i], x, y);
	}
	return COUNT_OF(lags);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct wamu *wamu = ADV_STATE(struct wamu, t);
	struct adv_wamu_body *body = &g->pools.wamu[wamu->body];
	wamu->x += gba_div(adv_fine_cos(d, wamu->heading), SLOWNESS - t->place.data[3] * HASTE);
	wamu->y += adv_fine_sin(d, wamu->heading) / SLOWNESS;
	int16_t x = (int16_t)(t->place.x + q8_to_px(wamu->x));
	int16_t y = (int16_t)(t->place.y + q8_to_px(wamu->y));
	body->newest = (body->newest + 1) % ADV_WAMU_TRAIL;
	body->trail[body->newest].x = x;
	body->trail[body->newest].y = y;
	if (!adv_enemy_survives(g, d, t, x, y))
		return;
	if (steer(wamu, adv_faces_right(t)))
		turn_round_if_past(t, wamu, body);
	adv_step_and_show(g, d, &t->sprite);
	trail(g, d, body);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	unsigned body = ADV_STATE(struct wamu, t)->body;
	adv_sprite_release(g, &g->pools.wamu[body].middle);
	adv_sprite_release(g, &g->pools.wamu[body].tail);
	g->objects.wamus &= ~(1U << body);
}

const struct adv_kind adv_wamu_kind = { .name = "wamu",
	                                .spawn = spawn,
	                                .step = step,
	                                .drop = drop,
	                                .parts = list_segments,
	                                .of_enemy = true,
	                                .heap_size = 452 };
