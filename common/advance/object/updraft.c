/* An area that carries players up. They float and the wind is heard, or with a first data byte other than 0
 * they twirl in silence. Original: toggle_player_float.c. */
#include "advance/object/object.h"
#include "advance/player/player.h"
#include "advance/stage/terrain.h"

enum { POSE_FLOATING = 37, LIFT = 104, TOP_SPEED = Q8(2.25), CLEAR_OF_GROUND = 4, FADE_PERIOD = 4 };

struct updraft {
	bool heard;
};

extern const struct adv_kind adv_updraft_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_updraft_kind, ADV_PRIORITY_OBJECT, place);
}

static void lift(struct game_state *g, const struct game_data *d, struct adv_player *p, int pose)
{
	adv_player_cancel_moves(g, d, p);
	p->vy = (int16_t)max32((int16_t)(p->vy - LIFT), -TOP_SPEED);
	p->pose = (int8_t)pose;
	p->flags |= ADV_IN_AIR;
	if (p->character == CHARACTER_AMY)
		p->flags |= ADV_HAMMER_JUMPING;
	if (adv_room_below(g, d, adv_player_px(p), adv_player_py(p), p->layer) > CLEAR_OF_GROUND)
		p->flags &= ~(ADV_CURLED | ADV_ROLL_JUMP);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct updraft *updraft = ADV_STATE(struct updraft, t);
	if (adv_task_despawn_if_far(g, t)) {
		if (updraft->heard)
			adv_sound_stop(g, d, ADV_SONG_UPDRAFT);
		return;
	}
	bool silent = t->place.data[0];
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		bool floats = p->pose == POSE_FLOATING;
		if (updraft->heard && !floats) {
			adv_audio_fade_out(&g->audio, ADV_AUDIO_EFFECTS_2, FADE_PERIOD);
			updraft->heard = false;
		}
		if (p->flags & ADV_DEAD || !adv_player_within(p, adv_place_area(&t->place)))
			continue;
		if (!floats && !silent) {
			adv_sound(g, d, ADV_SONG_UPDRAFT);
			updraft->heard = true;
		}
		lift(g, d, p, silent ? ADV_POSE_TWIRL : POSE_FLOATING);
	}
}

const struct adv_kind adv_updraft_kind = {
	.name = "updraft", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 64
};
