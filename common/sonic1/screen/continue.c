/* The words, the spotlight, a small Sonic for each spare continue, and Sonic himself: ContScrItem and
 * ContSonic. */
#include "sonic1/engine/art.h"
#include "sonic1/player/player.h"
#include "sonic1/screen/screen.h"

enum { SONIC_ARRIVES, SONIC_FALLS, SONIC_LIES, SONIC_RUNS };
enum { ITEM_NEW, ITEM_STILL, ICONS_NEW, ICON_TAPPING };
enum { SLOT_WORDS = 1, SLOT_SPOTLIGHT, SLOT_ICONS };
enum { FRAME_SPOTLIGHT = 4, FRAME_ICON = 6, ANIM_DROP_IN = 29, ANIM_GET_UP };

static const struct s1_look sonic_look = { SPRITES_SONIC, TILES_SONIC, 0, 2 };
static const struct s1_look lying_look = { SPRITES_CONTINUE, TILES_CONTINUE | IN_FRONT, 0, 2 };
static const struct s1_look words_look = { SPRITES_CONTINUE, TILES_CONTINUE | IN_FRONT, 60, 0 };
static const struct s1_look icon_look = { SPRITES_CONTINUE, TILES_SMALL_SONIC | IN_FRONT, 0, 0 };

void s1_place_continue_objects(struct game_state *g)
{
	s1_put(g, SLOT_SONIC, S1_CONTINUE_SONIC);
	s1_put(g, SLOT_WORDS, S1_CONTINUE_ITEM);
	s1_put(g, SLOT_SPOTLIGHT, S1_CONTINUE_ITEM)->frame = FRAME_SPOTLIGHT;
	s1_put(g, SLOT_ICONS, S1_CONTINUE_ITEM)->phase = ICONS_NEW;
}

bool s1_will_continue(const struct game_state *g)
{
	return g->objects[SLOT_SONIC].phase >= SONIC_RUNS;
}

/* The last is the one that will be spent, unless there are too many to show. */
static void lay_out_icons(struct game_state *g, const struct game_data *d, const struct s1_object *first)
{
	enum { MOST = 15, ROW_Y = 208, HALF_SPACING = 10 };
	int spare = g->continues - 1, count = spare < MOST ? spare : MOST;
	for (int i = 0; i < count; i++) {
		struct s1_object *o = s1_put(g, s1_slot(g, first) + (unsigned)i, S1_CONTINUE_ITEM);
		s1_appear(o, &icon_look,
		          s1_word(d, TABLE_CONTINUE_ICONS, 2 * i) - (count % 2 ? 0 : HALF_SPACING), ROW_Y);
		o->phase = ICON_TAPPING;
		o->frame = FRAME_ICON;
		o->active = i == count - 1 && spare < MOST;
	}
}

void s1_run_continue_item(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { WORDS_Y = 192, SPOTLIGHT_DEPTH = 3 };
	if (o->phase == ITEM_NEW) {
		s1_appear(o, &words_look, S1_MIDDLE_X, WORDS_Y);
		o->depth = o->frame == FRAME_SPOTLIGHT ? SPOTLIGHT_DEPTH : 0;
		g->rings = 0;
	} else if (o->phase == ICONS_NEW && g->continues < 2) {
		s1_delete(o);
		return;
	} else if (o->phase == ICONS_NEW) {
		lay_out_icons(g, d, o);
	}
	if (o->active && s1_will_continue(g) && g->vblanks % 2 == 0) {
		if (s1_sonic(g)->vx)
			s1_delete(o);
		return;
	}
	if (o->phase == ICON_TAPPING && g->vblanks % 16 == 0)
		o->frame ^= 1;
	s1_show(g, o);
}

static void get_up(struct game_state *g, struct s1_object *o)
{
	o->phase = SONIC_RUNS;
	s1_set_look(o, &sonic_look, o->render);
	o->anim = ANIM_GET_UP;
	o->y -= 8;
	s1_play_effect(g, SOUND_FADE_OUT);
}

void s1_run_continue_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum {
		TOP_Y = 192,
		FLOOR_Y = 416,
		FALL_SPEED = 0x400,
		WIND_UP = 0x20,
		WOUND_UP = 0x800,
		DASH_SPEED = 0x1000
	};
	if (o->phase == SONIC_ARRIVES) {
		s1_appear(o, &sonic_look, MD_WIDTH / 2, TOP_Y);
		o->render = RENDER_IN_LEVEL;
		o->anim = ANIM_DROP_IN;
		o->vy = FALL_SPEED;
	}
	if (o->phase == SONIC_FALLS && o->y == FLOOR_Y) {
		o->phase = SONIC_LIES;
		o->vy = 0;
		s1_set_look(o, &lying_look, o->render);
		o->anim = 0;
	}
	if (o->phase == SONIC_LIES && g->pad.pressed & MD_START)
		get_up(g, o);
	if (o->phase == SONIC_RUNS && o->ground_speed == WOUND_UP)
		o->vx = DASH_SPEED;
	else if (o->phase == SONIC_RUNS)
		o->ground_speed += WIND_UP;
	classic_move(&o->body);
	if (o->phase == SONIC_LIES)
		s1_animate(d, o, SCRIPTS_CONTINUE);
	else
		s1_sonic_animate(g, d);
	s1_show(g, o);
}
