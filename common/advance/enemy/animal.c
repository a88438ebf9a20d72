/* The animal that a beaten enemy frees. It leaps out and then sits or hops away to the left, or it flies. */
#include "advance/enemy/enemy.h"
#include "advance/enemy/remains.h"
#include "advance/engine/table.h"

/* A row of the ROM's table: four 32-bit words. */
enum { ROW_TILE = 0, ROW_ANIM = 4, ROW_VARIANT = 8, ROW_MANNER = 12, ROW_BYTES = 16, ANIMALS_A_ZONE = 3 };
enum { ORDER = 17, MARGIN = 32, GRAVITY = 48, LEAP = Q8(-4), HOP_SPEED = Q8(-2), LEAP_FRAMES = 42 };
enum { SITS, HOPS, FLIES }; /* manners; any odd one hops */
/* A bird's heading swings between due left and up to the left, in 1,024 steps a turn. */
enum { LOWEST_HEADING = 512, HIGHEST_HEADING = 640, SWING = 6, FLIGHT_DIVISOR = 20 };

struct animal {
	q8 x, y;
	int16_t vx, vy, heading, swing;
	uint8_t age, manner;
};

extern const struct adv_kind adv_animal_kind;

void adv_animal_add(struct game_state *g, const struct game_data *d, int x, int y)
{
	const uint8_t *table = adv_table(g, d, ADV_TABLE_ANIMALS);
	if (!table)
		return;
	size_t number = (g->stage.level / 2U * ANIMALS_A_ZONE + g->stage.next_animal) %
	                adv_table_row(ADV_TABLE_ANIMALS)->count;
	const uint8_t *row = table + number * ROW_BYTES;
	g->stage.next_animal = (g->stage.next_animal + 1) % ANIMALS_A_ZONE;

	struct adv_task *t = adv_task_add(g, &adv_animal_kind, ADV_PRIORITY_OBJECT);
	uint8_t manner = row[ROW_MANNER] & 1 ? HOPS : row[ROW_MANNER] ? FLIES : SITS;
	*ADV_STATE(struct animal, t) = (struct animal){
		.x = q8_from_px(x),
		.y = q8_from_px(y),
		.vx = manner == HOPS ? 1 : 0,
		.vy = LEAP,
		.heading = (LOWEST_HEADING + HIGHEST_HEADING) / 2,
		.swing = SWING,
		.manner = manner,
	};
	adv_sprite_init_at(&t->sprite, le16(row + ROW_TILE) % ADV_TILE_SLOTS, le16(row + ROW_ANIM),
	                   row[ROW_VARIANT], ORDER);
}

static void meet_ground(const struct game_state *g, const struct game_data *d, struct animal *a)
{
	int room = adv_room_below(g, d, q8_to_px(a->x), q8_to_px(a->y), ADV_LAYER_BACK);
	if (room > 0)
		return;
	a->y += q8_from_px(room);
	a->vx = a->manner == HOPS ? HOP_SPEED : 0;
	a->vy = a->manner == HOPS ? LEAP : 0;
}

static void leap(const struct game_state *g, const struct game_data *d, struct animal *a)
{
	a->vy += GRAVITY;
	a->x += a->vx;
	a->y += a->vy;
	if (a->age < LEAP_FRAMES)
		a->age++;
	else
		meet_ground(g, d, a);
}

static void fly(const struct game_data *d, struct animal *a)
{
	a->heading = (int16_t)(a->heading + a->swing);
	if (a->heading < LOWEST_HEADING || a->heading > HIGHEST_HEADING)
		a->swing = (int16_t)-a->swing;
	a->x += adv_fine_cos(d, a->heading) / FLIGHT_DIVISOR;
	a->y += adv_fine_sin(d, a->heading) / FLIGHT_DIVISOR;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct animal *a = ADV_STATE(struct animal, t);
	if (a->manner == FLIES)
		fly(d, a);
	else
		leap(g, d, a);
	adv_sprite_place(g, &t->sprite, q8_to_px(a->x), q8_to_px(a->y));
	if (adv_near_screen(&t->sprite, MARGIN, MARGIN, MARGIN, MARGIN))
		adv_step_and_show(g, d, &t->sprite);
	else
		adv_task_remove(g, t);
}

const struct adv_kind adv_animal_kind = { .name = "animal", .step = step, .of_enemy = true, .heap_size = 64 };
