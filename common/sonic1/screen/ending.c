/* Sonic's last pose, the emeralds that he sets free, and the game's name: EndSonic, EndChaos and EndSTH. */
#include "sonic1/engine/art.h"
#include "sonic1/screen/screen.h"

/* An animation script goes on to the next of these by itself. */
enum { NEW, HOLDING, OFFERING, WATCHING, DAZZLED, LOOKING_ROUND, PUZZLED, LEAPING, EMPTY_HANDED };
enum { ANIM_OFFER, ANIM_LOOK_ROUND, ANIM_LEAP };
enum { FRAME_OPEN_HANDS = 2, FRAME_LEAP = 5 };
enum { HOLD_FRAMES = 80, FLASH_FRAMES = 90, PUZZLED_FRAMES = 60, EMPTY_HANDED_FRAMES = 216 };
enum { SLOT_EMERALDS = 16, SLOT_NAME = SLOT_EMERALDS };
enum { WHIRL_FRAMES = 256, WHIRL_GAIN = 0x20, WHIRL_TOP = 0x140 };

static const struct s1_look sonic_look = { SPRITES_ENDING_SONIC, 0x3E1, 24, 2 };
static const struct s1_look emerald_look = { SPRITES_FREED_EMERALDS, TILES_EMERALDS, 0, 1 };
static const struct s1_look name_look = { SPRITES_GAME_NAME, 0x5C5, 0, 0 };

static void go_on(struct s1_object *o, unsigned action, int frames)
{
	o->action = (uint8_t)action;
	o->timer = (int16_t)frames;
}

static void pose(struct s1_object *o, unsigned frame)
{
	s1_set_level_look(o, &sonic_look);
	o->status = 0;
	o->frame = (uint8_t)frame;
}

static void leap(struct game_state *g, struct s1_object *o)
{
	o->action = LEAPING;
	o->anim = ANIM_LEAP;
	s1_put(g, SLOT_NAME, S1_GAME_NAME);
}

static void end_wait(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->action) {
	case HOLDING:
		o->action = OFFERING;
		o->anim = ANIM_OFFER;
		o->last_anim = ANIM_LOOK_ROUND;
		s1_put(g, SLOT_EMERALDS, S1_FREED_EMERALD);
		break;
	case DAZZLED:
		for (unsigned slot = SLOT_EMERALDS; slot < SLOT_FIRST_FREE; slot++)
			s1_delete(&g->objects[slot]);
		g->restart = true;
		o->anim = ANIM_LOOK_ROUND;
		go_on(o, LOOKING_ROUND, PUZZLED_FRAMES);
		break;
	case PUZZLED: leap(g, o); break;
	default:
		pose(o, FRAME_LEAP);
		leap(g, o);
		s1_animate(d, o, SCRIPTS_ENDING_SONIC);
		break;
	}
}

void s1_run_ending_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->action == NEW && g->emeralds.count < S1_EMERALDS) {
		go_on(o, EMPTY_HANDED, EMPTY_HANDED_FRAMES);
	} else if (o->action == NEW) {
		pose(o, 0);
		go_on(o, HOLDING, HOLD_FRAMES - 1);
	} else if (o->action == OFFERING || o->action == LOOKING_ROUND || o->action == LEAPING) {
		s1_animate(d, o, SCRIPTS_ENDING_SONIC);
	} else if (o->action != WATCHING) {
		if (!--o->timer)
			end_wait(g, d, o);
	} else if (g->objects[SLOT_EMERALDS].timer == WHIRL_FRAMES) {
		g->restart = true;
		go_on(o, DAZZLED, FLASH_FRAMES);
	}
	s1_show(g, o);
}

static void set_free(struct game_state *g, const struct s1_object *first)
{
	for (unsigned i = 0; i < S1_EMERALDS; i++) {
		struct s1_object *o = s1_put(g, s1_slot(g, first) + i, S1_FREED_EMERALD);
		s1_appear(o, &emerald_look, s1_sonic(g)->x, s1_sonic(g)->y);
		s1_set_home(o);
		o->render = RENDER_IN_LEVEL;
		o->frame = (uint8_t)(i + 1);
		o->chain.angle = (uint16_t)(i * (256 / S1_EMERALDS) << 8);
	}
}

/* Their ring rises, widens and speeds up. */
void s1_run_freed_emerald(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase && s1_sonic(g)->frame != FRAME_OPEN_HANDS)
		return;
	if (!o->phase)
		set_free(g, o);
	o->chain.angle += o->timer * WHIRL_GAIN;
	o->angle = (uint8_t)(o->chain.angle >> 8);
	s1_orbit_home(d, o, o->timer * WHIRL_GAIN >> 8);
	o->timer += o->timer < WHIRL_FRAMES;
	o->home_y -= o->home_y != WHIRL_TOP;
	s1_show(g, o);
}

void s1_run_game_name(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum {
		START_X = -32,
		REST_X = 192,
		Y = 216,
		SPEED = 16,
		SHOWN_FRAMES = 120,
		REVISED_SHOWN_FRAMES = 300
	};
	if (!o->phase) {
		s1_appear(o, &name_look, START_X, Y);
		o->timer = d->revised ? REVISED_SHOWN_FRAMES : SHOWN_FRAMES;
	}
	if (o->x != REST_X)
		o->x += SPEED;
	else if (--o->timer < 0)
		g->mode = MODE_CREDITS;
	s1_show(g, o);
}
