/* Kiki, the monkey, climbs up and down a trunk and throws a bomb from its top every second time. Data bytes 1
 * and 3 are the top and the length of the climb. Original: Task_KikiMain. */
#include "advance/enemy/enemy.h"

enum { CLIMBING = 1, THROWING }; /* the animation's variants, which serve as phases */
enum { ANIM = 401, TILES = 20, THROW_FRAMES = 15, TRUNK = 8 };
enum { HAND_X = 8, MIRRORED_HAND_X = -18, HAND_Y = -8 };

enum { FLYING, BOUNCED, LYING };
enum { BOMB_ANIM = 408, BOMB_TILE = 300, BLAST_ANIM = 402, BLAST_TILES = 16 };
enum { TOSS = Q8(-2), STEPS_A_PIXEL = 40, FASTEST_THROW = 60, FUSE_FRAMES = 96 };

struct kiki {
	int8_t height;
	bool rising;
	uint8_t tops_reached, throw_time;
};

struct bomb {
	int16_t travel, vx; /* in STEPS_A_PIXEL, from its place */
	int16_t vy;
	uint8_t fuse;
};

extern const struct adv_kind adv_kiki_kind, adv_kiki_bomb_kind, adv_kiki_blast_kind;

/* The blast spares the follower. */
static void step_blast(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_sprite *s = &t->sprite;
	/* QUIRK(blast-spares-follower): only the leader is tested. */
	if (s->has_hitbox[ADV_HITBOX_BODY] &&
	    adv_body_touches(&g->player[0], adv_rect_at(s->hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y)))
		adv_enemy_hits(g, d, &g->player[0]);
	adv_sprite_place(g, s, t->place.x, t->place.y);
	if (adv_sprite_step(g, d, s))
		adv_show(g, s);
	else
		adv_task_remove(g, t);
}

static void blow_up(struct game_state *g, const struct game_data *d, struct adv_task *bomb, int x)
{
	struct adv_task *t = adv_task_add(g, &adv_kiki_blast_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = bomb->place.y };
	adv_sprite_init(g, &t->sprite, BLAST_TILES, BLAST_ANIM, 0, ADV_ENEMY_ORDER);
	adv_sprite_step(g, d, &t->sprite);
	adv_task_remove(g, bomb);
}

static int bomb_x(const struct adv_task *t, const struct bomb *bomb)
{
	return (int16_t)(t->place.x + bomb->travel / STEPS_A_PIXEL);
}

static void fly(const struct game_state *g, const struct game_data *d, struct adv_task *t, struct bomb *bomb)
{
	bomb->vy = (int16_t)(bomb->vy + ADV_ENEMY_GRAVITY);
	bomb->travel = (int16_t)(bomb->travel + bomb->vx);
	t->place.y = (int16_t)(t->place.y + q8_to_px(bomb->vy));
	int room = bomb->vy > 0 ? adv_room_below(g, d, bomb_x(t, bomb), t->place.y, ADV_LAYER_BACK) : 0;
	if (room >= 0)
		return;
	t->place.y = (int16_t)(t->place.y + room);
	bomb->vy = (int16_t) - (bomb->vy >> 2);
	t->phase++;
}

static void step_bomb(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct bomb *bomb = ADV_STATE(struct bomb, t);
	if (t->phase == LYING)
		bomb->fuse++;
	else
		fly(g, d, t, bomb);
	int x = bomb_x(t, bomb);
	if (bomb->fuse > FUSE_FRAMES || adv_shot_meets_players(g, d, &t->sprite, x, t->place.y)) {
		blow_up(g, d, t, x);
		return;
	}
	adv_sprite_place(g, &t->sprite, x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
}

static void throw_bomb(struct game_state *g, const struct game_data *d, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_kiki_bomb_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	int vx = clamp32((adv_player_px(&g->player[0]) - x) / 2, -FASTEST_THROW, FASTEST_THROW);
	*ADV_STATE(struct bomb, t) = (struct bomb){ .vx = (int16_t)vx, .vy = TOSS };
	adv_sprite_init_at(&t->sprite, BOMB_TILE, BOMB_ANIM, 0, ADV_ENEMY_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_kiki_kind, place, ANIM, TILES);
	t->sprite.variant = t->phase = CLIMBING;
	adv_sprite_step(g, d, &t->sprite);
}

static void climb(struct adv_task *t, struct kiki *kiki)
{
	int top = adv_place_offset(&t->place, 1);
	kiki->height = (int8_t)(kiki->height + (kiki->rising ? -1 : 1));
	if (kiki->height <= top) {
		kiki->rising = false;
		kiki->throw_time = 0;
		if (++kiki->tops_reached % 2 == 0)
			t->sprite.variant = t->phase = THROWING;
	} else if (kiki->height >= top + adv_place_length(&t->place, 3)) {
		kiki->rising = true;
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct kiki *kiki = ADV_STATE(struct kiki, t);
	bool throwing = t->phase == THROWING;
	if (!throwing)
		climb(t, kiki);
	int x = t->place.x;
	int y = t->place.y + kiki->height;
	if (adv_enemy_meets_players(g, d, &t->sprite, x, y)) {
		adv_task_remove(g, t);
		return;
	}
	if (adv_out_of_range(g, x, y)) {
		adv_task_despawn(g, t);
		return;
	}

	bool right = adv_player_px(&g->player[0]) >= x;
	adv_face_right(t, right);
	if (throwing && ++kiki->throw_time == THROW_FRAMES) {
		t->sprite.variant = t->phase = CLIMBING;
		throw_bomb(g, d, x + (right ? MIRRORED_HAND_X : HAND_X), y + HAND_Y);
	}
	adv_sprite_place(g, &t->sprite, right ? x - TRUNK : x, y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_kiki_kind = {
	.name = "kiki", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 64
};
const struct adv_kind adv_kiki_bomb_kind = {
	.name = "kiki-bomb", .step = step_bomb, .of_enemy = true, .heap_size = 60
};
const struct adv_kind adv_kiki_blast_kind = {
	.name = "kiki-blast", .step = step_blast, .of_enemy = true, .heap_size = 60
};
