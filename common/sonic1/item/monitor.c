/* A monitor, and the icon that rises out of it: the original's Monitor and PowerUp. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/player/solid.h"

enum { NEW, WHOLE, HIT, BROKEN, FOUND_BROKEN };
enum { RESTING, RIDDEN, FALLING };
enum { ICON_NEW, ICON_RISING, ICON_SHOWN };
enum { EXTRA_LIFE = 2, SPEED_SHOES, SHIELD, INVINCIBILITY, TEN_RINGS };
enum { HALF_WIDTH = 26, HALF_HEIGHT = 15, TOP = 16, TOP_HALF_WIDTH = 19 };
enum { MEMO_BROKEN = 1, BROKEN_ANIM = 9, BROKEN_FRAME = 11, FIRST_ICON_FRAME = 2 };

static const struct s1_look look = { SPRITES_MONITOR, TILES_MONITOR, 15, 3 };
static const struct s1_look icon_look = { SPRITES_MONITOR, TILES_MONITOR, 8, 3 };

static void stand_in_way(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	struct s1_overlap overlap;
	if (!s1_overlaps(g, o, HALF_WIDTH, HALF_HEIGHT, 0, &overlap) || s1_sonic_is_untouchable(g) ||
	    (s->vy >= 0 && s->anim == ANIM_ROLL)) {
		s1_let_go(g, o);
	} else if (overlap.from_top < TOP && s1_along(g, o, TOP_HALF_WIDTH, 2 * TOP_HALF_WIDTH) >= 0) {
		s->y -= overlap.from_top;
		s1_mount(g, o);
		o->action = RIDDEN;
	} else {
		s1_block(g, o, overlap.x);
	}
}

static void be_whole(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->action == RESTING) {
		stand_in_way(g, o);
	} else if (o->action == RIDDEN) {
		s1_keep_rider(g, o, HALF_WIDTH, 2 * HALF_WIDTH);
		if (s1_sonic(g)->status & BODY_RIDING)
			s1_carry(g, o->y - TOP, 0);
		else
			o->action = RESTING;
	} else {
		classic_fall(&o->body, CLASSIC_GRAVITY);
		if (s1_land(g, d, o)) {
			o->vy = 0;
			o->action = RESTING;
		}
	}
}

static void break_open(struct game_state *g, struct s1_object *o)
{
	o->phase = BROKEN;
	o->hitbox = 0;
	struct s1_object *icon = s1_spawn(g, S1_POWER_UP, o->x, o->y);
	if (icon)
		icon->subtype = o->anim;
	struct s1_object *smoke = s1_spawn(g, S1_EXPLOSION, o->x, o->y);
	if (smoke)
		smoke->phase++; /* past its animal */
	*s1_memo(g, o) |= MEMO_BROKEN;
	o->anim = BROKEN_ANIM;
	s1_show(g, o);
}

void s1_run_monitor(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->x_radius = o->y_radius = 14;
		s1_set_level_look(o, &look);
		*s1_memo(g, o) &= ~CLASSIC_MEMO_SPAWNED;
		if (*s1_memo(g, o) & MEMO_BROKEN) {
			o->phase = FOUND_BROKEN;
			o->frame = BROKEN_FRAME;
			return;
		}
		o->phase = WHOLE;
		o->hitbox = HITBOX_ITEM | 6;
		o->anim = o->subtype;
	}
	if (o->phase == HIT) {
		break_open(g, o);
		return;
	}
	if (o->phase == WHOLE)
		be_whole(g, d, o);
	if (o->phase != FOUND_BROKEN)
		s1_animate(d, o, SCRIPTS_MONITOR);
	s1_show_then_despawn(g, o, o->x);
}

static void make_invincible(struct game_state *g, const struct game_data *d)
{
	g->invincible = true;
	s1_sonic(g)->sonic.invincible = S1_POWER_UP_FRAMES;
	for (unsigned i = 0; i < 4; i++) {
		g->objects[SLOT_STARS + i].kind = S1_SHIELD;
		g->objects[SLOT_STARS + i].anim = (uint8_t)(i + 1);
	}
	if (!g->stage.arena_locked && !(d->revised && g->air <= S1_LOW_AIR))
		s1_play_song(g, SONG_INVINCIBLE);
}

static void give(struct game_state *g, const struct game_data *d, unsigned item)
{
	switch (item) {
	case EXTRA_LIFE:
		s1_add_life(g);
		s1_play_song(g, SONG_EXTRA_LIFE);
		break;
	case SPEED_SHOES:
		g->speed_shoes = true;
		g->stage.pace = PACE_FAST;
		s1_sonic(g)->sonic.speed_shoes = S1_POWER_UP_FRAMES;
		s1_play_song(g, SOUND_SPEED_UP);
		break;
	case SHIELD:
		g->shielded = true;
		g->objects[SLOT_SHIELD].kind = S1_SHIELD;
		s1_play_song(g, SOUND_SHIELD);
		break;
	case INVINCIBILITY: make_invincible(g, d); break;
	case TEN_RINGS: s1_play_song(g, s1_add_rings(g, 10)); break;
	default: break;
	}
}

void s1_run_power_up(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (o->phase == ICON_NEW) {
		o->phase = ICON_RISING;
		s1_set_look(o, &icon_look, RENDER_IN_LEVEL | RENDER_ONE_PIECE);
		o->frame = o->subtype + FIRST_ICON_FRAME;
		o->vy = -0x300;
	}
	if (o->phase == ICON_SHOWN) {
		if (--o->timer < 0)
			s1_delete(o);
	} else if (o->vy < 0) {
		classic_fall(&o->body, S1_LIGHT_GRAVITY);
	} else {
		o->phase = ICON_SHOWN;
		o->timer = 29;
		give(g, d, o->subtype);
	}
	s1_show(g, o);
}
