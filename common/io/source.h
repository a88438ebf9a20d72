/* Finds the files of a folder of sources. The letter case of their names does not matter. */
#ifndef IO_SOURCE_H
#define IO_SOURCE_H

#include <limits.h>
#include <stddef.h>

#include "base/error.h"

/* Joins the two into `path` and says whether that file exists. */
bool source_exists(char path[PATH_MAX], const char *start, const char *end);
/* The same for a name that is not the right one, so that nobody is advised to use it. */
bool source_exists_misnamed(char path[PATH_MAX], const char *start, const char *end);
/* `end` ends in .gpl. Where that is missing, a JASC palette of the same name and .pal will do. */
bool source_palette_exists(char path[PATH_MAX], const char *start, const char *end);

/* The watcher hears of each path that is looked for from now on, in which a * stands for any stem. `numbered`
 * says that the stem must start with a number. */
typedef void source_watcher(void *context, const char *path, bool numbered);
void source_watch(source_watcher *watcher, void *context);
/* For a packer that lists a folder itself, and reads every file with this ending. */
void source_announce(const char *folder, const char *ending, bool numbered);

/* The entries of one subfolder, by the number that starts their names. */
struct listing {
	char **path; /* without its ending; NULL where there is no entry */
	size_t limit, count /* the highest number, plus one */;
};
/* An entry is the files of one name that have any of the `endings`, a list that ends with NULL. Without a
 * list it is a folder. A subfolder that is missing has none. */
bool listing_read(struct listing *listing, const char *dir, const char *subfolder, const char *const *endings,
                  size_t limit, struct error *err);
void listing_free(struct listing *listing);

#endif
