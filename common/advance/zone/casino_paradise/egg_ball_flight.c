/* The paths between the Egg Ball's pipes, and the spiked twin that takes one while Eggman takes another.
 * Original: Task_8030120. */
#include "advance/zone/casino_paradise/egg_ball.h"

enum { WAITING, FLYING, BOUNCING };
enum { PATHS = 8, PATH_BYTES = 16, FULL_PACE = 10 };
enum { LEFT = Q8(-312), MIDDLE = Q8(-140), RIGHT = Q8(32), FLOOR = Q8(40) };
enum { TWIN_PRIORITY = 0x2800, TWIN_ANIM = 625, TWIN_ORDER = 23 };
enum { STRAY_SPEED = Q8(2), STRAY_TOSS = Q8(-6), STRAY_GAIN = Q8(3), STRAY_FRAMES = 181, BLAST_BELOW = 32 };

struct twin {
	struct adv_ball_flight flight;
	uint8_t time;
};

extern const struct adv_kind adv_egg_ball_twin_kind;

/* The sums of a flight wrap at 32 bits, whatever the table holds. */
static q8 sum(q8 a, q8 b)
{
	return (q8)((uint32_t)a + (uint32_t)b);
}

bool adv_ball_launch(struct game_state *g, const struct game_data *d, enum adv_ball_role role,
                     struct adv_ball_flight *flight)
{
	const struct adv_egg_ball *ball = &g->boss.egg_ball;
	const uint8_t *table = adv_table(g, d, ADV_TABLE_EGGBALL);
	if (!table)
		return false;
	size_t row = table[ADV_BALL_PAIRS + 2 * ball->pair + role] % PATHS;
	const uint8_t *path = table + ADV_BALL_PATHS + row * PATH_BYTES;
	uint32_t pace = (uint32_t)(int16_t)le16(table + ADV_BALL_PACES + 2 * (size_t)ball->hits);
	*flight = (struct adv_ball_flight){ .x = (q8)le32(path),
		                            .y = (q8)le32(path + 4),
		                            .vx = (q8)(le32(path + 8) * pace) / FULL_PACE,
		                            .vy = (q8)(le32(path + 12) * pace) / FULL_PACE };
	return flight->x < MIDDLE;
}

bool adv_ball_fly(struct adv_ball_flight *flight)
{
	flight->x = sum(flight->x, flight->vx);
	flight->y = sum(flight->y, flight->vy);
	return flight->x >= LEFT && flight->x <= RIGHT && flight->y >= ADV_BALL_CEILING && flight->y <= FLOOR;
}

bool adv_ball_bounce(const struct game_state *g, const struct game_data *d, struct adv_ball_flight *flight,
                     int x, int y)
{
	int room = adv_room_below(g, d, x, y + ADV_BALL_RADIUS, ADV_LAYER_BACK);
	if (room >= 0)
		return false;
	flight->y = sum(flight->y, q8_from_px(room));
	flight->vy = (flight->vy >> 2) - flight->vy;
	return true;
}

void adv_ball_twin_add(struct game_state *g, const struct adv_place *place)
{
	struct adv_task *t = adv_task_add(g, &adv_egg_ball_twin_kind, TWIN_PRIORITY);
	t->place = *place;
	ADV_STATE(struct twin, t)->flight =
		(struct adv_ball_flight){ .x = g->boss.egg_ball.flight.x, .y = g->boss.egg_ball.flight.y };
	adv_sprite_init(g, &t->sprite, ADV_BALL_TILES, TWIN_ANIM, 0, TWIN_ORDER);
}

static void fly(struct game_state *g, const struct game_data *d, struct adv_task *t,
                struct adv_ball_flight *flight)
{
	if (!adv_ball_fly(flight))
		t->phase = WAITING;
	int x = adv_ball_x(t, flight), y = adv_ball_y(t, flight);
	adv_sprite_step(g, d, &t->sprite);
	if (adv_shot_meets_players(g, d, &t->sprite, x, y)) {
		g->boss.egg_ball.pilot.variant = ADV_BALL_PILOT_LAUGHING;
		g->boss.egg_ball.pilot.ended = false;
		adv_sprite_rewind(&g->boss.egg_ball.pilot);
	}
	adv_sprite_place(g, &t->sprite, x, y);
	adv_show(g, &t->sprite);
}

/* Once Eggman is beaten it leaves its path for the middle of the screen. */
static void stray(const struct game_state *g, struct adv_task *t, struct adv_ball_flight *flight)
{
	t->phase = BOUNCING;
	flight->vx = adv_ball_x(t, flight) < g->camera.x + GBA_WIDTH / 2 ? STRAY_SPEED : -STRAY_SPEED;
	flight->vy += flight->vy == 0 ? STRAY_TOSS : flight->vy < 0 ? -STRAY_GAIN : STRAY_GAIN;
}

static void bounce(struct game_state *g, const struct game_data *d, struct adv_task *t, struct twin *twin)
{
	if (twin->time++ == STRAY_FRAMES) {
		adv_task_remove(g, t);
		return;
	}
	twin->flight.vy += ADV_ENEMY_GRAVITY;
	adv_ball_fly(&twin->flight);
	int x = adv_ball_x(t, &twin->flight), y = adv_ball_y(t, &twin->flight);
	if (twin->flight.vy > 0)
		adv_ball_bounce(g, d, &twin->flight, x, y);
	if (twin->time % ADV_BALL_BURST_PERIOD == 0)
		adv_blast_add(g, x, y + BLAST_BELOW);
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_egg_ball *ball = &g->boss.egg_ball;
	struct twin *twin = ADV_STATE(struct twin, t);
	if (t->phase != BOUNCING && ball->hits >= ADV_BALL_HITS)
		stray(g, t, &twin->flight);
	if (t->phase == BOUNCING) {
		bounce(g, d, t, twin);
	} else if (t->phase == FLYING) {
		fly(g, d, t, &twin->flight);
	} else if (ball->twin_is_due) {
		ball->twin_is_due = false;
		adv_face_right(t, adv_ball_launch(g, d, ADV_BALL_TWIN, &twin->flight));
		t->phase = FLYING;
	}
}

const struct adv_kind adv_egg_ball_twin_kind = {
	.name = "egg-ball-twin", .step = step, .of_enemy = true, .heap_size = 68
};
