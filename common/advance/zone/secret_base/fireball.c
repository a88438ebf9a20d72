/* A spot in the lava from which a flame leaps every four seconds, and bursts into two sparks at the top. The
 * flame hurts only the leader. Original: CreateEntity_Fireball. */
#include "advance/enemy/lob.h"
#include "advance/object/object.h"

enum { RISING, DYING }; /* a flame's phases, and the animation's variants */
enum { ANIM = 413, TILES = 8, PERIOD = 4 * 60, DEPTH = 24, LEAP = Q8(-6), GRAVITY = 64, GONE_AT = Q8(2) };
enum { SPARK_ANIM = 414, SPARK_TILE = 300, SPARK_Y = -16, SPARK_TOSS = Q8(-2), SPARK_LIMIT = 8192 };

struct flame {
	int16_t y, vy;
};

extern const struct adv_kind adv_fireball_kind, adv_fireball_flame_kind, adv_fireball_spark_kind;

/* A spark's x is kept in quarter pixels and 16 bits, so there are none past x = 8191. */
static void step_spark(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_lob *spark = ADV_STATE(struct adv_lob, t);
	if (spark->x + spark->vx >= Q8(SPARK_LIMIT))
		adv_task_remove(g, t);
	else
		adv_lob_step(g, d, t);
}

static void add_spark(struct game_state *g, const struct game_data *d, int x, int y, int side)
{
	struct adv_task *t = adv_lob_add(g, &adv_fireball_spark_kind, x, y + SPARK_Y, side, SPARK_TOSS);
	adv_sprite_init_at(&t->sprite, SPARK_TILE, SPARK_ANIM, 0, ADV_LOB_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void step_flame(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct flame *flame = ADV_STATE(struct flame, t);
	int x = t->place.x;
	flame->vy += GRAVITY;
	flame->y = (int16_t)(flame->y + q8_to_px(flame->vy));
	if (!adv_object_stays_at(g, t, x, flame->y))
		return;
	if (adv_sprite_touches(&t->sprite, x, flame->y, &g->player[0]))
		adv_enemy_hits(g, d, &g->player[0]);
	if (flame->vy >= GONE_AT) {
		adv_task_remove(g, t);
		return;
	}
	if (t->phase == RISING && flame->vy >= 0) {
		add_spark(g, d, x, flame->y, 1);
		add_spark(g, d, x, flame->y, -1);
		t->sprite.variant = t->phase = DYING;
	}
	adv_sprite_step(g, d, &t->sprite);
	adv_show_mirrored(g, &t->sprite);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_fireball_kind, ADV_PRIORITY_OBJECT, place);
}

/* A flame shares its spot's entry in the list, so one that despawns lets the spot spawn a second time. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_task_despawn_if_far(g, t) || g->stage.ticks % PERIOD != 0)
		return;
	struct adv_place place = t->place;
	place.y += DEPTH;
	struct adv_task *flame = adv_enemy_place(g, &adv_fireball_flame_kind, &place, ANIM, TILES);
	*ADV_STATE(struct flame, flame) = (struct flame){ place.y, LEAP };
	adv_sprite_step(g, d, &flame->sprite);
}

const struct adv_kind adv_fireball_kind = {
	.name = "fireball", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 12
};
const struct adv_kind adv_fireball_flame_kind = {
	.name = "fireball-flame", .step = step_flame, .of_enemy = true, .heap_size = 72
};
const struct adv_kind adv_fireball_spark_kind = {
	.name = "fireball-spark", .step = step_spark, .of_enemy = true, .heap_size = 56
};
