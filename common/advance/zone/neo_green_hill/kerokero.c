/* KeroKero, the frog, leaps at a player who comes near, and croaks now and then. Data byte 3 puts it on the
 * back layer. Original: Task_KeroKeroInit. */
#include "advance/enemy/enemy.h"

enum { SITTING, CROAKING, LEAPING };
enum { VARIANT_LEAP, VARIANT_CROAK };
enum { ANIM = 406, TILES = 20, SIGHT = 80, LEAP_ROOM = 64, LEAP = Q8(-5), GRAVITY = Q8(0.25) };
enum { CROAK_PERIOD = 250, CROAK_FRAMES = 61, REST_FRAMES = 5 };

/* How much nearer each leap in turn brings the next croak. */
static const uint8_t hurry[] = { 54, 43, 34, 32, 12, 100, 25, 32 };

struct kerokero {
	int16_t travel, y, vy;
	int16_t boredom;
	uint8_t wait, leaps;
};

extern const struct adv_kind adv_kerokero_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_kerokero_kind, place, ANIM, TILES);
	ADV_STATE(struct kerokero, t)->y = place->y;
	adv_sprite_step(g, d, &t->sprite);
}

static bool can_leap(const struct adv_task *t, const struct kerokero *frog)
{
	return adv_faces_right(t) ? frog->travel <= adv_patrol_right(t) - LEAP_ROOM
	                          : frog->travel >= adv_patrol_left(t) + LEAP_ROOM;
}

/* `gap` is how far the leader is to the right. */
static void sit(struct adv_task *t, struct kerokero *frog, int gap)
{
	adv_face_right(t, gap > 0);
	if (++frog->boredom > CROAK_PERIOD) {
		frog->boredom -= CROAK_PERIOD;
		frog->wait = CROAK_FRAMES;
		t->sprite.variant = VARIANT_CROAK;
		t->phase = CROAKING;
	} else if (frog->wait > 0) {
		frog->wait--;
	} else if (can_leap(t, frog) && adv_ahead(t, gap) <= SIGHT) {
		frog->vy = LEAP;
		frog->boredom = (int16_t)(frog->boredom + hurry[frog->leaps++ % COUNT_OF(hurry)]);
		t->phase = LEAPING;
	}
}

/* It sits in the leap's first frame, which it gets back to by way of one step of the croak. */
static void land(struct game_state *g, const struct game_data *d, struct adv_task *t, int gap)
{
	ADV_STATE(struct kerokero, t)->wait = REST_FRAMES;
	t->sprite.variant = VARIANT_CROAK;
	adv_sprite_step(g, d, &t->sprite);
	t->sprite.variant = VARIANT_LEAP;
	t->phase = SITTING;
	adv_face_right(t, gap > 0);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct kerokero *frog = ADV_STATE(struct kerokero, t);
	if (t->phase == LEAPING) {
		frog->vy = (int16_t)(frog->vy + GRAVITY);
		frog->y = (int16_t)(frog->y + frog->vy / Q8(1));
		frog->travel = (int16_t)(frog->travel + adv_ahead(t, 1));
	}
	int x = t->place.x + frog->travel;
	if (!adv_enemy_survives(g, d, t, x, frog->y))
		return;
	int room = adv_room_below(g, d, x, frog->y, t->place.data[3] != 0);
	int gap = adv_player_px(&g->player[0]) - x;
	if (t->phase != LEAPING || room <= 0)
		frog->y = (int16_t)(frog->y + room);

	if (t->phase == SITTING) {
		sit(t, frog, gap);
		adv_show(g, &t->sprite);
		return;
	}
	if (t->phase == LEAPING && room <= 0) {
		land(g, d, t, gap);
	} else if (t->phase == CROAKING && --frog->wait == 0) {
		t->sprite.variant = VARIANT_LEAP;
		t->phase = SITTING;
	}
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_kerokero_kind = {
	.name = "kerokero", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 76
};
