#include "sonic1/effect/ending_animal.h"

#include "sonic1/engine/ground.h"

enum { NEW, WAITING, LEAVING };
enum { FIRST_SUBTYPE = 10, NEAR = 184, PASSED = 384, RISING_FRAME = 1 };
enum turns { NEVER, EACH_BOUNCE, EVERY_OTHER_BOUNCE, TO_SONIC };

static const struct habit {
	bool flies;
	enum turns turns; /* one that turns to Sonic stays where it is */
	bool leaves;      /* once he is near, it goes on whether or not he stays so */
	bool restless;    /* it does not wait for him at all */
} habits[] = {
	{ .flies = true, .leaves = true },
	{ .flies = true, .turns = EACH_BOUNCE, .leaves = true },
	{ .flies = true, .turns = TO_SONIC },
	{ .leaves = true },
	{ .turns = TO_SONIC },
	{ .turns = EACH_BOUNCE },
	{ .turns = TO_SONIC },
	{ .turns = EACH_BOUNCE },
	{ .turns = TO_SONIC },
	{ .flies = true, .turns = EVERY_OTHER_BOUNCE },
	{ .turns = EVERY_OTHER_BOUNCE, .restless = true },
};

/* One table has the speeds of each subtype, then the mappings of each, then their tiles. */
enum { MAPPINGS = 4 * COUNT_OF(habits), TILES = 2 * MAPPINGS };

static void appear(const struct game_data *d, struct s1_object *o, int index)
{
	static const enum s1_asset shapes[] = { SPRITES_RABBIT, SPRITES_BIRD, SPRITES_PIG };
	struct s1_look look = { ASSET_NONE, (uint16_t)s1_word(d, TABLE_ENDING_ANIMALS, TILES + 2 * index), 8,
		                6 };
	int64_t mapping = (int64_t)d->at[TABLE_ENDING_ANIMALS] +
	                  s1_pointer(d, TABLE_ENDING_ANIMALS, MAPPINGS + 4 * index);
	for (size_t i = 0; i < COUNT_OF(shapes); i++)
		if (d->at[shapes[i]] == mapping)
			look.mapping = shapes[i];
	s1_set_look(o, &look, RENDER_IN_LEVEL | BODY_FLIP_X);
	s1_set_speed(o, s1_word(d, TABLE_ENDING_ANIMALS, 4 * index),
	             s1_word(d, TABLE_ENDING_ANIMALS, 4 * index + 2));
	o->animal.bounce_speed = o->vy;
	o->phase = WAITING;
	o->y_radius = 12;
	o->anim_timer = 7;
}

static void bounce(struct s1_object *o, enum turns turns)
{
	o->vy = o->animal.bounce_speed;
	o->active = !o->active;
	if (turns == EACH_BOUNCE || (turns == EVERY_OTHER_BOUNCE && !o->active)) {
		o->vx = (int16_t)-o->vx;
		o->render ^= BODY_FLIP_X;
	}
}

static void move(struct game_state *g, const struct game_data *d, struct s1_object *o,
                 const struct habit *habit)
{
	bool stays = habit->turns == TO_SONIC;
	if (stays)
		o->vx = 0;
	classic_fall(&o->body, habit->flies ? S1_LIGHT_GRAVITY : CLASSIC_GRAVITY);
	if (stays || !habit->flies)
		o->frame = o->vy < 0 ? RISING_FRAME : 0;
	if (o->vy >= 0 && s1_land(g, d, o))
		bounce(o, habit->turns);
	if (habit->flies && s1_frame_over(o, 1))
		o->frame = (o->frame + 1) % 2;
	if (stays)
		s1_set_flips(o, s1_to_sonic_x(g, o) <= 0 ? BODY_FLIP_X : 0);
}

/* A bird that leaves waits until he is near on its right. For the others, all of the left is near too. */
static bool is_stirred(const struct game_state *g, const struct s1_object *o, const struct habit *habit)
{
	int across = (int16_t)s1_to_sonic_x(g, o);
	return habit->restless || (across < NEAR && (across >= 0 || !habit->flies || !habit->leaves));
}

void s1_run_ending_animal(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int index = o->subtype - FIRST_SUBTYPE;
	if (index < 0 || index >= (int)COUNT_OF(habits)) {
		s1_run_unbuilt(g, d, o);
		return;
	}
	if (o->phase == NEW) {
		appear(d, o, index);
		s1_show(g, o);
		return;
	}
	const struct habit *habit = &habits[index];
	if (o->phase == LEAVING || is_stirred(g, o, habit)) {
		o->phase = habit->leaves ? LEAVING : WAITING;
		move(g, d, o, habit);
	}
	/* One that has gone past the act's left end counts as behind him too. */
	int behind = -s1_to_sonic_x(g, o);
	if (behind >= 0 && (int16_t)(behind - PASSED) < 0 && !s1_seen(o))
		s1_delete(o);
	else
		s1_show(g, o);
}
