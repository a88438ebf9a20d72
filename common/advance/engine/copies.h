/* Loading tiles. The original queues its copies, and makes them in order once the frame's tasks have run. */
#ifndef ADVANCE_ENGINE_COPIES_H
#define ADVANCE_ENGINE_COPIES_H

#include "advance/state/video.h"

/* Points `count` slots at consecutive tiles of the ROM. This is for a sprite, which brings its own record. */
void adv_tiles_load(struct adv_video *video, unsigned first, uint32_t rom_offset, unsigned count);

/* The same for lettering and icons, whose records come from one pool. A record is never given back: each
 * screen rewinds the pool before its loads, and a load that finds it empty is lost. */
void adv_tiles_load_pooled(struct adv_video *video, unsigned first, uint32_t rom_offset, unsigned count);
void adv_copies_rewind_pool(struct adv_video *video);

/* For a background whose tiles take turns: its `turn` becomes its `frame` when the copy is made. */
void adv_tiles_load_turn(struct adv_video *video, struct adv_tile_cycle *cycle);

/* Forgets the copies that wait. */
void adv_copies_drop(struct adv_video *video);
/* At the end of a frame: makes the copies that wait. */
void adv_copies_flush(struct adv_video *video);

#endif
