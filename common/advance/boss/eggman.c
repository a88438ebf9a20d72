/* Eggman in his pod: he laughs at the player before the fight and flees after it. Either way he turns round
 * and leaves to the right. Original: Task_EggHammerTank_Intro, Task_EggMobileAscent. */
#include "advance/boss/boss.h"
#include "advance/player/rules.h"

enum { WAITING, LAUGHING, TURNING, LEAVING };
enum { POD_ANIM = 693, POD_TILES = 30, POD_STEADY = 0, POD_TURNING = 1 };
enum { PILOT_ANIM = 694, PILOT_TILES = 12 };
enum { PILOT_STEADY = 0, PILOT_LAUGHING = 2, PILOT_SINGED = 4, PILOT_TURNING = 9 };

enum { ENTRY_ORDER = 19, ENTRY_SPEED = 2, ENTRY_MARGIN = 64, HEADROOM = 48 };
enum { ESCAPE_POD_TILE = 300, ESCAPE_POD_ORDER = 21, ESCAPE_PILOT_TILE = 370, ESCAPE_PILOT_ORDER = 19 };
enum { DAZE_FRAMES = 46, CLIMB_FRAMES = 80, ESCAPE_SPEED = 4, ESCAPE_MARGIN = 120 };

struct eggman {
	struct adv_sprite pilot;
	uint8_t time;
};

extern const struct adv_kind adv_tank_entry_kind, adv_escape_kind;

static void begin_turning(struct adv_task *t, struct eggman *eggman)
{
	t->phase = TURNING;
	t->sprite.variant = POD_TURNING;
	eggman->pilot.anim = PILOT_ANIM;
	eggman->pilot.variant = PILOT_TURNING;
}

static void begin_leaving(struct adv_task *t, struct eggman *eggman)
{
	t->phase = LEAVING;
	t->sprite.variant = POD_STEADY;
	eggman->pilot.variant = PILOT_STEADY;
	t->sprite.look.flags = eggman->pilot.look.flags = ADV_FLIP_X;
}

static void play(struct game_state *g, const struct game_data *d, struct adv_task *t, struct eggman *eggman)
{
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	adv_sprite_place(g, &eggman->pilot, t->place.x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
	adv_step_and_show(g, d, &eggman->pilot);
}

/* True once he is that far past the screen's right side. */
static bool leave(const struct game_state *g, struct adv_task *t, int speed, int margin)
{
	t->place.x = (int16_t)(t->place.x + speed);
	return (int16_t)(t->place.x - g->camera.x) > GBA_WIDTH + margin;
}

static void frame_arena(struct game_state *g, const struct adv_place *place)
{
	adv_pan_add(g, place->y - HEADROOM, place->y - HEADROOM + GBA_HEIGHT);
}

static void spawn_entry(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_task *t = adv_task_place(g, &adv_tank_entry_kind, ADV_PRIORITY_OBJECT, place);
	adv_sprite_init(g, &t->sprite, POD_TILES, POD_ANIM, POD_STEADY, ENTRY_ORDER);
	adv_sprite_init(g, &ADV_STATE(struct eggman, t)->pilot, PILOT_TILES, PILOT_ANIM, PILOT_STEADY,
	                ENTRY_ORDER - 1);

	struct adv_camera *c = &g->camera;
	c->left = (int16_t)max32(place->x - GBA_WIDTH, 0);
	c->right = (int16_t)(place->x + ENTRY_MARGIN);
	frame_arena(g, place);
	if (place->y - HEADROOM > c->y)
		c->bottom = (int16_t)(place->y - HEADROOM + GBA_HEIGHT);
}

/* There is no way back, and he laughs when the screen has come as far as it can. */
static void wait_for_player(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_camera *c = &g->camera;
	c->left = (int16_t)min32(c->x, c->right - GBA_WIDTH);
	if (t->place.x - c->x > GBA_WIDTH - ENTRY_MARGIN)
		return;
	t->phase = LAUGHING;
	ADV_STATE(struct eggman, t)->pilot.variant = PILOT_LAUGHING;
	adv_boss_hold(&g->player[0]);
	adv_boss_play(g, d, ADV_BOSS_ENTRY_SONG);
}

static void open_arena(struct game_state *g, const struct game_data *d)
{
	g->player[0].flags &= ~ADV_NO_CONTROL;
	g->player[0].held |= ADV_JUMP | ADV_ATTACK; /* so that a button held through it is not a press */
	g->camera.right = (int16_t)adv_level_of(g, d)->collision.width;
}

static void step_entry(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct eggman *eggman = ADV_STATE(struct eggman, t);
	if (t->phase == LEAVING && leave(g, t, ENTRY_SPEED, ENTRY_MARGIN)) {
		open_arena(g, d);
		adv_task_remove(g, t);
		return;
	}
	play(g, d, t, eggman);
	if (t->phase == WAITING) {
		wait_for_player(g, d, t);
	} else if (t->phase == LAUGHING && eggman->pilot.ended) {
		begin_turning(t, eggman);
	} else if (t->phase == TURNING && t->sprite.ended) {
		begin_leaving(t, eggman);
		frame_arena(g, &t->place);
	}
}

static void drop_entry(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct eggman, t)->pilot);
}

void adv_escape_add(struct game_state *g, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_escape_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	adv_sprite_init_at(&t->sprite, ESCAPE_POD_TILE, POD_ANIM, POD_STEADY, ESCAPE_POD_ORDER);
	adv_sprite_init_at(&ADV_STATE(struct eggman, t)->pilot, ESCAPE_PILOT_TILE, PILOT_ANIM, PILOT_SINGED,
	                   ESCAPE_PILOT_ORDER);
}

static void step_escape(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct eggman *eggman = ADV_STATE(struct eggman, t);
	if (t->phase == LEAVING && leave(g, t, ESCAPE_SPEED, ESCAPE_MARGIN)) {
		adv_task_remove(g, t);
		return;
	}
	play(g, d, t, eggman);
	if (t->phase == WAITING && ++eggman->time > DAZE_FRAMES) {
		t->place.y--;
		if (eggman->time == DAZE_FRAMES + CLIMB_FRAMES)
			begin_turning(t, eggman);
	} else if (t->phase == TURNING && t->sprite.ended) {
		begin_leaving(t, eggman);
	}
}

const struct adv_kind adv_tank_entry_kind = {
	.name = "egg-hammer-tank-entry", .spawn = spawn_entry, .step = step_entry, .drop = drop_entry
};
const struct adv_kind adv_escape_kind = { .name = "escape", .step = step_escape };
