/* A special stage's act-objects.png: its checkered floor laid flat, with the game's spheres and rings. */
#ifndef SONIC3_SPRITES_SPHERE_MAP_H
#define SONIC3_SPRITES_SPHERE_MAP_H

#include "sonic3/level/screens.h"

/* It writes nothing if one of its tables was not found. */
void s3_write_sphere_map(struct extraction *x, const struct classic_source *source,
                         const struct s3_stage *stage, const char *folder);

#endif
