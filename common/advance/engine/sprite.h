/* Making, animating and showing sprites. */
#ifndef ADVANCE_ENGINE_SPRITE_H
#define ADVANCE_ENGINE_SPRITE_H

#include "advance/engine/video.h"
#include "advance/state.h"

/* How an affine sprite is turned (1,024 steps a turn) and scaled (256 is full size) about its anchor. */
struct adv_pose_matrix {
	uint16_t turn;
	int16_t scale_x, scale_y;
};

/* A sprite at priority 2 and normal speed, on tile slots that have a fixed place. */
void adv_sprite_init_at(struct adv_sprite *s, unsigned tile, unsigned anim, unsigned variant, unsigned order);
/* The same on `tiles` slots from the allocator. A task's own sprite is released when the task goes. */
void adv_sprite_init(struct game_state *g, struct adv_sprite *s, unsigned tiles, unsigned anim,
                     unsigned variant, unsigned order);
void adv_sprite_release(struct game_state *g, struct adv_sprite *s);

bool adv_sprite_run_script(struct game_state *g, const struct game_data *d, struct adv_sprite *s);

/* Sets the sprite's matrix, and moves look.x and look.y from the anchor to the corner of the turned
 * frame. Original: TransformSprite. */
void adv_sprite_transform(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                          struct adv_pose_matrix pose);

/* Runs the script for a frame; false once it has ended. Original: UpdateSpriteAnimation. */
static inline bool adv_sprite_step(struct game_state *g, const struct game_data *d, struct adv_sprite *s)
{
	if (s->playing_variant == s->variant && s->playing_anim == s->anim) {
		if (s->ended)
			return false;
		if (s->wait > 0) {
			s->wait = (int16_t)(s->wait - s->speed * 16);
			return true;
		}
	}
	return adv_sprite_run_script(g, d, s);
}

/* Whether a sprite's anchor lies within these margins of the screen. */
static inline bool adv_near_screen(const struct adv_sprite *s, int left, int top, int right, int bottom)
{
	return s->look.x >= -left && s->look.x <= GBA_WIDTH + right && s->look.y >= -top &&
	       s->look.y <= GBA_HEIGHT + bottom;
}

/* Original: DisplaySprite. */
static inline void adv_show(struct game_state *g, const struct adv_sprite *s)
{
	if (s->look.frame != ADV_NO_FRAME)
		adv_video_show(&g->video, &s->look);
}

/* For art that holds only the left half of a thing. */
static inline void adv_show_mirrored(struct game_state *g, struct adv_sprite *s)
{
	adv_show(g, s);
	s->look.flags ^= ADV_FLIP_X;
	adv_show(g, s);
	s->look.flags ^= ADV_FLIP_X;
}

/* Steps and shows; false once the animation has ended. */
static inline bool adv_step_and_show(struct game_state *g, const struct game_data *d, struct adv_sprite *s)
{
	bool running = adv_sprite_step(g, d, s);
	adv_show(g, s);
	return running;
}

#endif
