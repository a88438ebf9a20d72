/* The option letters and the help, made of the tool's own and those of each driver. */
#ifndef SONGRENDER_USAGE_H
#define SONGRENDER_USAGE_H

#include "drivers.h"

/* Calls cli_init, and returns the letters for cli_option. */
const char *usage_init(const struct drivers *all);

#endif
