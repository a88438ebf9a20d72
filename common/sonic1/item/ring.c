/* Rings, placed in rows or scattered by a hit: the original's Rings and RingLoss. */
#include "sonic1/item/ring.h"

#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/engine/ground.h"

enum { NEW, LOOSE, TOUCHED, SPARKLING };
enum { HITBOX = HITBOX_ITEM | 7, LONGEST_ROW = 7, MOST_LOST = 32, RADIUS = 8 };

static const struct s1_look placed_look = { SPRITES_RING, TILES_RING | PALETTE_1, RADIUS, 2 };
static const struct s1_look lost_look = { SPRITES_RING, TILES_RING | PALETTE_1, RADIUS, 3 };

void s1_spawn_sparkle(struct game_state *g, int x, int y)
{
	struct s1_object *o = s1_spawn(g, S1_RING, x, y);
	if (o) {
		o->phase = SPARKLING;
		s1_set_level_look(o, &placed_look);
	}
}

static void sparkle(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase > SPARKLING) {
		s1_delete(o);
		return;
	}
	if (o->phase == TOUCHED) {
		o->phase = SPARKLING;
		o->hitbox = 0;
		o->depth = 1;
		s1_play_effect(g, s1_add_rings(g, 1));
	}
	s1_animate(d, o, SCRIPTS_RING);
	s1_show(g, o);
}

/* The subtype holds the row's spacing and length. Its memo has a bit for each ring that was taken. */
static void lay_row(struct game_state *g, const struct game_data *d, struct s1_object *first)
{
	uint8_t *taken = s1_memo(g, first);
	int spacing = (first->subtype >> 4) * 2;
	int dx = (int8_t)s1_byte(d, TABLE_RING_ROWS, spacing),
	    dy = (int8_t)s1_byte(d, TABLE_RING_ROWS, spacing + 1);
	for (int i = 0; i <= first->subtype % 8 && i < LONGEST_ROW; i++) {
		if (*taken >> i & 1)
			continue;
		*taken &= ~CLASSIC_MEMO_SPAWNED;
		struct s1_object *o = i ? s1_spawn(g, S1_RING, first->x + i * dx, first->y + i * dy) : first;
		if (!o)
			return;
		o->phase = LOOSE;
		o->home_x = first->x;
		o->hitbox = HITBOX;
		o->memo = first->memo;
		o->ring.number = (uint8_t)i;
		s1_set_level_look(o, &placed_look);
	}
}

void s1_run_ring(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		lay_row(g, d, o);
		if (o->phase == NEW) {
			s1_delete(o);
			return;
		}
	}
	if (o->phase == LOOSE) {
		o->frame = g->stage.ring_spin.frame;
		s1_show_then_despawn(g, o, o->home_x);
		return;
	}
	if (o->phase == TOUCHED)
		*s1_memo(g, o) |= 1 << o->ring.number;
	sparkle(g, d, o);
}

/* They leave in mirrored pairs, round a fast circle and then a slow one. */
static void scatter(struct game_state *g, const struct game_data *d, struct s1_object *first)
{
	enum { CIRCLE = 16, FIRST_ANGLE = 0x88, ANGLE_STEP = 0x10 };
	for (int i = 0; i < MOST_LOST && (!i || i < g->rings); i++) {
		struct s1_object *o = i ? s1_spawn(g, S1_LOST_RING, first->x, first->y) : first;
		if (!o)
			break;
		uint8_t angle = (uint8_t)(FIRST_ANGLE + i % CIRCLE / 2 * ANGLE_STEP);
		int speed = i < CIRCLE ? 4 : 2;
		o->phase = LOOSE;
		o->x_radius = o->y_radius = RADIUS;
		o->hitbox = HITBOX;
		o->vx = (int16_t)(classic_sin(&d->trig, angle) * (i % 2 ? -speed : speed));
		o->vy = (int16_t)(classic_cos(&d->trig, angle) * speed);
		s1_set_level_look(o, &lost_look);
	}
	/* QUIRK(shared-ring-timer): one timer serves all lost rings, so a second hit renews the first lot. */
	g->stage.lost_ring_timer = UINT8_MAX;
	g->rings = g->ring_lives = 0;
	g->hud_changes |= HUD_RINGS | HUD_NO_RINGS;
	s1_play_effect(g, SOUND_RING_LOSS);
}

void s1_run_lost_ring(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		scatter(g, d, o);
	if (o->phase != LOOSE) {
		sparkle(g, d, o);
		return;
	}
	o->frame = g->stage.lost_ring_spin >> 9 & 3;
	classic_fall(&o->body, S1_LIGHT_GRAVITY);
	/* QUIRK(ring-floor-turns): each looks for the floor in one frame of four, chosen by its slot. */
	bool looks = (g->vblanks + SLOT_COUNT - 1 - s1_slot(g, o)) % 4 == 0;
	if (o->vy >= 0 && looks && s1_land(g, d, o))
		o->vy = (int16_t)((o->vy >> 2) - o->vy);
	if (!g->stage.lost_ring_timer || s1_below_act(g, o->y))
		s1_delete(o);
	else
		s1_show(g, o);
}
