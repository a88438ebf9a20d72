#ifndef SONIC1_SPRITES_LIST_H
#define SONIC1_SPRITES_LIST_H

#include "classic/sprites/list.h"

extern const struct sprite_list s1_sprites;

#endif
