/* A balloon that bursts and bounces a player up. Its first data byte is its colour.
 * Original: Task_PartyBalloon. */
#include "advance/object/object.h"

enum { FLOATING, BURSTING }; /* phases, and the animation's variants */
enum { FIRST_ANIM = 479, COLOURS = 3, TILES = 18, SPEED = Q8(-6), BURST_FRAMES = 33 };

struct balloon {
	uint8_t time;
};

extern const struct adv_kind adv_balloon_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	unsigned anim = FIRST_ANIM + place->data[0] % COLOURS;
	adv_sprite_step(g, d, &adv_object_add(g, &adv_balloon_kind, place, TILES, anim, FLOATING)->sprite);
}

static void try_burst(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	if (p->flags & ADV_HELD || !adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p))
		return;
	adv_launch(g, d, p, SPEED, ADV_POSE_SPRING);
	p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
	adv_sprite_rewind(&p->body);
	adv_sprite_play(&t->sprite, t->sprite.anim, BURSTING);
	adv_sound(g, d, ADV_SONG_BALLOON);
	t->phase = BURSTING;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!adv_object_stays(g, t))
		return;
	if (t->phase == FLOATING) {
		for (int i = 0; i < g->player_count; i++)
			try_burst(g, d, t, &g->player[i]);
	} else if (++ADV_STATE(struct balloon, t)->time == BURST_FRAMES) {
		adv_task_despawn(g, t);
		return;
	}
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_balloon_kind = { .name = "balloon", .spawn = spawn, .step = step, .heap_size = 68 };
