/* The count of the rings after a special stage, and the emeralds so far: SSResult and SSRChaos. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/hud/hud.h"

enum {
	LOADING,
	ENTERING,
	BEFORE_TALLY,
	TALLYING,
	BEFORE_CONTINUE,
	CONTINUING,
	BEFORE_LEAVING,
	LEAVING,
	TAPPING
};
enum { CONTINUE_PART = 4, ROW_BYTES = 8, SPEED = 16, RINGS_FOR_CONTINUE = 50, TALLY_STEP = 10 };
enum { FRAME_EMERALDS, FRAME_RING_BONUS = 2, FRAME_TAPPING = 4, FRAME_NONE_YET = 7, FRAME_ALL };
enum { PAUSE_FRAMES = 180, CONTINUE_DELAY = 60, CONTINUE_FRAMES = 360 };

static const struct s1_look card_look = { SPRITES_MAZE_RESULTS, TILES_CARDS | IN_FRONT, 0, 0 };
static const struct s1_look emerald_look = { SPRITES_WON_EMERALDS, 0x541 | IN_FRONT, 0, 0 };

static void lay_out(struct game_state *g, const struct game_data *d, struct s1_object *heading)
{
	enum { ALL_SHIFT = 8 }; /* the longest heading starts further left */
	for (int i = 0; i < CONTINUE_PART + (g->rings >= RINGS_FOR_CONTINUE); i++) {
		struct s1_object *o = s1_put(g, s1_slot(g, heading) + (unsigned)i, S1_MAZE_RESULTS);
		o->phase = ENTERING;
		o->x = s1_word(d, TABLE_MAZE_RESULTS, i * ROW_BYTES);
		o->card.rest_x = s1_word(d, TABLE_MAZE_RESULTS, i * ROW_BYTES + 2);
		o->y = s1_word(d, TABLE_MAZE_RESULTS, i * ROW_BYTES + 4);
		o->frame = s1_byte(d, TABLE_MAZE_RESULTS, i * ROW_BYTES + 7);
		s1_set_look(o, &card_look, 0);
	}
	heading->frame = g->emeralds.count ? FRAME_EMERALDS : FRAME_NONE_YET;
	if (g->emeralds.count == S1_EMERALDS) {
		heading->frame = FRAME_ALL;
		heading->x -= ALL_SHIFT;
		heading->card.rest_x -= ALL_SHIFT;
	}
}

static void wait_in(struct s1_object *o, unsigned phase, int frames)
{
	o->phase = (uint8_t)phase;
	o->timer = (int16_t)frames;
}

static void tally(struct game_state *g, struct s1_object *o)
{
	g->stage.bonuses_changed = true;
	if (g->stage.ring_bonus) {
		g->stage.ring_bonus -= TALLY_STEP;
		s1_add_score(g, TALLY_STEP);
		if (g->vblanks % 4 == 0)
			s1_play_effect(g, SOUND_TALLY);
		return;
	}
	s1_play_effect(g, SOUND_TALLY_END);
	if (g->rings >= RINGS_FOR_CONTINUE)
		wait_in(o, BEFORE_CONTINUE, CONTINUE_DELAY);
	else
		wait_in(o, BEFORE_LEAVING, PAUSE_FRAMES);
}

static void announce_continue(struct game_state *g, struct s1_object *o)
{
	struct s1_object *sonic = &g->objects[SLOT_RESULTS + CONTINUE_PART];
	sonic->frame = FRAME_TAPPING;
	sonic->phase = TAPPING;
	s1_play_effect(g, SOUND_CONTINUE);
	wait_in(o, BEFORE_LEAVING, CONTINUE_FRAMES);
}

void s1_run_maze_results(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == LOADING) {
		if (g->art_queue.count)
			return;
		lay_out(g, d, o);
	}
	if (o->phase == ENTERING) {
		if (o->x != o->card.rest_x || o->frame != FRAME_RING_BONUS) {
			s1_slide_card(g, o, o->card.rest_x, SPEED);
			return;
		}
		wait_in(o, BEFORE_TALLY, PAUSE_FRAMES); /* this line runs the rest */
		s1_put(g, SLOT_FIRST_FREE, S1_WON_EMERALD);
	}
	switch (o->phase) {
	case TALLYING: tally(g, o); break;
	case CONTINUING: announce_continue(g, o); break;
	case LEAVING: g->restart = true; break;
	case TAPPING: o->frame ^= g->vblanks % 16 == 0; break;
	default: o->phase += !--o->timer; break;
	}
	s1_show(g, o);
}

/* Each is shown in every second frame. */
void s1_run_won_emerald(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { ROW_Y = S1_SCREEN_ORIGIN + MD_HEIGHT / 2, BLANK_FRAME = S1_EMERALDS };
	if (!g->emeralds.count) {
		s1_delete(o);
		return;
	}
	for (int i = o->phase ? -1 : g->emeralds.count - 1; i >= 0; i--) {
		struct s1_object *emerald = s1_put(g, s1_slot(g, o) + (unsigned)i, S1_WON_EMERALD);
		emerald->phase = 1;
		emerald->x = s1_word(d, TABLE_WON_EMERALD_PLACES, 2 * i);
		emerald->y = ROW_Y;
		emerald->frame = emerald->subtype = g->emeralds.colours[i];
		s1_set_look(emerald, &emerald_look, 0);
	}
	o->frame = o->frame == BLANK_FRAME ? o->subtype : BLANK_FRAME;
	s1_show(g, o);
}
