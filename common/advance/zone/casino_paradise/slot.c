/* Slot, a flying slot machine, drops a coin as it passes over or under the leader. The coin bursts into six
 * harmless ones where it lands. Original: Task_SlotInit. */
#include "advance/enemy/enemy.h"

enum { FLYING, PAYING };     /* phases, and the animation's variants */
enum { FALLING, SCATTERED }; /* the coin's phases */
enum { ZONE = 3, ANIM = 417, TILES = 15, SPEED = Q8(0.625), HOP_FRAMES = 32, HOP_DIVISOR = 800 };
enum { SIGHT = 16, RELOAD_FRAMES = 100, PAY_FRAMES = 20, CHUTE_HEIGHT = 6 };
enum { COIN_ANIM = 420, COIN_TILE = 304, COIN_ORDER = 9, COIN_PRIORITY = 0x3000 };
enum { PIECES = 6, PIECE_ANIM = 421, PIECE_TILE = 308, PIECE_FRAMES = 45, BLINK_FRAMES = 30 };
enum { FIRST_PIECE_ANGLE = -24, PIECE_ANGLE = 8, PIECE_SLOWNESS = 30 }; /* 256 steps a turn */
enum { MARGIN = 20, MARGIN_RIGHT = 16, MARGIN_BELOW = 80 };

struct slot {
	int16_t travel; /* 8.8 */
	uint8_t hop_time, time, reload;
	bool rightward;
};

/* While the coin is whole it is the first piece. */
struct coin {
	q8 x[PIECES];
	int16_t y[PIECES], vx[PIECES], vy[PIECES];
	uint8_t time;
	uint8_t lost; /* a bit for each piece */
};

extern const struct adv_kind adv_slot_kind, adv_slot_coin_kind;

static bool place_piece(const struct game_state *g, struct adv_task *t, const struct coin *coin, int i)
{
	adv_sprite_place(g, &t->sprite, q8_to_px(coin->x[i]), coin->y[i]);
	return adv_near_screen(&t->sprite, MARGIN, MARGIN, MARGIN_RIGHT, MARGIN_BELOW);
}

static void pull_down(struct coin *coin, int i)
{
	coin->vy[i] += ADV_ENEMY_GRAVITY;
	coin->y[i] = (int16_t)(coin->y[i] + q8_to_px(coin->vy[i]));
}

static int room_below(const struct game_state *g, const struct game_data *d, const struct coin *coin, int i,
                      uint8_t *angle)
{
	return adv_terrain_sense_near(adv_level_of(g, d), q8_to_px(coin->x[i]), coin->y[i], ADV_LAYER_BACK,
	                              ADV_DOWN, angle);
}

/* The pieces fan out from ground of that angle, each with 10/13 to 10/19 of the coin's speed. */
static void scatter(struct game_state *g, const struct game_data *d, struct adv_task *t, int y, int angle)
{
	enum { BOUNCE = 10, BOUNCE_PER = 16, SPREAD = 4, SLOPE_RANGE = 128, SLOPE_PER = 20000 };
	struct coin *coin = ADV_STATE(struct coin, t);
	int speed = coin->vy[0];
	for (int i = 0; i < PIECES; i++) {
		int bounce = -speed * BOUNCE / (BOUNCE_PER + (int32_t)adv_random(g) % SPREAD);
		coin->x[i] = coin->x[0];
		coin->y[i] = (int16_t)y;
		coin->vx[i] = (int16_t)(adv_fine_sin(d, (angle + FIRST_PIECE_ANGLE + i * PIECE_ANGLE) * 4) /
		                        PIECE_SLOWNESS);
		coin->vy[i] = (int16_t)(bounce * adv_fine_cos(d, angle * 4 % SLOPE_RANGE) / SLOPE_PER);
	}
	coin->time = PIECE_FRAMES;
	t->phase = SCATTERED;
	t->sprite.look.tile = PIECE_TILE;
	adv_sprite_play(&t->sprite, PIECE_ANIM, 0);
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t, struct coin *coin)
{
	pull_down(coin, 0);
	bool hit = adv_shot_meets_players(g, d, &t->sprite, q8_to_px(coin->x[0]), coin->y[0]);
	if (!place_piece(g, t, coin, 0)) {
		adv_task_remove(g, t);
		return;
	}
	uint8_t angle = 0;
	int room = room_below(g, d, coin, 0, &angle);
	if (room <= 0 || hit)
		scatter(g, d, t, coin->y[0] + room, hit ? 0 : angle);
	adv_step_and_show(g, d, &t->sprite);
}

/* The air holds a piece back more with each frame. False once it has left the screen. */
static bool fly(struct game_state *g, const struct game_data *d, struct adv_task *t, struct coin *coin, int i)
{
	enum { DRAG = 1000, BOUNCE = 10, BOUNCE_PER = 21 };
	coin->vy[i] = (int16_t)(coin->vy[i] * DRAG / (DRAG + PIECE_FRAMES - coin->time));
	coin->x[i] += coin->vx[i];
	pull_down(coin, i);
	if (!place_piece(g, t, coin, i))
		return false;
	uint8_t angle = 0;
	int room = room_below(g, d, coin, i, &angle);
	if (room <= 0) {
		coin->y[i] = (int16_t)(coin->y[i] + room);
		coin->vx[i] = (int16_t)(coin->vx[i] + adv_fine_sin(d, angle * 4) / PIECE_SLOWNESS);
		coin->vy[i] = (int16_t)(-coin->vy[i] * BOUNCE / BOUNCE_PER);
	}
	return true;
}

static void step_coin(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct coin *coin = ADV_STATE(struct coin, t);
	if (t->phase == FALLING) {
		fall(g, d, t, coin);
		return;
	}
	adv_sprite_step(g, d, &t->sprite);
	if (--coin->time == 0) {
		adv_task_remove(g, t);
		return;
	}
	for (int i = 0; i < PIECES; i++) {
		if (coin->lost >> i & 1 || !fly(g, d, t, coin, i))
			coin->lost |= (uint8_t)(1 << i);
		else if (coin->time >= BLINK_FRAMES || coin->time & 2)
			adv_show(g, &t->sprite);
	}
}

static void drop_coin(struct game_state *g, const struct game_data *d, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_slot_coin_kind, COIN_PRIORITY);
	*ADV_STATE(struct coin, t) = (struct coin){ .x = { q8_from_px(x) }, .y = { (int16_t)y } };
	adv_sprite_init_at(&t->sprite, COIN_TILE, COIN_ANIM, 0, COIN_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (!adv_easy_spares(g, ZONE))
		adv_sprite_step(g, d, &adv_enemy_place(g, &adv_slot_kind, place, ANIM, TILES)->sprite);
}

static void decide(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct slot *slot = ADV_STATE(struct slot, t);
	int across = adv_player_px(&g->player[0]) - x;
	bool at_left = q8_to_px(slot->travel) <= adv_patrol_left(t);
	if (at_left || q8_to_px(slot->travel) >= adv_patrol_right(t)) {
		slot->rightward = at_left;
	} else if (slot->reload) {
		slot->reload--;
	} else if (across >= -SIGHT && across <= SIGHT) {
		slot->reload = RELOAD_FRAMES;
		slot->time = PAY_FRAMES;
		t->phase = t->sprite.variant = PAYING;
		drop_coin(g, d, x, y - CHUTE_HEIGHT);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct slot *slot = ADV_STATE(struct slot, t);
	if (t->phase == FLYING) {
		slot->hop_time = (slot->hop_time + 1) % HOP_FRAMES;
		slot->travel = (int16_t)(slot->travel + (slot->rightward ? SPEED : -SPEED));
	}
	int x = t->place.x + q8_to_px(slot->travel);
	int y = t->place.y - adv_fine_sin(d, slot->hop_time * (ADV_TURN / 2 / HOP_FRAMES)) / HOP_DIVISOR;
	if (!adv_enemy_survives(g, d, t, x, y))
		return;
	if (t->phase == FLYING)
		decide(g, d, t, x, y);
	else if (--slot->time == 0)
		t->phase = t->sprite.variant = FLYING;
	adv_sprite_step(g, d, &t->sprite);
	adv_show_mirrored(g, &t->sprite);
}

const struct adv_kind adv_slot_kind = {
	.name = "slot", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 72
};
const struct adv_kind adv_slot_coin_kind = {
	.name = "slot-coin", .step = step_coin, .of_enemy = true, .heap_size = 144
};
