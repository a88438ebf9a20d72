/* What hangs from the Egg Wrecker, and the flame of its jet. Original: sub_8035010. */
#include "advance/zone/x_zone/egg_wrecker.h"

enum { WINCH, LINK, BALL, FLAME }; /* a task's phase says which it is */
enum { FITTINGS_ANIM = 683, BALL_ANIM = 685, LINKS = 4, LOWER_FRAMES = 64 };
enum { WINCH_TRAVEL = 8, WINCH_BELOW = 20, PIVOT = 22, STOWED = 14, BALL_STOWED = 6 };
enum { FIRST_LINK = 13, LINK_SPACING = 14, CHAIN_LENGTH = 77 };
enum {
	LINK_BURN_FRAMES = 8,
	BALL_BURN_FRAMES = 60,
	BURST_PERIOD = 8,
	BURST_SIZE = 32,
	FLAME_OUT_X = Q8(300)
};

static const struct {
	uint16_t anim;
	uint8_t variant, tiles, order;
} looks[] = {
	[WINCH] = { FITTINGS_ANIM, 1, 2, 24 },
	[LINK] = { FITTINGS_ANIM, 2, 4, 25 },
	[BALL] = { BALL_ANIM, 0, 16, 23 },
	[FLAME] = { FITTINGS_ANIM, 0, 4, 24 },
};

struct piece {
	uint8_t length;   /* of chain from the pivot */
	uint8_t lowering; /* frames left of it */
	uint8_t burning;  /* frames that it outlasts the last hit */
};

extern const struct adv_kind adv_wrecking_ball_kind;

static void add(struct game_state *g, int which, int rank, int length, int burning)
{
	struct adv_task *t = adv_task_add(g, &adv_wrecking_ball_kind, ADV_PART_PRIORITY + rank);
	t->phase = (uint8_t)which;
	*ADV_STATE(struct piece, t) = (struct piece){ (uint8_t)length, LOWER_FRAMES, (uint8_t)burning };
	adv_sprite_init(g, &t->sprite, looks[which].tiles, looks[which].anim, looks[which].variant,
	                looks[which].order);
}

void adv_wrecking_ball_add(struct game_state *g)
{
	add(g, WINCH, 0, 0, 1);
	for (int i = 0; i < LINKS; i++)
		add(g, LINK, i, FIRST_LINK + i * LINK_SPACING, (i + 1) * LINK_BURN_FRAMES);
	add(g, BALL, LINKS, CHAIN_LENGTH, BALL_BURN_FRAMES);
	add(g, FLAME, LINKS + 1, 0, 0);
}

static void play_at(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
}

static void burn_ball(struct game_state *g, int x, int y)
{
	uint32_t random = adv_random(g);
	adv_explosion_add(g, q8_from_px(x + (int)(random % BURST_SIZE) - (BURST_SIZE / 2 - 1)),
	                  q8_from_px(y + (int)((random >> 16) % BURST_SIZE) - (BURST_SIZE / 2 - 1)));
}

static void swing(struct game_state *g, const struct game_data *d, struct adv_task *t, struct piece *piece)
{
	struct adv_egg_wrecker *wrecker = &g->boss.x_zone.wrecker;
	struct adv_vehicle *v = &wrecker->vehicle;
	int x = v->at_x + (adv_fine_cos(d, wrecker->chain) * piece->length >> ADV_FINE_BITS);
	int y = v->at_y + PIVOT +
	        (adv_fine_sin(d, wrecker->chain % (ADV_TURN / 2)) * piece->length >> ADV_FINE_BITS);
	if (t->phase == BALL && !v->beaten && adv_shot_meets_players(g, d, &t->sprite, x, y))
		adv_vehicle_react(v, ADV_DRIVER_LAUGHING);
	play_at(g, d, t, x, y);
	if (!v->beaten)
		return;
	if (t->phase == BALL && piece->burning % BURST_PERIOD == 0)
		burn_ball(g, x, y);
	if (--piece->burning != 0)
		return;
	if (t->phase == LINK)
		adv_explosion_add(g, q8_from_px(x), q8_from_px(y));
	adv_task_remove(g, t);
}

static void lower(struct game_state *g, const struct game_data *d, struct adv_task *t, struct piece *piece)
{
	const struct adv_vehicle *v = &g->boss.x_zone.wrecker.vehicle;
	int depth = PIVOT + piece->length;
	int travel = depth - (t->phase == BALL ? BALL_STOWED : STOWED);
	play_at(g, d, t, v->at_x, v->at_y + depth - travel * --piece->lowering / LOWER_FRAMES);
}

static void step_winch(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct piece *piece)
{
	const struct adv_vehicle *v = &g->boss.x_zone.wrecker.vehicle;
	piece->lowering -= piece->lowering > 0;
	play_at(g, d, t, v->at_x, v->at_y - WINCH_TRAVEL * piece->lowering / LOWER_FRAMES);
	if (v->beaten) {
		adv_explosion_add(g, q8_from_px(v->at_x), q8_from_px(v->at_y + WINCH_BELOW));
		adv_task_remove(g, t);
	}
}

static void step_flame(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_vehicle *v = &g->boss.x_zone.wrecker.vehicle;
	if (!v->fighting || v->vx == 0)
		return;
	if (v->x > FLAME_OUT_X) {
		adv_task_remove(g, t);
		return;
	}
	adv_face_right(t, v->faces_right);
	play_at(g, d, t, v->at_x, v->at_y);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct piece *piece = ADV_STATE(struct piece, t);
	if (t->phase == WINCH)
		step_winch(g, d, t, piece);
	else if (t->phase == FLAME)
		step_flame(g, d, t);
	else if (piece->lowering)
		lower(g, d, t, piece);
	else
		swing(g, d, t, piece);
}

const struct adv_kind adv_wrecking_ball_kind = {
	.name = "wrecking-ball", .step = step, .of_enemy = true, .heap_size = 68
};
