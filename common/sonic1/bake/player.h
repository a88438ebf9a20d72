/* The code that a baked ROM plays its run with, and the script that it reads. */
#ifndef SONIC1_BAKE_PLAYER_H
#define SONIC1_BAKE_PLAYER_H

#include "base/builder.h"
#include "io/keys.h"
#include "sonic1/original/landmarks.h"

bool s1_bake_player(struct builder *image, const struct s1_landmarks *marks, const struct keys *run,
                    struct error *err);

#endif
