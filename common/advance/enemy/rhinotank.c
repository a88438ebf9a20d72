/* Rhinotank rolls to and fro, charges at a player ahead of it, and skids round at either end.
 * Original: Task_RhinotankInit. */
#include "advance/enemy/enemy.h"

enum { ROLLING, REVVING, SKIDDING }; /* phases, and the animation's variants */
enum { ANIM = 405, TILES = 20, SPEED = Q8(0.625), CHARGE_SPEED = Q8(3), END_GAP = 8 };
enum { SIGHT_AHEAD = 80, SIGHT_UP = 32, SIGHT_DOWN = 8, REV_FRAMES = 25 };
enum { SKID_FRAMES = 24, SKID_TURN = 21, SKID_GRIP = 64, CHARGE_SKID_GRIP = 32 };

struct rhinotank {
	q8 travel;
	int16_t y;
	uint8_t time;
	bool charging;
};

extern const struct adv_kind adv_rhinotank_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_rhinotank_kind, place, ANIM, TILES);
	ADV_STATE(struct rhinotank, t)->y = place->y;
	adv_sprite_step(g, d, &t->sprite);
}

static void begin(struct adv_task *t, uint8_t phase)
{
	t->sprite.variant = t->phase = phase;
	ADV_STATE(struct rhinotank, t)->time = 0;
}

static bool sees(const struct adv_task *t, const struct adv_player *p, int x, int y)
{
	int ahead = adv_ahead(t, adv_player_px(p) - x);
	int below = adv_player_py(p) - y;
	return ahead >= 0 && ahead <= SIGHT_AHEAD && below >= -SIGHT_UP && below <= SIGHT_DOWN;
}

static void decide(const struct game_state *g, struct adv_task *t, struct rhinotank *tank, int x, int y)
{
	bool at_left = q8_to_px(tank->travel) <= adv_patrol_left(t) + END_GAP;
	if (at_left || q8_to_px(tank->travel) >= adv_patrol_right(t) - END_GAP) {
		if (at_left == adv_faces_right(t))
			return;
		if (tank->charging)
			tank->travel -= adv_ahead(t, CHARGE_SPEED);
		begin(t, SKIDDING);
	} else if (!tank->charging && sees(t, &g->player[0], x, y)) {
		tank->charging = true;
		begin(t, REVVING);
	}
}

/* On and back again, along half a cosine. */
static void skid(const struct game_data *d, struct adv_task *t, struct rhinotank *tank)
{
	int grip = tank->charging ? CHARGE_SKID_GRIP : SKID_GRIP;
	tank->travel += adv_ahead(t, adv_fine_cos(d, tank->time * SKID_TURN) / grip);
	if (++tank->time < SKID_FRAMES)
		return;
	adv_face_right(t, !adv_faces_right(t));
	tank->travel += adv_ahead(t, SPEED);
	tank->charging = false;
	begin(t, ROLLING);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct rhinotank *tank = ADV_STATE(struct rhinotank, t);
	if (t->phase == ROLLING)
		tank->travel += adv_ahead(t, tank->charging ? CHARGE_SPEED : SPEED);
	/* Rolling rounds toward its place and the rest rounds left. */
	int x = t->place.x + (t->phase == ROLLING ? tank->travel / Q8(1) : q8_to_px(tank->travel));
	int y = tank->y;
	if (!adv_enemy_survives(g, d, t, x, y))
		return;
	tank->y = (int16_t)(y + adv_room_below(g, d, x, y, ADV_LAYER_BACK));

	if (t->phase == ROLLING)
		decide(g, t, tank, x, y);
	else if (t->phase == SKIDDING)
		skid(d, t, tank);
	else if (++tank->time == REV_FRAMES)
		begin(t, ROLLING);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_rhinotank_kind = {
	.name = "rhinotank", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 76
};
