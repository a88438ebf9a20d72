/* The two words of "game over" or "time over": the original's GameOverCard. */
#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"

enum { LOADING, ENTERING, SHOWN };
enum { MIDDLE_X = S1_SCREEN_ORIGIN + MD_WIDTH / 2, START_DISTANCE = 208, SPEED = 16, SHOWN_FRAMES = 12 * 60 };

static void move_on(struct game_state *g, const struct game_data *d)
{
	if (!g->time_over) {
		g->mode = g->continues ? MODE_CONTINUE : MODE_SEGA;
		return;
	}
	/* QUIRK(time-over-loop): REV00 goes back to the lamppost's time, even if that is nearly over too. */
	if (d->revised)
		g->checkpoint.clock = (struct s1_clock){ 0 };
	g->restart = true;
}

/* QUIRK(wild-word): a word that takes over a leaving title card's slot has a phase that does not exist, and
 * the original jumps into the code of the stairs. REV01's part of that makes steps until no slot is free. */
static void run_wild(struct game_state *g, const struct game_data *d)
{
	for (bool room = d->revised; room;)
		room = s1_spawn(g, S1_STAIRS, 0, 0);
}

void s1_run_game_over(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	bool second_word = o->frame % 2;
	if (o->phase > SHOWN) {
		run_wild(g, d);
		return;
	}
	if (o->phase == LOADING) {
		if (g->art_queue.count)
			return;
		o->phase = ENTERING;
		o->x = second_word ? MIDDLE_X + START_DISTANCE : MIDDLE_X - START_DISTANCE;
		o->y = S1_SCREEN_ORIGIN + MD_HEIGHT / 2;
		o->timer = SHOWN_FRAMES;
		s1_set_look(o, &(struct s1_look){ SPRITES_GAME_OVER, TILES_GAME_OVER | IN_FRONT, 0, 0 }, 0);
	}
	if (o->phase == SHOWN) {
		if (g->pad.pressed & (MD_A | MD_B | MD_C) || (!second_word && !o->timer))
			move_on(g, d);
		else if (!second_word)
			o->timer--;
		s1_show(g, o);
	} else if (o->x == MIDDLE_X) {
		o->phase = SHOWN; /* QUIRK(game-over-blink): they are not shown in the frame in which they
		                     meet. */
		o->timer = SHOWN_FRAMES;
	} else {
		s1_slide_card(g, o, MIDDLE_X, SPEED);
	}
}
