/* The Game Boy Advance's screen, in pixels. */
#ifndef GBA_SCREEN_H
#define GBA_SCREEN_H

enum { GBA_WIDTH = 240, GBA_HEIGHT = 160 };

#endif
