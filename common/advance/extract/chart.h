/* act-objects.png: a level with its background, its water and every object as it first appears. */
#ifndef ADVANCE_EXTRACT_CHART_H
#define ADVANCE_EXTRACT_CHART_H

#include "advance/extract/mosaic.h"

/* `planes` has both layers. */
void chart_write(struct output *out, unsigned level, const struct mosaic *planes);

#endif
