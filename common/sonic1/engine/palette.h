/* Fades and palette cycles. */
#ifndef SONIC1_ENGINE_PALETTE_H
#define SONIC1_ENGINE_PALETTE_H

#include "md/colour.h"
#include "sonic1/state/state.h"

enum { S1_LINE_COLOURS = 16, S1_FADE_FRAMES = 22, S1_WHITE = 0xEEE };

/* Each is one frame of its fade. A fade in leaves the colours before `first` alone. */
void s1_fade_to_black(struct s1_video *video);
void s1_fade_from_black(uint16_t *colours, const uint16_t *goals, unsigned first);
void s1_fade_to_white(struct s1_video *video);
void s1_fade_from_white(uint16_t *colours, const uint16_t *goals);

/* Changes only the colours that the palette has. */
void s1_load_palette(uint16_t *colours, const struct game_data *d, enum s1_palette palette);

/* `from` counts the table's colours. */
void s1_copy_colours(uint16_t *to, const struct game_data *d, enum s1_asset table, unsigned from,
                     unsigned count);

/* True in one frame of each `duration` and one. */
static inline bool s1_cycle_due(struct s1_cycle *cycle, int8_t duration)
{
	if (--cycle->timer >= 0)
		return false;
	cycle->timer = duration;
	return true;
}

#endif
