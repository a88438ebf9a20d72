/* Writing to the picture's memory: tile slots, matrices and the display list. */
#ifndef ADVANCE_ENGINE_VIDEO_H
#define ADVANCE_ENGINE_VIDEO_H

#include "advance/state/video.h"

/* `paused` keeps the sprites of the last frame that was not. */
void adv_video_begin_frame(struct adv_video *video, bool paused);

/* Loads `count` sprite colours from the ROM's bytes. */
void adv_video_load_colours(struct adv_video *video, unsigned first, const uint8_t *colours, unsigned count);
void adv_video_end_frame(struct adv_video *video);

struct game_state;
unsigned adv_tiles_alloc(struct game_state *g, unsigned count);
void adv_tiles_free(struct adv_video *video, unsigned first);

/* Makes a matrix that only scales; 256 is full size, and neither may be 0. Original: sub_80047A0. */
void adv_video_set_scale(struct adv_video *video, unsigned matrix, int scale_x, int scale_y);

/* Returns the copy in the display list, or NULL if that is full. */
static inline struct adv_look *adv_video_show(struct adv_video *video, const struct adv_look *look)
{
	if (video->shown_count >= ADV_MAX_SHOWN)
		return NULL;
	struct adv_look *shown = &video->shown[video->shown_count++];
	*shown = *look;
	return shown;
}

/* For what the original writes to OAM by hand. `look` needs no animation or frame. */
static inline void adv_video_show_piece(struct adv_video *video, struct adv_look look, uint8_t form)
{
	look.type = ADV_SHOWN_PIECE;
	look.frame = form;
	adv_video_show(video, &look);
}

#endif
