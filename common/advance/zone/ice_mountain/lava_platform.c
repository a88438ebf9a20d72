/* A ledge on a vent, which lava throws up by the act's clock. It bounces twice as it comes down.
 * Original: underwater_lava_platform.c. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"
#include "advance/player/player.h"

enum { RESTING, THROWN };
enum {
	ANIM_LEDGE = 525,
	LEDGE_TILES = 18,
	LEDGE_ORDER = 17,
	ANIM_VENT = 561,
	ANIM_SPURT = 560,
	VENT_TILES = 16
};
enum { PERIOD = 102, BURNS_FROM = 7, BURNS_UNTIL = 54, LANDINGS = 3 };
enum { THROW = Q8(-5), GRAVITY = 37, STANDING_HEIGHT = 27, VENT_RISE = 3 };

/* The ledge is the task's own sprite. The vent comes first here, as a second solid must. */
struct lava {
	struct adv_sprite vent;
	q8 y, vy;
	uint8_t time, landings;
	bool carries[2];
};

extern const struct adv_kind adv_lava_platform_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_task *t = adv_task_place(g, &adv_lava_platform_kind, ADV_PRIORITY_OBJECT, place);
	adv_sprite_init(g, &ADV_STATE(struct lava, t)->vent, VENT_TILES, ANIM_VENT, 0, ADV_OBJECT_ORDER);
	adv_sprite_init(g, &t->sprite, LEDGE_TILES, ANIM_LEDGE, 0, LEDGE_ORDER);
}

/* False if it has despawned. */
static bool rest(struct game_state *g, const struct game_data *d, struct adv_task *t, struct lava *lava)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (adv_solid_ledge(g, d, t, t->place.x, t->place.y, p)) {
			p->y = q8_from_px(t->place.y - STANDING_HEIGHT);
			p->flags &= ~ADV_IN_AIR;
		}
		adv_solid_second_block(g, d, t, t->place.x, t->place.y, p);
	}
	if (adv_out_of_range(g, t->place.x, t->place.y - VENT_RISE) && adv_task_despawn_if_far(g, t))
		return false;
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (g->stage.ticks % PERIOD == 0) {
		*lava = (struct lava){ .vent = lava->vent, .vy = THROW };
		adv_sprite_play(&lava->vent, ANIM_SPURT, 0);
		t->phase = THROWN;
		adv_sound(g, d, ADV_SONG_LAVA);
	}
	adv_sprite_step(g, d, &lava->vent);
	return true;
}

/* True if it still carries the player, or has just caught them. */
static bool carry(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                  const struct lava *lava, struct adv_player *p)
{
	int y = t->place.y + q8_to_px(lava->y);
	if (lava->carries[p->index]) {
		bool touches = adv_sprite_touches(&t->sprite, t->place.x, y, p);
		p->y += touches ? lava->vy : 0;
		return touches;
	}
	if (!adv_solid_ledge(g, d, t, t->place.x, y, p))
		return false;
	p->y = q8_from_px(y - STANDING_HEIGHT);
	if (p->pose != ADV_POSE_WALK) {
		adv_player_cancel_moves(g, d, p);
		p->pose = ADV_POSE_WALK;
	}
	return !(p->flags & ADV_IN_AIR);
}

static void spurt(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                  struct lava *lava)
{
	struct adv_sprite *vent = &lava->vent;
	if (++lava->time < BURNS_FROM)
		return;
	if (lava->time < BURNS_UNTIL) {
		struct adv_rect flame = adv_rect_at(vent->hitbox[ADV_HITBOX_ATTACK], t->place.x, t->place.y);
		for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
			if (adv_body_touches(p, flame))
				adv_hurt_player(g, d, p);
	} else if (lava->time == BURNS_UNTIL || !adv_sprite_step(g, d, vent)) { /* so it runs twice as fast */
		adv_sprite_play(vent, ANIM_VENT, 0);
	}
	adv_sprite_step(g, d, vent);
}

static void fly(struct game_state *g, const struct game_data *d, struct adv_task *t, struct lava *lava)
{
	lava->vy += GRAVITY;
	lava->y += lava->vy;
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y + q8_to_px(lava->y));
	for (int i = 0; i < g->player_count; i++)
		lava->carries[i] = carry(g, d, t, lava, &g->player[i]);
	spurt(g, d, t, lava);
	if (lava->y < 0)
		return;
	if (++lava->landings == LANDINGS) {
		t->phase = RESTING;
		adv_sprite_play(&lava->vent, ANIM_VENT, 0);
	}
	lava->vy = -(lava->vy * 2 / 5);
	lava->y = 0;
	lava->carries[0] = lava->carries[1] = false;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct lava *lava = ADV_STATE(struct lava, t);
	if (t->phase == THROWN)
		fly(g, d, t, lava);
	else if (!rest(g, d, t, lava))
		return;
	adv_sprite_place(g, &lava->vent, t->place.x, t->place.y - VENT_RISE);
	adv_show(g, &lava->vent);
	adv_step_and_show(g, d, &t->sprite);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct lava, t)->vent);
}

const struct adv_kind adv_lava_platform_kind = { .name = "lava-platform",
	                                         .spawn = spawn,
	                                         .step = step,
	                                         .drop = drop,
	                                         .heap_size = 136,
	                                         .floor_shift = 56,
	                                         .second_floor_shift = -56 };
