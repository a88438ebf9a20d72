#include "advance/engine/video.h"

#include <string.h>

#include "advance/engine/gaps.h"

enum { GROUP_SIZE = 4, FIRST_ALLOCATED_TILE = 400 };

void adv_video_begin_frame(struct adv_video *video, bool paused)
{
	if (!paused) {
		video->held_count = 0;
		video->matrices_set = 0;
		video->line_list ^= 1;
	} else if (video->held_count == 0) {
		video->held_count = video->shown_count;
	}
	video->shown_count = video->held_count;
}

void adv_video_load_colours(struct adv_video *video, unsigned first, const uint8_t *colours, unsigned count)
{
	_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "colours are copied as the ROM has them");
	enum { BANK = 16 }; /* nearly every load is of one, and a copy of known length is much quicker */
	if (count == BANK)
		memcpy(&video->sprite_colours[first], colours, BANK * sizeof *video->sprite_colours);
	else if (count)
		memcpy(&video->sprite_colours[first], colours, count * sizeof *video->sprite_colours);
	for (unsigned i = first; i < first + count && i < ADV_STRAY_COLOURS; i++)
		video->strays.waiting &= ~(1U << i);
	video->strays.due = true;
}

void adv_video_end_frame(struct adv_video *video)
{
	struct adv_stray_colours *strays = &video->strays;
	if (!strays->due)
		return;
	for (int i = 0; strays->waiting >> i; i++)
		if (strays->waiting >> i & 1)
			video->sprite_colours[i] = strays->colour[i];
	*strays = (struct adv_stray_colours){ 0 };
}

/* First fit. Original: VramMalloc. */
unsigned adv_tiles_alloc(struct game_state *g, unsigned count)
{
	struct adv_video *video = &g->video;
	unsigned wanted = (count + GROUP_SIZE - 1) / GROUP_SIZE;
	unsigned start = 0;
	for (unsigned at = 0; at < ADV_TILE_GROUPS;) {
		if (video->groups[at]) {
			at += video->groups[at];
			start = at;
		} else if (++at - start >= wanted) {
			video->groups[start] = (uint8_t)wanted;
			return FIRST_ALLOCATED_TILE + start * GROUP_SIZE;
		}
	}
	adv_note_full(g, ADV_STORE_TILES);
	return ADV_NO_TILES;
}

void adv_tiles_free(struct adv_video *video, unsigned first)
{
	unsigned group = (first - FIRST_ALLOCATED_TILE) / GROUP_SIZE;
	if (group < ADV_TILE_GROUPS)
		video->groups[group] = 0;
}

void adv_video_set_scale(struct adv_video *video, unsigned matrix, int scale_x, int scale_y)
{
	int16_t *m = video->matrix[matrix];
	m[0] = (int16_t)(256 * 256 / scale_x);
	m[1] = m[2] = 0;
	m[3] = (int16_t)(256 * 256 / scale_y);
	video->matrices_set |= 1U << matrix;
}
