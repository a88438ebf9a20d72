/* Spikes that point any of four ways, and ones that come and go by the act's clock. Original: spikes.c. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"

enum { UP = 1, DOWN, LEFT, RIGHT, HIDING_UP, HIDING_DOWN };
enum { PEEPING, HALF_OUT, OUT, SIDEWAYS, HIDDEN }; /* the first four are variants */
enum { ANIM = 454, TILES = 16, SHARED_TILE = 216, ORDER = 17 };
enum { CYCLE = 128, RISES_AT = 60, STEP_FRAMES = 2 };

struct spikes {
	bool pushed[2]; /* by each player, when they last stood out */
};

extern const struct adv_kind adv_spikes_kind;

static bool hides(const struct adv_place *place)
{
	return place->number >= HIDING_UP;
}

static bool points_down(const struct adv_place *place)
{
	return place->number == DOWN || place->number == HIDING_DOWN;
}

/* Whether they point at the players' heads. */
static bool overhead(const struct adv_task *t, const struct adv_player *p)
{
	return points_down(&t->place) != p->upside_down;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_sprite *s = &adv_task_place(g, &adv_spikes_kind, ADV_PRIORITY_OBJECT, place)->sprite;
	if (place->number <= DOWN)
		adv_sprite_init_at(s, SHARED_TILE, ANIM, OUT, ORDER);
	else
		adv_sprite_init(g, s, TILES, ANIM, SIDEWAYS, ORDER);
	adv_sprite_set_flag(s, ADV_FLIP_X, place->number == LEFT);
	adv_sprite_set_flag(s, ADV_FLIP_Y, points_down(place));
	if (!hides(place))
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
	if (met & (overhead(t, p) ? ADV_MET_BOTTOM : ADV_MET_TOP))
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

/* The frame in which they come right out puts whoever they touch on their points. */
static void thrust(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                   struct adv_player *p)
{
	struct adv_hitbox box = t->sprite.hitbox[ADV_HITBOX_BODY];
	int reach = p->half_height - 1;
	if (adv_sprite_touches(&t->sprite, t->place.x, t->place.y, p)) {
		p->y = q8_from_px(t->place.y +
		                  (points_down(&t->place) ? box.bottom + reach : box.top - reach));
		prick(g, d, p);
	} else if (!overhead(t, p)) {
		meet_upright(g, d, t, p);
	}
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
		} else if (thrusting) {
			thrust(g, d, t, p);
		} else {
			*pushed = meet_upright(g, d, t, p) & ADV_MET_PUSHING;
		}
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (hides(&t->place)) {
		if (adv_object_stays(g, t))
			step_hiding(g, d, t);
		return;
	}
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (t->place.number > DOWN)
			meet_sideways(g, d, t, p);
		else if (!overhead(t, p) || !(p->flags & ADV_HELD))
			meet_upright(g, d, t, p);
	}
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_spikes_kind = { .name = "spikes", .spawn = spawn, .step = step, .heap_size = 68 };
