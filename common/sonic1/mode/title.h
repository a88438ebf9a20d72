/* The ways into a game from the title and the level select. */
#ifndef SONIC1_MODE_TITLE_H
#define SONIC1_MODE_TITLE_H

#include "sonic1/mode/scene.h"

enum { S1_SPECIAL_ITEM = 19, S1_SOUND_ITEM, S1_SELECT_ITEMS, S1_FIRST_TEST_SOUND = 0x80 };

s1_rule s1_open_select;
/* In the act that the zone and act bytes name. */
s1_rule s1_new_game;
/* In the next special stage. */
s1_rule s1_new_game_in_maze;

#endif
