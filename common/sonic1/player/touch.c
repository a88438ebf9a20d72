/* Sonic against hitboxes, and what hurts him: the original's ReactToItem, HurtSonic and KillSonic. */
#include "sonic1/engine/counters.h"
#include "sonic1/player/player.h"

enum {
	DUCKING_FRAME = 0x39,
	MONITOR_SIZE = 6,
	FLASH_FRAMES = 120,
	RINGS_OUT_OF_REACH = 90, /* while he has so many frames of flashing left */
	MONITOR_FALLING = 2,
};

void s1_sonic_kill(struct game_state *g, const struct s1_object *cause)
{
	struct s1_object *s = s1_sonic(g);
	g->invincible = false;
	s->phase = SONIC_DYING;
	s1_sonic_land(g);
	s->status |= BODY_IN_AIR;
	s->vy = -0x700;
	s->vx = s->ground_speed = 0;
	/* QUIRK(death-sticks): a death notes his y where the flag for sticking to curved ground is kept. */
	s->sonic.sticks = s->y >> 8;
	s->anim = ANIM_DEATH;
	s->tile |= IN_FRONT;
	s1_play_effect(g, cause && cause->kind == S1_SPIKES ? SOUND_IMPALED : SOUND_HURT);
}

void s1_sonic_hurt(struct game_state *g, const struct s1_object *cause)
{
	struct s1_object *s = s1_sonic(g);
	if (!g->shielded && !g->rings) {
		s1_sonic_kill(g, cause);
		return;
	}
	if (!g->shielded && !(g->extras & EXTRA_KEEP_RINGS))
		s1_spawn(g, S1_LOST_RING, s->x, s->y);
	g->shielded = false;
	s->phase = SONIC_HURT;
	s1_sonic_land(g);
	s->status |= BODY_IN_AIR;
	int recoil = s->status & BODY_UNDER_WATER ? 0x100 : 0x200;
	s1_set_speed(s, s1_to_sonic_x(g, cause) < 0 ? -recoil : recoil, -2 * recoil);
	s->ground_speed = 0;
	s->anim = ANIM_HURT;
	s->sonic.flashing = FLASH_FRAMES;
	s1_play_effect(g, SOUND_HURT);
}

static void touch_harm(struct game_state *g, const struct s1_object *o)
{
	if (!g->invincible && !s1_sonic(g)->sonic.flashing && !(g->extras & EXTRA_NO_HARM))
		s1_sonic_hurt(g, o);
}

static void touch_monitor(struct s1_object *s, struct s1_object *o)
{
	if (s->vy >= 0) {
		if (s->anim == ANIM_ROLL) {
			s->vy = (int16_t)-s->vy;
			o->phase++;
		}
	} else if ((uint16_t)(s->y - 16) >= (uint16_t)o->y) {
		s->vy = (int16_t)-s->vy;
		o->vy = -0x180;
		if (!o->action)
			o->action = MONITOR_FALLING;
	}
}

static void destroy_badnik(struct game_state *g, struct s1_object *s, struct s1_object *o)
{
	enum { REBOUND = 0x100 };
	o->award = s1_score_chain(g);
	o->status |= BODY_DEFEATED;
	o->kind = S1_EXPLOSION;
	o->phase = 0;

	if (s->vy < 0)
		s->vy += REBOUND;
	else if ((uint16_t)s->y >= (uint16_t)o->y)
		s->vy -= REBOUND;
	else
		s->vy = (int16_t)-s->vy;
}

static void touch_badnik(struct game_state *g, struct s1_object *s, struct s1_object *o)
{
	if (!g->invincible && s->anim != ANIM_ROLL) {
		touch_harm(g, o);
	} else if (!o->hits_left) {
		destroy_badnik(g, s, o);
	} else {
		s->vx = (int16_t)(-s->vx >> 1);
		s->vy = (int16_t)(-s->vy >> 1);
		o->hitbox = 0;
		if (!--o->hits_left)
			o->status |= BODY_DEFEATED;
	}
}

struct s1_box s1_sonic_hitbox(const struct s1_object *sonic)
{
	int reach = (uint8_t)(sonic->y_radius - 3), top = sonic->y - reach;
	if (sonic->frame == DUCKING_FRAME) {
		top += 12;
		reach = 10;
	}
	return (struct s1_box){ sonic->x - 8, top, sonic->x + 8, top + 2 * reach };
}

struct s1_box s1_object_hitbox(const struct game_data *d, const struct s1_object *o)
{
	int size = (o->hitbox & HITBOX_SIZE) * 2;
	int across = s1_byte(d, TABLE_HITBOXES, size), down = s1_byte(d, TABLE_HITBOXES, size + 1);
	return (struct s1_box){ o->x - across, o->y - down, o->x + across, o->y + down };
}

/* The original compares without signs, so a box that reaches past 0 is far away. */
static bool spans_meet(int from, int to, int other_from, int other_to)
{
	int ahead = (uint16_t)other_from - (uint16_t)from;
	return ahead >= 0 ? ahead <= to - from : -ahead <= other_to - other_from;
}

/* A Yadrin's spikes cover 24 pixels of its back. */
static bool meets_spikes(const struct s1_object *o, struct s1_box his, struct s1_box its)
{
	enum { DEPTH = 8, WIDTH = 24 };
	int left = o->x - (o->status & BODY_FLIP_X ? 20 : 4);
	return (uint16_t)(his.bottom - its.top) < DEPTH &&
	       spans_meet(his.left, his.right, left, left + WIDTH);
}

static void touch_special(struct game_state *g, struct s1_object *o, struct s1_box his, struct s1_box its)
{
	enum { CATERKILLER_SIZE = 0xB, YADRIN_SIZE = 0xC };
	if ((o->hitbox & HITBOX_SIZE) == CATERKILLER_SIZE) {
		o->status |= BODY_DEFEATED;
		touch_harm(g, o);
	} else if ((o->hitbox & HITBOX_SIZE) != YADRIN_SIZE) {
		o->touches++;
	} else if (meets_spikes(o, his, its)) {
		touch_harm(g, o);
	} else {
		touch_badnik(g, s1_sonic(g), o);
	}
}

void s1_sonic_touch(struct game_state *g, const struct game_data *d)
{
	struct s1_object *s = s1_sonic(g);
	struct s1_box his = s1_sonic_hitbox(s);
	const struct s1_object *end = g->objects + g->slots_reached;
	for (struct s1_object *o = g->objects + SLOT_FIRST_FREE; o < end; o++) {
		if (__builtin_expect(!s1_seen(o) || !o->hitbox, 1))
			continue;
		struct s1_box its = s1_object_hitbox(d, o);
		if (!spans_meet(his.left, his.right, its.left, its.right) ||
		    !spans_meet(his.top, his.bottom, its.top, its.bottom))
			continue;

		if ((o->hitbox & HITBOX_SPECIAL) == HITBOX_SPECIAL)
			touch_special(g, o, his, its);
		else if (o->hitbox & HITBOX_HARMFUL)
			touch_harm(g, o);
		else if (!(o->hitbox & HITBOX_ITEM))
			touch_badnik(g, s, o);
		else if ((o->hitbox & HITBOX_SIZE) == MONITOR_SIZE)
			touch_monitor(s, o);
		else if (s->sonic.flashing < RINGS_OUT_OF_REACH)
			o->phase++;
		/* QUIRK(one-touch): only the first slot that he touches counts, so a ring can hide a badnik.
		 */
		return;
	}
}
