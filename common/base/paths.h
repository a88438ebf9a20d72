/* Finds what was built or installed along with the running tool, wherever that is. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <limits.h>

#include "base/error.h"

/* A file of share/onsoku, such as "sample.gba"; before it is installed, of the build folder. */
bool path_of_data(char path[PATH_MAX], const char *name, struct error *err);

/* Another of our tools, such as "onsoku-ref". */
bool path_of_tool(char path[PATH_MAX], const char *name, struct error *err);

#endif
