/* A pole in a wall that catches a player, bends, and flings them up. Original: CreateEntity_WallPole_Left. */
#include "advance/object/pole.h"
#include "advance/player/player.h"
#include "advance/stage/act.h"

enum { ON_RIGHT_WALL = 45, FIRST_ZONE_ANIM = 468, ANIM = 470, TILES = 12 };
enum { POSE_HANGING = 31, GRIP_X = 8, GRIP_Y = 16, SPEED = Q8(7.5) };

/* How far down the hands go in each frame. */
static const int8_t bend[] = { 1, 1, 1, 1, 1, 1, 1, -1, -16, -7, -7, -7, -7, -7 };

struct pole {
	uint8_t player, time;
};

extern const struct adv_kind adv_wall_pole_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	unsigned anim = adv_zone_of(g) == ADV_ZONE_NEO_GREEN_HILL ? FIRST_ZONE_ANIM : ANIM;
	struct adv_task *t = adv_object_add(g, &adv_wall_pole_kind, place, TILES, anim, ADV_POLE_STRAIGHT);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, place->number == ON_RIGHT_WALL);
}

static void try_catch(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	bool flies = (p->character == CHARACTER_TAILS || p->character == CHARACTER_KNUCKLES) && p->air_move;
	if (flies || !adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p))
		return;
	adv_player_cancel_moves(g, d, p);
	adv_sound(g, d, ADV_SONG_POLE);
	p->flags |= ADV_HELD;
	g->player[0].powers |= ADV_ON_RAIL; /* the leader's, whoever hangs */
	adv_player_set(p, ADV_FACES_LEFT, t->place.number != ON_RIGHT_WALL);
	p->x = q8_from_px(t->place.x - adv_forward(p, GRIP_X));
	p->y = q8_from_px(t->place.y + GRIP_Y);
	p->pose = POSE_HANGING;
	adv_sprite_play(&t->sprite, t->sprite.anim, ADV_POLE_BENT);
	*ADV_STATE(struct pole, t) = (struct pole){ .player = p->index };
	t->phase = ADV_POLE_BENDING;
}

static void hold(struct game_state *g, struct adv_task *t)
{
	struct pole *pole = ADV_STATE(struct pole, t);
	struct adv_player *p = &g->player[pole->player];
	if (!(g->player[0].flags & ADV_DEAD)) {
		p->y += q8_from_px(bend[pole->time]);
		if (++pole->time < sizeof bend)
			return;
		p->flags = (p->flags & ~(ADV_JUMPED | ADV_CURLED | ADV_ROLL_JUMP)) | ADV_IN_AIR;
		adv_player_resize(p, ADV_STANDING);
		p->pose = ADV_POSE_SPRING;
		p->vy = -SPEED;
		t->phase = ADV_POLE_SWAYING;
	}
	p->flags &= ~ADV_HELD;
	g->player[0].powers &= ~ADV_ON_RAIL;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_pole_step(g, d, t, try_catch, hold))
		adv_sprite_play(&t->sprite, t->sprite.anim, ADV_POLE_STRAIGHT);
}

const struct adv_kind adv_wall_pole_kind = {
	.name = "wall-pole", .spawn = spawn, .step = step, .heap_size = 64
};
