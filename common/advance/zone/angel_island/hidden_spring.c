/* A spring that is not solid, and is seen only as it fires. The second data byte is its speed in quarters of
 * a pixel, and an odd first one leaves out the twirl. Original: spring_hiding.c. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { HIDING, FIRING }; /* phases, and the animation's variants */
enum { ANIM = 455, TILES = 16, SPEED_STEP = Q8(0.25) };

extern const struct adv_kind adv_hidden_spring_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d,
	                &adv_object_add(g, &adv_hidden_spring_kind, place, TILES, ANIM, HIDING)->sprite);
}

static void try_fire(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_player *p)
{
	const struct adv_place *place = &t->place;
	bool touched = adv_sprite_touches(&t->sprite, place->x, place->y, p);
	if (p->flags & (ADV_DEAD | ADV_HELD) || (!touched && !adv_solid_hammered(t, place->x, place->y, p)))
		return;
	adv_player_land(g, d, p);
	adv_launch(g, d, p, adv_spring_speed(-place->data[1] * SPEED_STEP, !touched),
	           place->data[0] % 2 ? ADV_POSE_SPRING : ADV_POSE_TWIRL);
	adv_sprite_rewind(&p->body);
	adv_sprite_play(&t->sprite, ANIM, FIRING);
	adv_sound(g, d, ADV_SONG_SPRING);
	t->phase = FIRING;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	bool seen = t->phase == FIRING;
	if (seen && !adv_object_stays(g, t))
		return;
	for (int i = 0; i < g->player_count; i++)
		try_fire(g, d, t, &g->player[i]);
	if (seen)
		adv_object_recoil(g, d, t, false, HIDING);
	else
		adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_hidden_spring_kind = {
	.name = "hidden-spring", .spawn = spawn, .step = step, .heap_size = 60
};
