/* "Sonic has passed", and the count of the bonuses: the original's GotThroughAct and GotThroughCard. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/hud/hud.h"

enum { LOADING, ENTERING, BEFORE_TALLY, TALLYING, AFTER_TALLY, LEAVING, BEFORE_TRAP, PARTING, OPENING_WAY };
enum {
	PARTS = 7,
	ROW_BYTES = 8,
	RING_BONUS_FRAME = 4,
	RING_BONUS_PART = 5,
	TRAP_RIGHT = 0x2100,
	ACT_FRAME = 6,
	SPEED = 16,
	PAUSE_FRAMES = 180,
	TALLY_STEP = 10
};

void s1_begin_results(struct game_state *g, const struct game_data *d)
{
	enum { BONUS_SECONDS = 15, LAST_BONUS = 20 };
	if (g->objects[SLOT_RESULTS].kind)
		return;
	g->objects[SLOT_RESULTS].kind = S1_RESULTS;
	g->stage.camera.bounds.left = g->stage.camera.bounds.right;
	g->invincible = g->clock_runs = false;
	s1_clear_art_queue(g);
	s1_queue_art(g, d, CUE_CARDS);

	int rank = (g->clock.minutes * 60 + g->clock.seconds) / BONUS_SECONDS;
	g->stage.time_bonus =
		(uint16_t)s1_word(d, TABLE_TIME_BONUSES, 2 * (rank < LAST_BONUS ? rank : LAST_BONUS));
	g->stage.ring_bonus = (uint16_t)(g->rings * 10);
	g->stage.bonuses_changed = true;
	s1_play_effect(g, SONG_ACT_CLEAR);
}

static void lay_out(struct game_state *g, const struct game_data *d)
{
	for (int i = 0; i < PARTS; i++) {
		struct s1_object *o = &g->objects[SLOT_RESULTS + i];
		o->kind = S1_RESULTS;
		o->phase = ENTERING;
		o->x = o->card.start_x = s1_word(d, TABLE_RESULTS, i * ROW_BYTES);
		o->card.rest_x = s1_word(d, TABLE_RESULTS, i * ROW_BYTES + 2);
		o->y = s1_word(d, TABLE_RESULTS, i * ROW_BYTES + 4);
		o->frame = s1_byte(d, TABLE_RESULTS, i * ROW_BYTES + 7);
		if (o->frame == ACT_FRAME)
			o->frame += g->act;
		s1_set_look(o, &(struct s1_look){ SPRITES_RESULTS, TILES_CARDS | IN_FRONT, 0, 0 }, 0);
	}
}

static unsigned take_from(uint16_t *bonus)
{
	if (!*bonus)
		return 0;
	*bonus -= TALLY_STEP;
	return TALLY_STEP;
}

static void tally(struct game_state *g, struct s1_object *o)
{
	unsigned tens = take_from(&g->stage.time_bonus) + take_from(&g->stage.ring_bonus);
	g->stage.bonuses_changed = true;
	if (!tens) {
		s1_play_effect(g, SOUND_TALLY_END);
		o->phase = s1_in_act(g, S1_ZONE_SCRAP_BRAIN, 1) ? BEFORE_TRAP : AFTER_TALLY;
		o->timer = PAUSE_FRAMES;
		return;
	}
	s1_add_score(g, tens);
	if (g->vblanks % 4 == 0)
		s1_play_effect(g, SOUND_TALLY);
}

static void leave(struct game_state *g, const struct game_data *d)
{
	int next = (g->zone % 8 * S1_ACTS_IN_ZONE + g->act % S1_ACTS_IN_ZONE) * 2;
	g->zone = s1_byte(d, TABLE_NEXT_ACTS, next);
	g->act = s1_byte(d, TABLE_NEXT_ACTS, next + 1);
	if (!g->zone && !g->act) {
		g->mode = MODE_SEGA;
		return;
	}
	g->checkpoint.number = 0;
	if (g->stage.in_giant_ring)
		g->mode = MODE_SPECIAL;
	else
		g->restart = true;
}

/* Scrap Brain's second act goes on after its results, to Eggman's trap. */
static void part(struct game_state *g, struct s1_object *o)
{
	o->phase = PARTING;
	if (o->x != o->card.start_x) {
		s1_slide_card(g, o, o->card.start_x, 2 * SPEED);
	} else if (o->frame != RING_BONUS_FRAME) {
		s1_delete(o);
	} else {
		o->phase = OPENING_WAY;
		g->stage.input_locked = false;
		s1_play_song(g, SONG_FINAL);
	}
}

void s1_run_results(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (s1_slot(g, o) >= SLOT_FIRST_FREE) {
		s1_run_unbuilt(g, d, o);
		return;
	}
	if (o->phase == LOADING) {
		if (g->art_queue.count)
			return;
		lay_out(g, d);
	}
	if (o->phase == OPENING_WAY) {
		if ((g->stage.camera.bounds.right += 2) == TRAP_RIGHT)
			s1_delete(o);
		return;
	}
	if (o->phase == PARTING || (o->phase == ENTERING && o->x == o->card.rest_x &&
	                            g->objects[SLOT_RESULTS + RING_BONUS_PART].phase == PARTING)) {
		part(g, o);
		return;
	}
	if (o->phase == ENTERING) {
		if (o->x != o->card.rest_x || o->frame != RING_BONUS_FRAME) {
			s1_slide_card(g, o, o->card.rest_x, SPEED);
			return;
		}
		o->phase = BEFORE_TALLY; /* the last line to arrive runs the rest */
		o->timer = PAUSE_FRAMES;
	}
	if (o->phase == TALLYING)
		tally(g, o);
	else if (o->phase == LEAVING)
		leave(g, d);
	else if (!--o->timer)
		o->phase++;
	s1_show(g, o);
}
