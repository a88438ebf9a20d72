/* What flies from a beaten machine. */
#include "advance/boss/boss.h"
#include "advance/effect/effects.h"
#include "advance/engine/table.h"

enum { EXPLOSION_ANIM = 611, EXPLOSION_ORDER = 20, RANDOM_FLIP_X = 1 << 10, RANDOM_FLIP_Y = 1 << 11 };
enum { BOLT_ORDER = 17, BOLT_SPEED = Q8(6), BOLT_LIFE = 32, BURST_HEIGHT = 32, BURST_SIZE = 64 };
enum { BOLTS = 8, BOLT_VARIANTS = 2 * BOLTS, BOLT_TILES = 3 * BOLTS }; /* the table's later columns */
enum { SCRAP_ORDER = 20, SCRAP_TOSS = Q8(-2), SCRAP_LIFE = 60 };

struct scrap {
	struct adv_scrap is;
	int16_t vy;
	uint8_t age;
};

extern const struct adv_kind adv_scrap_kind;

struct adv_sprite *adv_explosion_add(struct game_state *g, q8 x, q8 y)
{
	struct adv_sprite *s = adv_debris_add(g, (struct adv_debris){ .x = x, .y = y });
	uint32_t random = adv_random(g);
	adv_sprite_init_at(s, ADV_CLOUD_TILE, EXPLOSION_ANIM, 0, EXPLOSION_ORDER);
	adv_sprite_set_flag(s, ADV_FLIP_X, random & RANDOM_FLIP_X);
	adv_sprite_set_flag(s, ADV_FLIP_Y, random & RANDOM_FLIP_Y);
	return s;
}

struct adv_sprite *adv_bolt_throw(struct game_state *g, const struct game_data *d, uint32_t which,
                                  struct adv_debris bolt, unsigned order)
{
	const uint8_t *table = adv_table(g, d, ADV_TABLE_BOLTS);
	size_t row = which % BOLTS;
	if (!table)
		return NULL;
	struct adv_sprite *s = adv_debris_add(g, bolt);
	adv_sprite_init(g, s, table[BOLT_TILES + row], le16(table + 2 * row), table[BOLT_VARIANTS + row],
	                order);
	return s;
}

void adv_bolt_add(struct game_state *g, const struct game_data *d, int x, int y, int gravity, unsigned order)
{
	uint32_t which = adv_random(g);
	int turn = (int)(adv_random(g) % (ADV_TURN / 2));
	struct adv_debris bolt = {
		.x = q8_from_px(x),
		.y = q8_from_px(y),
		.vx = (int16_t)(-adv_fine_cos(d, turn) * BOLT_SPEED >> ADV_FINE_BITS),
		.vy = (int16_t)(-adv_fine_sin(d, turn) * BOLT_SPEED >> ADV_FINE_BITS),
		.gravity = (int16_t)gravity,
		.life = BOLT_LIFE,
	};
	adv_bolt_throw(g, d, which, bolt, order);
}

void adv_wreck_burst(struct game_state *g, const struct game_data *d, int x, int y)
{
	adv_wreck_burst_at(g, d, x, y - BURST_HEIGHT, ADV_ENEMY_GRAVITY);
}

void adv_wreck_burst_at(struct game_state *g, const struct game_data *d, int x, int y, int gravity)
{
	adv_bolt_add(g, d, x, y, gravity, BOLT_ORDER);
	adv_blast_add(g, x, y);
}

void adv_blast_add(struct game_state *g, int x, int y)
{
	uint32_t random = adv_random(g);
	adv_explosion_add(g, q8_from_px(x - BURST_SIZE / 2 + (int)(random % BURST_SIZE)),
	                  q8_from_px(y - (int)((random >> 16) % BURST_SIZE)));
}

void adv_scrap_add(struct game_state *g, const struct game_data *d, struct adv_scrap scrap)
{
	struct adv_task *t = adv_task_add(g, &adv_scrap_kind, ADV_PRIORITY_OBJECT);
	*ADV_STATE(struct scrap, t) = (struct scrap){ .is = scrap, .vy = scrap.dropped ? 0 : SCRAP_TOSS };
	adv_sprite_init(g, &t->sprite, scrap.tiles, scrap.anim, scrap.variant, SCRAP_ORDER);
	t->sprite.look.flags = ADV_AFFINE | ADV_DOUBLE_SIZE;
	t->sprite.look.priority = 0;
	adv_sprite_step(g, d, &t->sprite);
}

static void step_scrap(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct scrap *scrap = ADV_STATE(struct scrap, t);
	struct adv_scrap *is = &scrap->is;
	if (scrap->age++ == SCRAP_LIFE) {
		adv_task_remove(g, t);
		return;
	}
	scrap->vy += ADV_ENEMY_GRAVITY;
	is->x = (int16_t)(is->x + is->vx);
	is->y = (int16_t)(is->y + q8_to_px(scrap->vy));
	struct adv_pose_matrix pose = { .turn = (uint16_t)(scrap->age * (is->vx > 0 ? is->spin : -is->spin)),
		                        .scale_x = is->mirrored ? Q8(-1) : Q8(1),
		                        .scale_y = Q8(1) };
	t->sprite.look.matrix = adv_next_matrix(g);
	adv_show_posed(g, d, &t->sprite, is->x, is->y, pose);
}

const struct adv_kind adv_scrap_kind = {
	.name = "scrap", .step = step_scrap, .of_enemy = true, .heap_size = 76
};
