/* Spikes that point up, left or right, and ones that rise and sink by the act's clock. Original: spikes.c. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"

enum { UP = 1, LEFT = 3, RIGHT, HIDING };
enum { PEEPING, HALF_OUT, OUT, SIDEWAYS, HIDDEN }; /* the first four are variants */
enum { ANIM = 454, TILES = 16, SHARED_TILE = 216, ORDER = 17 };
enum { CYCLE = 128, RISES_AT = 60, STEP_FRAMES = 2 };

struct spikes {
	bool pushed[2]; /* by each player, when they last stood out */
};

extern const struct adv_kind adv_spikes_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_sprite *s = &adv_task_place(g, &adv_spikes_kind, ADV_PRIORITY_OBJECT, place)->sprite;
	if (place->number == UP)
		adv_sprite_init_at(s, SHARED_TILE, ANIM, OUT, ORDER);
	else
		adv_sprite_init(g, s, TILES, ANIM, SIDEWAYS, ORDER);
	adv_sprite_set_flag(s, ADV_FLIP_X, place->number == LEFT);
	if (place->number != HIDING)
		adv_sprite_step(g, d, s);
}

static void prick(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (adv_hurt_player(g, d, p))
		adv_sound(g, d, ADV_SONG_SPIKES);
}

static unsigned meet_upright(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                             struct adv_player *p)
{
	unsigned met = adv_object_block(g, d, t, p);
	if (met & ADV_MET_TOP)
		prick(g, d, p);
	return met;
}

static void meet_sideways(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                          struct adv_player *p)
{
	unsigned met = adv_object_block(g, d, t, p);
	if (met & (ADV_MET_TOP | ADV_MET_BOTTOM) || !met)
		return;
	bool left = t->place.number == LEFT;
	if (met & (left ? ADV_MET_LEFT : ADV_MET_RIGHT)) {
		prick(g, d, p);
		return;
	}
	/* QUIRK(spikes-pass-through): whoever meets the blunt side is put in front of the points. */
	struct adv_hitbox box = t->sprite.hitbox[ADV_HITBOX_BODY];
	int gap = p->half_width + ADV_SIDE_GAP + 1;
	p->x = q8_from_px(t->place.x + (left ? box.left - gap : box.right + gap));
}

static unsigned height_at(uint32_t ticks)
{
	int time = (int)(ticks % CYCLE);
	if (time < RISES_AT)
		return HIDDEN;
	return (unsigned)min32(min32(time - RISES_AT, CYCLE - 1 - time) / STEP_FRAMES, OUT);
}

static void step_hiding(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_sprite *s = &t->sprite;
	unsigned height = height_at(g->stage.ticks);
	bool thrusting = height == OUT && s->variant != OUT;
	if (height != HIDDEN) {
		s->variant = (uint8_t)height;
		adv_step_and_show(g, d, s);
	}
	if (height != OUT)
		adv_solid_give_way(g, t);

	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		bool *pushed = &ADV_STATE(struct spikes, t)->pushed[i];
		if (height != OUT) {
			if (*pushed)
				p->flags &= ~ADV_PUSHING;
			*pushed = false;
		} else if (thrusting && adv_sprite_touches(s, t->place.x, t->place.y, p)) {
			p->y = q8_from_px(t->place.y + s->hitbox[ADV_HITBOX_BODY].top - p->half_height + 1);
			prick(g, d, p);
		} else {
			*pushed = meet_upright(g, d, t, p) & ADV_MET_PUSHING && !thrusting;
		}
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->place.number == HIDING) {
		if (adv_object_stays(g, t))
			step_hiding(g, d, t);
		return;
	}
	for (int i = 0; i < g->player_count; i++) {
		if (t->place.number == UP)
			meet_upright(g, d, t, &g->player[i]);
		else
			meet_sideways(g, d, t, &g->player[i]);
	}
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_spikes_kind = { .name = "spikes", .spawn = spawn, .step = step };
