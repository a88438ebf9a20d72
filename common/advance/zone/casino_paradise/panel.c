/* Panels that spin to let a player through one way, and are solid the other way. With its first data byte
 * set, an upright one is passed leftward and a flat one upward. Original: panel_gate.c. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { UPRIGHT = 63 };
enum { SHUT, SPINNING };
enum { UPRIGHT_ANIM = 496, FLAT_ANIM = 497, TILES = 8, SPIN_FRAMES = 125 };
enum { LENGTH = 32, UPRIGHT_BACK = 16, UPRIGHT_REACH = 40, FLAT_REACH = 28, UPRIGHT_LEAD = 6, FLAT_LEAD = 5 };

struct panel {
	uint8_t time;
};

extern const struct adv_kind adv_panel_kind;

/* The two animations have their variants in opposite orders. */
static uint8_t variant_of(const struct adv_place *place, unsigned phase)
{
	return (uint8_t)(place->number == UPRIGHT ? phase : !phase);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	bool upright = place->number == UPRIGHT;
	struct adv_task *t = adv_object_add(g, &adv_panel_kind, place, TILES,
	                                    upright ? UPRIGHT_ANIM : FLAT_ANIM, variant_of(place, SHUT));
	adv_sprite_set_flag(&t->sprite, upright ? ADV_FLIP_X : ADV_FLIP_Y, place->data[0]);
	adv_sprite_step(g, d, &t->sprite);
}

/* `amount` with the sign of the way through. */
static int onward(const struct adv_task *t, int amount)
{
	return t->place.data[0] ? -amount : amount;
}

static void spin(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	t->phase = SPINNING;
	t->sprite.variant = variant_of(&t->place, SPINNING);
	ADV_STATE(struct panel, t)->time = SPIN_FRAMES;
	adv_player_resize(p, ADV_STANDING);
	adv_sound(g, d, ADV_SONG_PANEL_GATE);
}

/* Only one that is passed rightward has a back while it is shut. */
static void meet_upright(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_player *p)
{
	int past = onward(t, adv_player_px(p) - t->place.x);
	int below = adv_player_py(p) - t->place.y;
	q8 y = p->y;
	if (past < -LENGTH || past > (t->place.data[0] ? 0 : UPRIGHT_BACK) || below < -UPRIGHT_REACH ||
	    below > UPRIGHT_REACH)
		return;
	if (past <= 0 && onward(t, p->vx) > 0) {
		spin(g, d, t, p);
	} else if (past <= 0) {
		adv_solid_wall(g, d, t, t->place.x, t->place.y, p);
	} else if (p->vx < 0) {
		adv_solid_wall(g, d, t, t->place.x, t->place.y, p);
		p->speed = p->vx = 0;
	}
	p->y = y;
}

static void meet_flat(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_player *p)
{
	int along = adv_player_px(p) - t->place.x;
	int past = onward(t, adv_player_py(p) - t->place.y);
	if (along >= 0 && along <= LENGTH && past >= -FLAT_REACH && past <= 0 && onward(t, p->vy) > 0)
		spin(g, d, t, p);
	else
		adv_object_block(g, d, t, p);
}

/* It goes through all the players once for each that lives. */
static void step_shut(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (int round = 0; round < g->player_count; round++) {
		for (int i = 0; i < g->player_count && !(g->player[round].flags & ADV_DEAD); i++) {
			if (t->place.number == UPRIGHT)
				meet_upright(g, d, t, &g->player[i]);
			else
				meet_flat(g, d, t, &g->player[i]);
		}
	}
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

static void bar_way_back(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         struct adv_player *p)
{
	int x = t->place.x, y = t->place.y;
	if (t->place.number == UPRIGHT) {
		if (onward(t, p->vx) < 0 && adv_sprite_touches(&t->sprite, x + onward(t, UPRIGHT_LEAD), y, p))
			adv_solid_wall(g, d, t, x, y, p);
	} else if (onward(t, p->vy) < 0 && adv_sprite_touches(&t->sprite, x, y - onward(t, FLAT_LEAD), p)) {
		adv_object_block(g, d, t, p);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == SHUT) {
		step_shut(g, d, t);
		return;
	}
	if (!adv_object_stays(g, t))
		return;
	for (int i = 0; i < g->player_count; i++)
		bar_way_back(g, d, t, &g->player[i]);
	if (--ADV_STATE(struct panel, t)->time == 0) {
		t->phase = SHUT;
		t->sprite.variant = variant_of(&t->place, SHUT);
	}
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_panel_kind = { .name = "panel", .spawn = spawn, .step = step, .heap_size = 64 };
