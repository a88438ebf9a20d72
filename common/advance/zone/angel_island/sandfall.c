/* A player sinks slowly through falling sand as if on foot, and climbs it in short jumps.
 * Original: Task_WaterfallZone5. */
#include "advance/zone/angel_island/sandfall.h"

#include "advance/object/object.h"
#include "advance/object/waterfall.h"
#include "advance/player/player.h"

enum { SINKING = Q8(0.6875), DRAG = 4, DAMPING = 20, FADE_PERIOD = 4 };

struct sandfall {
	bool heard;
};

static void hush(struct game_state *g, struct sandfall *sandfall)
{
	if (sandfall->heard)
		adv_audio_fade_out(&g->audio, ADV_AUDIO_EFFECTS_2, FADE_PERIOD);
	sandfall->heard = false;
}

static void stop_knuckles(struct adv_player *p)
{
	bool glides = p->pose == ADV_POSE_GLIDE;
	if (glides)
		p->flags &= ADV_FACES_LEFT;
	if (glides || (p->flags & ADV_IN_AIR && p->pressed & BUTTON_B))
		p->speed = p->vx = 0;
}

static void wade(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_player_cancel_moves(g, d, p);
	if (p->pressed & BUTTON_A) {
		p->pose = adv_jump_pose(p);
		p->vy = -ADV_JUMP_SPEED / 2;
		return;
	}
	if (p->character == CHARACTER_KNUCKLES)
		stop_knuckles(p);
	p->flags &= ~(ADV_IN_AIR | ADV_CURLED);
	p->pose = ADV_POSE_WALK;
	p->y += SINKING;
	p->vy = 0;
	int drag = p->held & BUTTON_LEFT ? -DRAG : p->held & BUTTON_RIGHT ? DRAG : p->speed / DAMPING;
	p->speed = (int16_t)(p->speed - drag);
}

void adv_sandfall_step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct sandfall *sandfall = ADV_STATE(struct sandfall, t);
	if (adv_task_despawn_if_far(g, t)) {
		hush(g, sandfall);
		return;
	}
	adv_sprite_step(g, d, &t->sprite);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD)
			continue;
		if (!adv_player_within(p, adv_waterfall_area(&t->place))) {
			hush(g, sandfall);
			continue;
		}
		if (p->vy >= 0) {
			if (!sandfall->heard)
				adv_sound(g, d, ADV_SONG_SAND);
			sandfall->heard = true;
			wade(g, d, p);
		}
		adv_waterfall_place_splash(g, t, p);
		adv_show(g, &t->sprite);
	}
}
