#ifndef ADVANCE_PACK_ROOM_H
#define ADVANCE_PACK_ROOM_H

/* How many tiles of video memory the game's code sets aside for a frame of this animation; 0 if that is not
 * known. Where several sprites play it, this is the largest of their rooms. */
unsigned adv_room_for_frame(unsigned anim);
/* The same for the tiles of a screen outside the acts. */
unsigned adv_room_for_tilemap(unsigned number);

#endif
