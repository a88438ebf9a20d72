/* A search's checkpoint: an input file whose first line also tells how far the search has got. */
#ifndef ROUTE_CHECKPOINT_H
#define ROUTE_CHECKPOINT_H

#include "route/route.h"

/* Load it after all other inputs. No file is no failure. Any other file than a checkpoint is one, since it
 * would be written over. */
bool route_checkpoint_load(const char *path, const struct game *game, struct keys *run, uint32_t *rounds,
                           bool *is_there, struct error *err);
bool route_checkpoint_save(const char *path, const struct game *game, const struct keys *run,
                           struct route_progress progress, struct error *err);

#endif
