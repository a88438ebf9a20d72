/* The values of the options that shape a view, which onsoku-sim and onsoku-play share. */
#ifndef IO_VIEW_OPTIONS_H
#define IO_VIEW_OPTIONS_H

#include "game/game.h"

/* WIDTHxHEIGHT, within what the game draws. */
bool view_parse_size(int *width, int *height, const struct game *game, const char *text, struct error *err);

/* Adds a GAME_OVERLAY_BIT to `overlays` for each name between commas. The name "timer" sets `timer`, and is
 * refused where that is NULL. */
bool view_parse_overlays(unsigned *overlays, bool *timer, const char *text, struct error *err);

#endif
