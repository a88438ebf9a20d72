/* Measures what the mixer puts out. */
#ifndef CHIPTOOL_PROBE_H
#define CHIPTOOL_PROBE_H

#include <stdbool.h>

/* `args` ends with NULL. */
bool probe(const char *name, char *args[]);

#endif
