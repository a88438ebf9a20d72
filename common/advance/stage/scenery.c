/* What the camera does for the picture: it scrolls the planes and animates their tiles. */
#include "advance/stage/scenery.h"

void adv_scenery_start(struct game_state *g, const struct game_data *d)
{
	const struct adv_tilemap *back = &d->level[g->stage.level].layer[ADV_LAYER_BACK];
	struct adv_video *video = &g->video;
	for (size_t i = 0; i < back->colour_count; i++)
		video->bg_colours[back->first_colour + i] = le16(back->palette + 2 * i);
	video->scenery = (struct adv_scenery){ .x = g->camera.x, .y = g->camera.y, .level = g->stage.level };
	video->coming_bounds = (struct adv_area){ 0 };
	video->effects.window[0].on = true;
	video->effects.window[1].on = video->effects.sprite_window_on = false;
}

void adv_scenery_scroll(struct game_state *g, const struct game_data *d, int x, int y)
{
	struct adv_scenery *scenery = &g->video.scenery;
	const struct adv_tilemap *front = &d->level[scenery->level].layer[ADV_LAYER_FRONT];
	scenery->x = (int16_t)x;
	scenery->y = (int16_t)y;
	scenery->quake_x = (int8_t)g->camera.shake_x;
	scenery->quake_y = (int8_t)g->camera.shake_y;
	scenery->stalls = false;
	scenery->loop_x = g->camera.loop_x;
	scenery->ticks = (uint16_t)g->stage.ticks;
	if (front->anim_frames && ++scenery->tile_wait >= front->anim_delay) {
		scenery->tile_wait = 0;
		scenery->tile_frame = (uint8_t)((scenery->tile_frame + 1) % front->anim_frames);
	}
}
