/* A handle on a rope that hauls a player up, holds them until they jump, and comes down again.
 * Original: Task_LiftMain. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { WAITING, RISING, AT_TOP, RESTING, SINKING };
enum { ROPE, HANDLE }; /* variants */
enum { ANIM = 545, HANDLE_TILES = 9, HANDLE_ORDER = 15, ROPE_TILES = 4, ROPE_ORDER = 17 };
enum { ROPE_PIECES = 4, ROPE_START = 16, PIECE_LENGTH = 32, GATHERED_LENGTH = 16 };
enum { HEIGHT = 128, RISING_FRAMES = 64, RESTING_FRAMES = 60, SINKING_FRAMES = 30 };
enum { GRIP_RIGHT = -3, GRIP_LEFT = 8, GRIP_Y = 26, LEAP = Q8(-4) };

struct lift {
	struct adv_sprite rope;
	uint8_t player, time;
};

extern const struct adv_kind adv_lift_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_lift_kind, ADV_PRIORITY_OBJECT, place);
	struct adv_sprite *rope = &ADV_STATE(struct lift, t)->rope;
	adv_sprite_init(g, &t->sprite, HANDLE_TILES, ANIM, HANDLE, HANDLE_ORDER);
	adv_sprite_init(g, rope, ROPE_TILES, ANIM, ROPE, ROPE_ORDER);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, rope);
}

static void begin(struct adv_task *t, uint8_t phase)
{
	t->phase = phase;
	ADV_STATE(struct lift, t)->time = 0;
}

static int height_of(const struct adv_task *t, const struct lift *lift)
{
	switch (t->phase) {
	case WAITING: return 0;
	case RISING: return lift->time * HEIGHT / RISING_FRAMES;
	case SINKING: return (SINKING_FRAMES - lift->time) * HEIGHT / SINKING_FRAMES;
	default: return HEIGHT;
	}
}

static void try_catch(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	if (!adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p))
		return;
	adv_player_cancel_moves(g, d, p);
	p->flags |= ADV_HELD;
	p->powers |= ADV_ON_RAIL;
	p->speed = p->vx = p->vy = 0;
	p->pose = ADV_POSE_HANG;
	adv_sound(g, d, ADV_SONG_LIFT);
	ADV_STATE(struct lift, t)->player = p->index;
	begin(t, RISING);
}

static void drop_dead(struct game_state *g, struct adv_player *p)
{
	p->flags &= ~ADV_HELD;
	g->player[0].powers &= ~ADV_ON_RAIL; /* the leader's, whoever hangs */
}

static void rise(struct game_state *g, const struct game_data *d, struct adv_task *t, struct lift *lift)
{
	struct adv_player *p = &g->player[lift->player];
	if (p->flags & ADV_DEAD) {
		drop_dead(g, p);
	} else {
		p->x = q8_from_px(t->place.x + (p->flags & ADV_FACES_LEFT ? GRIP_LEFT : GRIP_RIGHT));
		p->y = q8_from_px(t->place.y - height_of(t, lift) + GRIP_Y);
	}
	if (lift->time++ == RISING_FRAMES) {
		adv_sound_stop(g, d, ADV_SONG_LIFT);
		begin(t, AT_TOP);
	}
}

static void await_jump(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_player *p)
{
	if (p->flags & ADV_DEAD) {
		drop_dead(g, p);
		begin(t, RESTING);
	} else if (p->pressed & BUTTON_A) {
		adv_player_cancel_moves(g, d, p);
		p->flags &= ~(ADV_HELD | ADV_ROLL_JUMP);
		p->powers &= ~ADV_ON_RAIL;
		p->speed = p->vx = 0;
		p->vy = LEAP;
		p->pose = adv_jump_pose(p);
		begin(t, RESTING);
	}
}

static void show(struct game_state *g, const struct adv_task *t, struct adv_sprite *rope, int piece_length)
{
	adv_show(g, &t->sprite);
	rope->look.x = t->sprite.look.x;
	for (int i = 0; i < ROPE_PIECES; i++) {
		rope->look.y = (int16_t)(t->sprite.look.y - ROPE_START - i * piece_length);
		adv_show(g, rope);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct lift *lift = ADV_STATE(struct lift, t);
	int y = t->place.y - height_of(t, lift);
	bool at_top = t->phase == AT_TOP;
	if (t->phase == WAITING) {
		for (int i = 0; i < g->player_count && t->phase == WAITING; i++)
			try_catch(g, d, t, &g->player[i]);
	} else if (t->phase == RISING) {
		rise(g, d, t, lift);
	} else if (t->phase == RESTING && ++lift->time == RESTING_FRAMES) {
		begin(t, SINKING);
	} else if (t->phase == SINKING && lift->time++ == SINKING_FRAMES) {
		begin(t, WAITING);
	}
	if (!adv_object_stays_at(g, t, t->place.x, y))
		return;
	if (at_top)
		await_jump(g, d, t, &g->player[lift->player]);
	show(g, t, &lift->rope, at_top ? GATHERED_LENGTH : PIECE_LENGTH);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct lift, t)->rope);
}

const struct adv_kind adv_lift_kind = {
	.name = "lift", .spawn = spawn, .step = step, .drop = drop, .heap_size = 164
};
