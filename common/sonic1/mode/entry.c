/* An act inherits memory from the screens before it, so every run goes through them from power-on. */
#include "sonic1/mode/entry.h"

#include "sonic1/mode/title.h"

static void choose_maze(struct game_state *g, const struct game_data *d, unsigned number)
{
	s1_run_frame(g, d, 0);
	s1_open_select(g, d);
	for (unsigned frame = 0; frame < 2; frame++)
		s1_run_frame(g, d, 0);
	g->menu.item = S1_SPECIAL_ITEM;
	s1_new_game_in_maze(g, d);
	g->emeralds.next_maze = (uint8_t)number;
}

static void start_from_title(struct game_state *g, const struct game_data *d, const struct run_setup *setup)
{
	enum { TITLE_X = 80 }; /* the title pans from the first act's start, which may be anywhere */
	while (g->scene != SCENE_TITLE)
		s1_run_frame(g, d, 0);
	s1_sonic(g)->x = TITLE_X;
	if (setup->level >= S1_PLAYED_ACTS) {
		choose_maze(g, d, setup->level - S1_PLAYED_ACTS);
	} else {
		s1_run_frame(g, d, MD_START);
		g->zone = d->acts[setup->level].zone;
		g->act = d->acts[setup->level].act;
	}
	g->lives = setup->lives;
	g->continues = setup->continues;
	g->score = setup->score / 10;
	for (; g->emeralds.count < setup->emeralds; g->emeralds.count++)
		g->emeralds.colours[g->emeralds.count] = g->emeralds.count;
	for (unsigned frame = 0; frame < S1_FADE_FRAMES; frame++)
		s1_run_frame(g, d, 0);
}

void s1_start_run(struct game_state *g, const struct game_data *d, const struct run_setup *setup)
{
	memset(g, 0, sizeof *g);
	g->start_act = setup->level;
	g->has_start = setup->has_start;
	g->start_x = setup->start_x;
	g->start_y = setup->start_y;
	g->extras = setup->extras;
	g->through = setup->through;
	g->next_asset = ASSET_COUNT;
	s1_clear_screen(g, PICTURE_STILL, BACKDROP_FIRST);
	s1_begin_sega(g, d);
	if (!setup->from_power_on)
		start_from_title(g, d, setup);
	g->random = setup->seed;
	g->vblanks = setup->vblanks;
}
