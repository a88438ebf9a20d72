/* Sends a player back up a little faster than they came down. Original: Task_Trampoline. */
#include "advance/object/object.h"
#include "advance/player/player.h"
#include "advance/stage/act.h"

enum { AT_REST, STRETCHING }; /* variants */
enum { ANIM = 461, TILES = 24, STEEL_ANIM = 505, STEEL_TILES = 30 };
enum { SLOWEST = Q8(3.75), FASTEST = Q8(11) - 2, HEAD_START = Q8(8) };

extern const struct adv_kind adv_trampoline_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	bool steel = adv_act_of(g)->objects->trampoline.is_steel;
	struct adv_task *t = adv_object_add(g, &adv_trampoline_kind, place, steel ? STEEL_TILES : TILES,
	                                    steel ? STEEL_ANIM : ANIM, AT_REST);
	adv_sprite_step(g, d, &t->sprite);
}

static bool bounce(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                   struct adv_player *p)
{
	int fall = p->vy;
	if (!(adv_object_block(g, d, t, p) & ADV_MET_TOP))
		return false;
	p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
	adv_player_set_size(p, ADV_STANDING);
	if (fall == 0)
		p->y -= HEAD_START;
	adv_launch(g, d, p, -clamp32(fall + (fall >> 2) - (fall >> 5), SLOWEST, FASTEST), ADV_POSE_SPRING);
	return true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	bool bounced = false;
	for (int i = 0; i < g->player_count; i++)
		bounced |= bounce(g, d, t, &g->player[i]);
	if (bounced) {
		adv_sound(g, d, ADV_SONG_TRAMPOLINE);
		adv_sprite_play(&t->sprite, t->sprite.anim, STRETCHING);
	}
	adv_object_recoil(g, d, t, bounced, AT_REST);
}

const struct adv_kind adv_trampoline_kind = {
	.name = "trampoline", .spawn = spawn, .step = step, .heap_size = 60
};
