/* A barrel that bobs as if on a spring when a player lands on it. Original: Task_BarrelOfDoomMini. */
#include "advance/object/object.h"
#include "advance/player/rules.h"

enum { ANIM = 493, TILES = 20 };
enum { PULL = 48, KEPT_PERCENT = 99, LANDING_PERCENT = 60, REST_RANGE = Q8(3) };
enum { JUMP_SPEED = Q8(-4), HAMMER_JUMP_SPEED = Q8(-6), FEELER = Q8(8) };

struct barrel {
	q8 y, vy; /* from its place */
};

extern const struct adv_kind adv_small_barrel_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_object_add(g, &adv_small_barrel_kind, place, TILES, ANIM, 0)->sprite);
}

static void let_go(struct adv_player *p, int vy)
{
	p->flags &= ~ADV_ON_OBJECT;
	p->vy = (int16_t)vy;
}

/* The player feels for the barrel from a little further down. */
static void keep_on(struct game_state *g, const struct game_data *d, const struct adv_task *t, int y,
                    struct adv_player *p)
{
	p->y += FEELER;
	if (!adv_solid_ledge(g, d, t, t->place.x, y, p)) {
		p->flags &= ~ADV_ON_OBJECT;
		p->y -= FEELER;
	}
}

/* It reads the rider's buttons of the last frame, to let them leave or start a spin dash. */
static void carry(struct game_state *g, const struct game_data *d, const struct adv_task *t, int y, q8 vy,
                  struct adv_player *p)
{
	p->vy = 0;
	p->y += vy;
	if (p->held & BUTTON_DOWN && p->pressed & (ADV_ATTACK | ADV_JUMP)) {
		if (p->character == CHARACTER_AMY)
			let_go(p, p->pressed & ADV_ATTACK ? HAMMER_JUMP_SPEED : 0);
		else if (!(p->pressed & ADV_ATTACK))
			adv_player_resize(p, ADV_BALL);
	} else if (p->pressed & ADV_JUMP) {
		let_go(p, JUMP_SPEED + (vy >> 1));
	} else {
		keep_on(g, d, t, y, p);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct barrel *barrel = ADV_STATE(struct barrel, t);
	int y = t->place.y + q8_to_px(barrel->y);
	barrel->vy -= clamp32(barrel->y, -1, 1) * PULL;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		int falling = p->vy;
		if (adv_stands_on(t, p))
			carry(g, d, t, y, barrel->vy, p);
		else if (adv_solid_ledge(g, d, t, t->place.x, y, p))
			barrel->vy += falling * LANDING_PERCENT / 100;
	}
	barrel->vy = barrel->vy * KEPT_PERCENT / 100;
	if (abs(barrel->vy) < PULL && abs(barrel->y) < REST_RANGE)
		barrel->vy = 0;
	barrel->y += barrel->vy;
	if (adv_object_stays_at(g, t, t->place.x, y))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_small_barrel_kind = {
	.name = "small-barrel", .spawn = spawn, .step = step, .heap_size = 84
};
