/* A special stage's act-objects.png: the half pipe unrolled, seen from above and run from left to right. */
#ifndef SONIC2_SPRITES_PIPE_MAP_H
#define SONIC2_SPRITES_PIPE_MAP_H

#include "sonic2/level/pipe.h"

void pipe_write_map(struct extraction *x, const struct classic_source *source, const struct pipe *pipe,
                    const char *folder);

#endif
