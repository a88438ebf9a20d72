/* The animal that a beaten enemy frees. It leaps out, and then sits or hops away to the left. */
#include "advance/enemy/enemy.h"
#include "advance/enemy/remains.h"

/* A row of the ROM's table: four 32-bit words. */
enum { ROW_TILE = 0, ROW_ANIM = 4, ROW_VARIANT = 8, ROW_MANNER = 12, ROW_BYTES = 16, ANIMALS_A_ZONE = 3 };
enum { ORDER = 17, MARGIN = 32, GRAVITY = 48, LEAP = Q8(-4), HOP_SPEED = Q8(-2), LEAP_FRAMES = 42 };

struct animal {
	q8 x, y;
	int16_t vx, vy;
	uint8_t age;
	bool hops;
};

extern const struct adv_kind adv_animal_kind;

/* The birds of later zones are not built, and hop. */
void adv_animal_add(struct game_state *g, const struct game_data *d, int x, int y)
{
	size_t number = (g->stage.level / 2U * ANIMALS_A_ZONE + g->stage.next_animal) % ADV_ANIMAL_ROWS;
	const uint8_t *row = d->rules.animals.bytes + number * ROW_BYTES;
	g->stage.next_animal = (g->stage.next_animal + 1) % ANIMALS_A_ZONE;

	struct adv_task *t = adv_task_add(g, &adv_animal_kind, ADV_PRIORITY_OBJECT);
	bool hops = row[ROW_MANNER] != 0;
	*ADV_STATE(struct animal, t) = (struct animal){
		.x = q8_from_px(x), .y = q8_from_px(y), .vx = hops ? 1 : 0, .vy = LEAP, .hops = hops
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
	a->vx = a->hops ? HOP_SPEED : 0;
	a->vy = a->hops ? LEAP : 0;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct animal *a = ADV_STATE(struct animal, t);
	a->vy += GRAVITY;
	a->x += a->vx;
	a->y += a->vy;
	if (a->age < LEAP_FRAMES)
		a->age++;
	else
		meet_ground(g, d, a);
	adv_sprite_place(g, &t->sprite, q8_to_px(a->x), q8_to_px(a->y));
	if (adv_near_screen(&t->sprite, MARGIN, MARGIN, MARGIN, MARGIN))
		adv_step_and_show(g, d, &t->sprite);
	else
		adv_task_remove(g, t);
}

const struct adv_kind adv_animal_kind = { .name = "animal", .step = step };
