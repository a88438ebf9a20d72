/* Where the player's own files live, by the XDG base directory rules. */
#ifndef FOLDERS_H
#define FOLDERS_H

#include <limits.h>

#include "base/error.h"

enum folder { FOLDER_CONFIG, FOLDER_DATA };

/* The path of a file in our part of such a folder. */
bool folder_path(char path[PATH_MAX], enum folder folder, const char *name, struct error *err);
/* Makes the folders that lead to a file. */
bool folder_prepare(const char *path, struct error *err);
/* A new, empty file of the data folder, named `subfolder`/DATE-TIME`ending`.
 * The failures of this and of folder_prepare name the file. */
bool folder_claim_dated(char path[PATH_MAX], const char *subfolder, const char *ending, struct error *err);

#endif
