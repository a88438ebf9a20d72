/* A leg of a marble run that flips a player straight up. Its data bytes are the frames of the flight, the
 * leg, and whether it is mirrored. Original: Task_Flipper_SmallBlue. */
#include "advance/object/marble.h"

enum { FRAMES, LEG, MIRRORED }; /* data bytes */
enum { ANIM = 522, BIG_ANIM = 478, TILES = 16, RESTING = 0, FLIPPING = 1, FLIP_FRAMES = 24 };
enum { SPEED = Q8(-12.5625) };

struct flight {
	q8 x, y, vy;
	uint8_t time, flip_time;
	bool on;
};

struct flipper {
	struct flight flight[2];
};

extern const struct adv_kind adv_small_flipper_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_small_flipper_kind,
	                                    ADV_PRIORITY_OBJECT + (int8_t)place->data[LEG], place);
	adv_sprite_init(g, &t->sprite, TILES, ANIM, RESTING, ADV_OBJECT_ORDER);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, place->data[MIRRORED]);
	adv_sprite_step(g, d, &t->sprite);
}

static void fly(struct game_state *g, const struct game_data *d, struct adv_task *t, struct flight *flight,
                struct adv_player *p)
{
	/* QUIRK(small-flipper-grows): it comes to rest with the animation of the big flipper. */
	if (flight->flip_time && --flight->flip_time == 0)
		adv_sprite_play(&t->sprite, BIG_ANIM, RESTING);
	flight->vy += ADV_GRAVITY;
	flight->y += flight->vy;
	p->x = flight->x;
	p->y = flight->y;
	p->speed = p->vx = 0;
	p->vy = (int16_t)flight->vy;
	if (++flight->time < t->place.data[FRAMES]) {
		adv_marble_hold_posed(g, d, p, ADV_POSE_SPUN);
		return;
	}
	if (p->leg == t->place.data[LEG])
		p->flags &= ~ADV_HELD;
	*flight = (struct flight){ 0 };
}

static void try_flip(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct flight *flight, struct adv_player *p)
{
	if (!(p->flags & ADV_HELD) || p->leg >= t->place.data[LEG] ||
	    !adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p))
		return;
	*flight = (struct flight){ .x = p->x, .y = p->y, .vy = SPEED, .flip_time = FLIP_FRAMES, .on = true };
	adv_marble_hold_posed(g, d, p, ADV_POSE_SPUN);
	p->flags |= ADV_CURLED;
	p->vy = 0;
	p->leg = (int8_t)t->place.data[LEG];
	adv_sound(g, d, ADV_SONG_BUMPER_A);
	adv_sprite_play(&t->sprite, ANIM, FLIPPING);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct flight *flights = ADV_STATE(struct flipper, t)->flight;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD)
			continue;
		if (flights[p->index].on)
			fly(g, d, t, &flights[p->index], p);
		else
			try_flip(g, d, t, &flights[p->index], p);
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (flights[0].on || flights[1].on || !adv_task_despawn_if_far(g, t))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_small_flipper_kind = {
	.name = "small-flipper", .spawn = spawn, .step = step, .heap_size = 92
};
