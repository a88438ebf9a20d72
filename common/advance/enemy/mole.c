/* A mole that pops out of its hole every other second. The hole stays when the mole is beaten, and is empty
 * from the start if the second data byte is 0. Original: CreateEntity_Mole. */
#include "advance/enemy/enemy.h"

enum { HIDING, OUT, GONE }; /* the first two are variants */
enum { ANIM = 434, TILES = 16, PHASE_FRAMES = 60 };

struct mole {
	uint8_t time;
};

extern const struct adv_kind adv_mole_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_mole_kind, place, ANIM, TILES);
	if (!place->data[1] || adv_enemy_was_beaten(g, place))
		t->phase = GONE;
	adv_sprite_step(g, d, &t->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct mole *mole = ADV_STATE(struct mole, t);
	uint8_t phase = t->phase;
	if (adv_task_despawn_if_far(g, t))
		return;
	if (phase != GONE && ++mole->time == PHASE_FRAMES) {
		mole->time = 0;
		t->sprite.variant = t->phase = phase == HIDING ? OUT : HIDING;
		if (phase == HIDING)
			adv_face_right(t, adv_player_px(&g->player[0]) >= t->place.x);
	}
	if (phase == OUT && adv_enemy_meets_players(g, d, &t->sprite, t->place.x, t->place.y)) {
		adv_enemy_mark_beaten(g, &t->place);
		t->sprite.variant = HIDING;
		t->phase = GONE;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_mole_kind = {
	.name = "mole", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 64
};
