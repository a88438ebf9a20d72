/* A pipe whose lid is blown into the air every 160 frames, with whoever stands on it. The steam hurts.
 * Original: CreateEntity_SteamExhaust. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"
#include "advance/player/rules.h"

enum { RESTING, BLOWING };
enum { ANIM = 501, PIPE = 0, LID = 2, PIPE_TILES = 24, LID_TILES = 8, LID_ORDER = 17 };
enum { STEAM_ANIM = 567, STEAM_RISING = 0, STEAM_FADING = 1 };
enum {
	PERIOD = 160,
	STEAM_STARTS = 7,
	STEAM_ENDS = 54,
	TOSS = Q8(-5),
	GRAVITY = 37,
	LANDINGS = 3,
	HEAD = 19
};

/* The lid is the task's own sprite. */
struct vent {
	struct adv_sprite pipe; /* first, as the task's second solid */
	int16_t lid_y, lid_vy;  /* 8.8 */
	uint8_t time, landings;
	bool lifts[2];
};

extern const struct adv_kind adv_steam_vent_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_task *t = adv_task_place(g, &adv_steam_vent_kind, ADV_PRIORITY_OBJECT, place);
	adv_sprite_init(g, &ADV_STATE(struct vent, t)->pipe, PIPE_TILES, ANIM, PIPE, ADV_OBJECT_ORDER);
	adv_sprite_init(g, &t->sprite, LID_TILES, ANIM, LID, LID_ORDER);
}

static void meet_resting(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_player *p)
{
	if (adv_object_block(g, d, t, p) & ADV_MET_TOP) {
		p->y += Q8(1);
		return;
	}
	if (!adv_stands_on_second(t, p)) {
		if (!adv_solid_second_block(g, d, t, t->place.x, t->place.y, p))
			return;
	} else if (p->pressed & ADV_JUMP) {
		p->flags &= ~ADV_ON_OBJECT;
		p->floor = ADV_NO_FLOOR;
	}
	int room = adv_terrain_sense(adv_level_of(g, d), adv_player_px(p), adv_player_py(p) - HEAD, p->layer,
	                             ADV_UP, NULL);
	p->y += q8_from_px(min32(room, 0));
}

static void rest(struct game_state *g, const struct game_data *d, struct adv_task *t, struct vent *vent)
{
	if (g->stage.ticks % PERIOD == 0) {
		*vent = (struct vent){ .pipe = vent->pipe, .lid_vy = TOSS };
		adv_sprite_play(&vent->pipe, STEAM_ANIM, STEAM_RISING);
		adv_sound(g, d, ADV_SONG_LAVA);
		t->phase = BLOWING;
	}
	adv_sprite_step(g, d, &vent->pipe);
}

static void meet_blowing(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_player *p)
{
	struct vent *vent = ADV_STATE(struct vent, t);
	bool *lifts = &vent->lifts[p->index];
	int x = t->place.x;
	int lid_y = t->place.y + q8_to_px(vent->lid_y);
	if (*lifts) {
		p->y += vent->lid_vy;
		*lifts = !(p->flags & ADV_IN_AIR) && adv_sprite_touches(&t->sprite, x, lid_y, p);
	}
	if (adv_solid_ledge(g, d, t, x, lid_y, p)) {
		*lifts = true;
		p->y += Q8(1);
	}
	adv_solid_second_block(g, d, t, x, t->place.y, p);
}

static void land_lid(struct adv_task *t, struct vent *vent)
{
	if (++vent->landings == LANDINGS) {
		adv_sprite_play(&vent->pipe, ANIM, PIPE);
		t->phase = RESTING;
	}
	vent->lid_vy = (int16_t)(-vent->lid_vy * 2 / 5);
	vent->lid_y = 0;
	vent->lifts[0] = vent->lifts[1] = false;
}

static void scald(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                  const struct vent *vent)
{
	struct adv_rect steam = adv_rect_at(vent->pipe.hitbox[ADV_HITBOX_ATTACK], t->place.x, t->place.y);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		if (!(p->flags & ADV_DEAD) && adv_body_touches(p, steam))
			adv_hurt_player(g, d, p);
}

/* The steam fades at twice its animation's speed. */
static void steam(struct game_state *g, const struct game_data *d, struct adv_task *t, struct vent *vent)
{
	if (++vent->time < STEAM_STARTS)
		return;
	if (vent->time < STEAM_ENDS)
		scald(g, d, t, vent);
	else if (vent->time == STEAM_ENDS)
		adv_sprite_play(&vent->pipe, STEAM_ANIM, STEAM_FADING);
	else if (!adv_sprite_step(g, d, &vent->pipe))
		adv_sprite_play(&vent->pipe, ANIM, PIPE);
	adv_sprite_step(g, d, &vent->pipe);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct vent *vent = ADV_STATE(struct vent, t);
	bool blowing = t->phase == BLOWING;
	if (blowing) {
		vent->lid_vy += GRAVITY;
		vent->lid_y = (int16_t)(vent->lid_y + vent->lid_vy);
	}
	adv_sprite_place(g, &vent->pipe, t->place.x, t->place.y);
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y + q8_to_px(vent->lid_y));
	if (blowing) {
		for (int i = 0; i < g->player_count; i++)
			meet_blowing(g, d, t, &g->player[i]);
		if (vent->lid_y >= 0)
			land_lid(t, vent);
		steam(g, d, t, vent);
	} else {
		for (int i = 0; i < g->player_count; i++)
			meet_resting(g, d, t, &g->player[i]);
		if (adv_task_despawn_if_far(g, t))
			return;
		rest(g, d, t, vent);
	}
	adv_show(g, &vent->pipe);
	adv_step_and_show(g, d, &t->sprite);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct vent, t)->pipe);
}

const struct adv_kind adv_steam_vent_kind = { .name = "steam-vent",
	                                      .spawn = spawn,
	                                      .step = step,
	                                      .drop = drop,
	                                      .heap_size = 136,
	                                      .floor_shift = 56,
	                                      .second_floor_shift = -56 };
