/* A checkpoint, and its lamp that swings round when Sonic passes: the original's Lamppost. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, BLUE, PASSED, SWINGING };
enum { POLE_FRAME = 1, LAMP_FRAME, RED_FRAME };
enum { MEMO_PASSED = 1, NUMBER = 0x7F, SWING_FRAMES = 32, ARM = 12, PIVOT = 24 };

static const struct s1_look look = { SPRITES_LAMPPOST, TILES_LAMPPOST, 8, 5 };
static const struct s1_look lamp_look = { SPRITES_LAMPPOST, TILES_LAMPPOST, 8, 4 };

static void light(struct game_state *g, struct s1_object *o)
{
	s1_play_effect(g, SOUND_LAMPPOST);
	struct s1_object *lamp = s1_spawn(g, S1_LAMPPOST, 0, 0);
	if (lamp) {
		lamp->phase = SWINGING;
		lamp->home_x = o->x;
		lamp->home_y = (int16_t)(o->y - PIVOT);
		lamp->frame = LAMP_FRAME;
		lamp->timer = SWING_FRAMES;
		s1_set_level_look(lamp, &lamp_look);
	}
	const struct s1_camera *camera = &g->stage.camera;
	g->checkpoint = (struct s1_checkpoint){
		.number = o->subtype,
		.event = camera->event,
		.x = o->x,
		.y = o->y,
		.bottom = camera->bounds.bottom,
		.band_x = { camera->bands[0].x, camera->bands[1].x, camera->bands[2].x },
		.background_y = camera->bands[BAND_FIRST].y,
		.water = g->water,
		.clock = g->clock,
	};
}

static void watch(struct game_state *g, struct s1_object *o)
{
	if (o->phase != NEW && g->stage.hold & HOLD_NO_TOUCH)
		return;
	bool outdated = (g->checkpoint.number & NUMBER) >= (o->subtype & NUMBER);
	if (outdated || (o->phase == NEW && *s1_memo(g, o) & MEMO_PASSED)) {
		o->frame = RED_FRAME;
	} else if (!(g->stage.hold & HOLD_NO_TOUCH) && s1_along(g, o, 8, 16) >= 0 &&
	           (uint16_t)(s1_sonic(g)->y - o->y + 64) < 104) {
		o->frame = POLE_FRAME;
		light(g, o);
	} else {
		o->phase = BLUE;
		return;
	}
	o->phase = PASSED;
	*s1_memo(g, o) |= MEMO_PASSED;
}

static void swing(const struct game_data *d, struct s1_object *o)
{
	if (--o->timer < 0)
		o->phase = PASSED;
	uint8_t angle = (uint8_t)(o->angle - CLASSIC_QUARTER_TURN);
	o->angle -= 0x10;
	o->x = (int16_t)(o->home_x + (classic_cos(&d->trig, angle) * ARM >> 8));
	o->y = (int16_t)(o->home_y + (classic_sin(&d->trig, angle) * ARM >> 8));
}

void s1_run_lamppost(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_set_level_look(o, &look);
		*s1_memo(g, o) &= ~CLASSIC_MEMO_SPAWNED;
	}
	if (o->phase <= BLUE)
		watch(g, o);
	else if (o->phase == SWINGING)
		swing(d, o);
	s1_show_or_release(g, o);
}
