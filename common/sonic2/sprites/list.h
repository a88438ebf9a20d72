#ifndef SONIC2_SPRITES_LIST_H
#define SONIC2_SPRITES_LIST_H

#include "classic/sprites/list.h"

extern const struct sprite_list s2_sprites;

#endif
