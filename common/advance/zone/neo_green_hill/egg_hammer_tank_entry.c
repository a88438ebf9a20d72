/* Eggman laughs at the player before the fight. Original: Task_EggHammerTank_Intro. */
#include "advance/boss/eggman.h"
#include "advance/player/rules.h"

enum { POD_TILES = 30, PILOT_TILES = 12, PILOT_LAUGHING = 2 };
enum { ENTRY_ORDER = 19, ENTRY_SPEED = 2, ENTRY_MARGIN = 64, HEADROOM = 48 };

extern const struct adv_kind adv_egg_hammer_tank_entry_kind;

static void frame_arena(struct game_state *g, const struct adv_place *place)
{
	adv_pan_add(g, place->y - HEADROOM, place->y - HEADROOM + GBA_HEIGHT);
}

static void spawn_entry(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_task *t = adv_task_place(g, &adv_egg_hammer_tank_entry_kind, ADV_PRIORITY_OBJECT, place);
	adv_sprite_init(g, &t->sprite, POD_TILES, ADV_POD_ANIM, ADV_POD_STEADY, ENTRY_ORDER);
	adv_sprite_init(g, &ADV_STATE(struct adv_eggman, t)->pilot, PILOT_TILES, ADV_PILOT_ANIM,
	                ADV_PILOT_STEADY, ENTRY_ORDER - 1);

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
	t->phase = ADV_EGGMAN_LAUGHING;
	ADV_STATE(struct adv_eggman, t)->pilot.variant = PILOT_LAUGHING;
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
	struct adv_eggman *eggman = ADV_STATE(struct adv_eggman, t);
	if (t->phase == ADV_EGGMAN_LEAVING && adv_eggman_leave(g, t, ENTRY_SPEED, ENTRY_MARGIN)) {
		open_arena(g, d);
		adv_task_remove(g, t);
		return;
	}
	adv_eggman_play(g, d, t, eggman);
	if (t->phase == ADV_EGGMAN_WAITING) {
		wait_for_player(g, d, t);
	} else if (t->phase == ADV_EGGMAN_LAUGHING && eggman->pilot.ended) {
		adv_eggman_begin_turning(t, eggman);
	} else if (t->phase == ADV_EGGMAN_TURNING && t->sprite.ended) {
		adv_eggman_begin_leaving(t, eggman);
		frame_arena(g, &t->place);
	}
}

static void drop_entry(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct adv_eggman, t)->pilot);
}

const struct adv_kind adv_egg_hammer_tank_entry_kind = { .name = "egg-hammer-tank-entry",
	                                                 .spawn = spawn_entry,
	                                                 .step = step_entry,
	                                                 .drop = drop_entry,
	                                                 .of_enemy = true,
	                                                 .heap_size = 160 };
