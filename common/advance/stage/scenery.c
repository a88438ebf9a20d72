/* What the camera does for the picture: it scrolls the planes and animates their tiles. */
#include "advance/stage/scenery.h"

#include "advance/engine/copies.h"
#include "advance/stage/act.h"

enum { MAP_SIDE = 32, SKY_PRIORITY = 3 };

static struct adv_scroll sized(struct adv_scroll scroll)
{
	if (!scroll.columns)
		scroll.columns = scroll.rows = MAP_SIDE;
	return scroll;
}

static void cycle_tiles(struct adv_video *video, struct adv_tile_cycle *cycle,
                        const struct adv_tilemap *tilemap)
{
	if (tilemap->anim_frames && ++cycle->wait >= tilemap->anim_delay) {
		cycle->wait = 0;
		cycle->turn = (uint8_t)((cycle->turn + 1) % tilemap->anim_frames);
		adv_tiles_load_turn(video, cycle);
	}
}

void adv_scenery_start(struct game_state *g, const struct game_data *d)
{
	const struct adv_tilemap *back = &d->level[g->stage.level].layer[ADV_LAYER_BACK];
	struct adv_video *video = &g->video;
	for (size_t i = 0; i < back->colour_count; i++)
		video->bg_colours[back->first_colour + i] = le16(back->palette + 2 * i);
	video->scenery = (struct adv_scenery){ .x = g->camera.x, .y = g->camera.y, .level = g->stage.level };
	video->scenery.veil = sized(adv_act_of(g)->veil);
	video->scenery.sky = sized(adv_act_of(g)->sky);
	video->scenery.sky.on = true;
	video->scenery.sky.priority = SKY_PRIORITY;
	video->coming_bounds = (struct adv_area){ 0 };
	video->effects.window[0].on = true;
	video->effects.window[1].on = video->effects.sprite_window_on = false;
}

void adv_scenery_scroll(struct game_state *g, const struct game_data *d, int x, int y)
{
	struct adv_scenery *scenery = &g->video.scenery;
	const struct adv_level *level = &d->level[scenery->level];
	const struct adv_act *act = adv_act_at(scenery->level);
	scenery->x = (int16_t)x;
	scenery->y = (int16_t)y;
	scenery->quake_x = (int8_t)g->camera.shake_x;
	scenery->quake_y = (int8_t)g->camera.shake_y;
	scenery->stalls = scenery->just_loaded = false;
	scenery->loop_x = g->camera.loop_x;
	scenery->ticks = (uint16_t)g->stage.ticks;
	if (!act->has_turned)
		cycle_tiles(&g->video, &scenery->plane_tiles, &level->layer[ADV_LAYER_FRONT]);
	cycle_tiles(&g->video, &scenery->veil_tiles, &level->veil);
	if (act->scroll)
		act->scroll(g, d);
}
