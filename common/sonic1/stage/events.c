#include "sonic1/stage/events.h"

#include "sonic1/engine/art.h"

void s1_follow_bottoms(struct game_state *g, const struct s1_bottom *bottoms)
{
	for (; bottoms->bottom && s1_camera_past(g, bottoms->x); bottoms++)
		g->stage.camera.bottom_goal = (int16_t)bottoms->bottom;
}

void s1_start_boss(struct game_state *g, const struct game_data *d, enum s1_kind kind, int x, int y)
{
	s1_spawn(g, kind, x, y);
	s1_play_song(g, SONG_BOSS);
	s1_queue_art(g, d, CUE_BOSS);
	g->stage.arena_locked = true;
	g->stage.camera.event++;
}
