/* Finds the files of a folder of sources. The letter case of their names does not matter. */
#ifndef IO_SOURCE_H
#define IO_SOURCE_H

#include <limits.h>
#include <stddef.h>

#include "base/error.h"

/* Joins the two into `path` and says whether that file exists. */
bool source_exists(char path[PATH_MAX], const char *start, const char *end);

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
