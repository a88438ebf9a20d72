/* A walking bomb, its fuse and its shrapnel: the original's Bomb. */
#include "sonic1/engine/object.h"

enum { NEW, BOMB, FUSE, SHRAPNEL }; /* a subtype is twice the phase of a part, or 0 */
enum { STANDING, WALKING, LIT };    /* its action, and its animation */
enum { ANIM_FUSE = 3, ANIM_SHRAPNEL };
enum { SPEED = 0x10, WALK_FRAMES = 1535, STAND_FRAMES = 179, FUSE_FRAMES = 143, NOTICE = 96 };

static void do_for(struct s1_object *o, uint8_t action, int16_t frames)
{
	o->action = o->anim = action;
	o->timer = frames;
	o->vx = 0;
}

static void light(struct game_state *g, struct s1_object *o)
{
	do_for(o, LIT, FUSE_FRAMES);
	struct s1_object *fuse = s1_spawn_child(g, o, S1_BOMB, o->x, o->y);
	if (!fuse)
		return;
	fuse->home_y = o->y;
	fuse->status = o->status;
	fuse->subtype = 2 * FUSE;
	fuse->anim = ANIM_FUSE;
	fuse->vy = o->status & BODY_FLIP_Y ? -SPEED : SPEED;
	fuse->timer = FUSE_FRAMES;
}

static void be_bomb(struct game_state *g, struct s1_object *o)
{
	unsigned action = o->action;
	if (action != LIT && abs(s1_to_sonic_x(g, o)) < NOTICE && abs(s1_to_sonic_y(g, o)) < NOTICE)
		light(g, o);
	if (--o->timer >= 0) {
		if (action == WALKING)
			classic_move(&o->body);
	} else if (action == LIT) {
		o->kind = S1_BLAST;
		o->phase = 0;
	} else if (action == WALKING) {
		do_for(o, STANDING, STAND_FRAMES);
	} else {
		do_for(o, WALKING, WALK_FRAMES);
		o->status ^= BODY_FLIP_X;
		o->vx = (int16_t)(s1_facing(o) * SPEED);
	}
}

static void be_shrapnel(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, S1_LIGHT_GRAVITY);
	s1_animate(d, o, SCRIPTS_BOMB);
	s1_show_while_seen(g, o);
}

/* The fuse becomes the first piece. */
static void burst(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	static const int16_t speeds[4][2] = {
		{ -0x200, -0x300 }, { -0x100, -0x200 }, { 0x200, -0x300 }, { 0x100, -0x200 }
	};
	o->y = o->home_y;
	for (int i = 0; i < 4; i++) {
		struct s1_object *piece = i ? s1_spawn_child(g, o, S1_BOMB, o->x, o->y) : o;
		if (!piece)
			break;
		piece->subtype = 2 * SHRAPNEL;
		piece->anim = ANIM_SHRAPNEL;
		piece->hitbox = HITBOX_HARMFUL | 0x18;
		piece->render |= RENDER_SEEN;
		s1_set_speed(piece, speeds[i][0], speeds[i][1]);
	}
	o->phase = SHRAPNEL;
	be_shrapnel(g, d, o);
}

void s1_run_bomb(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_BOMB, 0x400, 12, 3 });
		o->phase = o->subtype ? o->subtype / 2 : BOMB;
		if (o->subtype)
			return;
		o->hitbox = HITBOX_HARMFUL | 0x1A;
		o->status ^= BODY_FLIP_X;
	}
	if (o->phase >= SHRAPNEL) {
		be_shrapnel(g, d, o);
		return;
	}
	if (o->phase == BOMB)
		be_bomb(g, o);
	else if (--o->timer >= 0)
		classic_move(&o->body);
	else
		burst(g, d, o);
	s1_animate(d, o, SCRIPTS_BOMB);
	s1_show_or_release(g, o);
}
