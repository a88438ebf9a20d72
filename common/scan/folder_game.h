/* Tells which game an extracted folder is of. */
#ifndef SCAN_FOLDER_GAME_H
#define SCAN_FOLDER_GAME_H

#include "game/game.h"

/* The game that the folder says it is of, or NULL if it does not say. */
bool game_of_folder(const struct game **named, const char *dir, struct error *err);

#endif
