/* Names of files: of standard input and output, and of what was installed along with the running tool. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <limits.h>

#include "base/error.h"

/* What a message calls a file: its path, or for "-" the stream. */
const char *input_name(const char *path);
const char *output_name(const char *path);

/* A file of share/onsoku, such as "sample.gba"; before it is installed, of the build folder. */
bool path_of_data(char path[PATH_MAX], const char *name, struct error *err);

/* Another of our tools, such as "onsoku-ref". */
bool path_of_tool(char path[PATH_MAX], const char *name, struct error *err);

#endif
