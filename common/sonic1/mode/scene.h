/* The game's modes, cut at each wait for a vertical blank, and what they share. */
#ifndef SONIC1_MODE_SCENE_H
#define SONIC1_MODE_SCENE_H

#include "sonic1/engine/palette.h"
#include "sonic1/engine/zone.h"

#define SCENE(name, blank, function) s1_rule s1_scene_##function;
#include "sonic1/state/scenes.def"
#undef SCENE

/* Each runs up to its mode's first wait. */
s1_rule s1_begin_sega, s1_begin_title, s1_begin_act, s1_begin_maze, s1_begin_continue, s1_begin_ending,
	s1_begin_credits;
/* The one that the mode byte names. */
s1_rule s1_begin_mode;

/* The blank that the game is waiting for, with `buttons` held, and the work up to the next wait. */
void s1_run_frame(struct game_state *g, const struct game_data *d, unsigned buttons);
/* Only what it does during that blank, and without the controller. */
s1_rule s1_vertical_blank;
/* Whether that blank sends the water's palette to a screen that is under water. */
bool s1_sends_water(const struct game_state *g);

static inline void s1_enter(struct game_state *g, enum s1_scene scene)
{
	g->scene = (uint8_t)scene;
	g->scene_frames = 0;
}

/* The same, by way of the pause if Start has been pressed. */
void s1_enter_or_pause(struct game_state *g, enum s1_scene scene);

/* Starts a fade in to the goal colours, from one colour everywhere. */
void s1_enter_from(struct game_state *g, enum s1_scene scene, uint16_t colour);
/* Each is one frame of a scene that only fades, and is true in the last. */
bool s1_fade_out(struct game_state *g);
bool s1_fade_in(struct game_state *g);
bool s1_white_out(struct game_state *g);
bool s1_white_in(struct game_state *g);

/* A slow fade goes on while the objects run, and takes a step in one frame of three. */
void s1_begin_slow_fade(struct game_state *g);
bool s1_slow_fade_due(struct game_state *g);

enum { BACKDROP_FIRST = 0, BACKDROP_SKY = 32 }; /* colours */
/* Empties both planes, the list of sprites and the scroll, and takes the water's line away. */
void s1_clear_screen(struct game_state *g, enum s1_picture picture, unsigned backdrop);
void s1_clear_objects(struct game_state *g);
/* Runs the objects and lists their sprites. */
s1_rule s1_show_objects;
/* Has the tables that a zone or a screen needs looked for, and reported if they are missing. */
void s1_need(struct game_state *g, unsigned needs);

/* Three lives, and no rings, time or score. */
void s1_reset_counters(struct game_state *g);
/* Reads a zone and an act from a table of them. */
void s1_read_level(struct game_state *g, const struct game_data *d, enum s1_asset table, unsigned index);
/* Takes the act that the zone and act bytes name from the data. If it is damaged, the run ends. */
bool s1_choose_act(struct game_state *g, const struct game_data *d);
/* Ends the run if A is held, with which the game would turn its debug mode on. */
void s1_refuse_debug_mode(struct game_state *g);

#endif
