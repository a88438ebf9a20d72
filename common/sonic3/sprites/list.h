#ifndef SONIC3_SPRITES_LIST_H
#define SONIC3_SPRITES_LIST_H

#include "classic/sprites/list.h"

extern const struct sprite_list s3_sprites, s3_knuckles_sprites;

#endif
