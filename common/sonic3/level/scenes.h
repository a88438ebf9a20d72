#ifndef SONIC3_LEVEL_SCENES_H
#define SONIC3_LEVEL_SCENES_H

#include "classic/level/scene.h"

enum { S3_SCENES = 100 };

extern const struct classic_scene s3_scenes[S3_SCENES];

#endif
