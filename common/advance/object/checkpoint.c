/* The post that a lost life returns to. Its first data byte is its number. Original: Task_CheckpointMain. */
#include "advance/object/object.h"
#include "advance/object/settings.h"

enum { WAITING, SPINNING, PASSED }; /* phases, and the animation's variants */
enum { TILES = 18 };

extern const struct adv_kind adv_checkpoint_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	uint8_t phase = (int8_t)place->data[0] <= g->stage.checkpoint ? PASSED : WAITING;
	unsigned anim = adv_act_of(g)->objects->checkpoint.anim;
	struct adv_task *t = adv_object_add(g, &adv_checkpoint_kind, place, TILES, anim, phase);
	t->phase = phase;
	adv_sprite_step(g, d, &t->sprite);
}

bool adv_checkpoint_touched(const struct adv_task *t, const struct adv_player *p)
{
	return adv_player_within(p, adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y));
}

static void play(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!adv_step_and_show(g, d, &t->sprite) && t->phase == SPINNING)
		t->sprite.variant = t->phase = PASSED;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_player *p = &g->player[0];
	const struct adv_object_settings *settings = adv_act_of(g)->objects;
	bool passing = t->phase == WAITING && !(p->flags & ADV_HELD) && settings->checkpoint.reached(t, p);
	if (passing) {
		g->stage.checkpoint = t->place.data[0];
		p->restart_x = t->place.x;
		p->restart_y = (int16_t)(t->place.y - p->half_height);
		p->restart_time = g->stage.lap_clock;
		t->sprite.variant = t->phase = SPINNING;
		if (settings->checkpoint.passed)
			settings->checkpoint.passed(g);
	}
	if (!adv_object_stays(g, t) || settings->checkpoint.passed)
		return;
	play(g, d, t);
	if (passing) /* the frame of the touch plays twice */
		play(g, d, t);
}

const struct adv_kind adv_checkpoint_kind = {
	.name = "checkpoint", .spawn = spawn, .step = step, .heap_size = 60
};
