/* The splits of two runs as a picture, with one chart for each act that both play. */
#ifndef KEYS_PLOT_H
#define KEYS_PLOT_H

#include "race.h"

enum { PLOT_MAX_ACTS = 100 };

/* A failure's message names the file. */
bool plot_save(const char *path, const struct cartridge *c, const struct track tracks[RUNNERS], int interval,
               struct error *err);

#endif
