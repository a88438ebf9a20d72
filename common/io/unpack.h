/* Takes a ROM or a patch out of whatever holds it: a plain file, an archive or a compressed file. */
#ifndef IO_UNPACK_H
#define IO_UNPACK_H

#include <stdio.h>

#include "base/error.h"
#include "io/filekind.h"

struct unpacked {
	struct slice bytes;            /* the caller frees them */
	const struct console *console; /* of a ROM */
};

/* Reads the one file of the class `wanted`. In an archive, `member` is NULL or a name or a part of one that
 * chooses among several. `path` only shows in the advice on how to choose. */
bool unpack_file(struct unpacked *out, FILE *file, const char *path, enum file_class wanted,
                 const char *member, struct error *err);

/* If `packed` is an archive that holds one file that `chooses` likes, gives its bytes, for the caller to
 * free; if it holds none or is no archive, succeeds with no bytes. A gzip or xz file holds one, named "data".
 */
typedef bool unpack_chooser(const char *name, struct slice head);
bool unpack_chosen(struct slice *out, struct slice packed, unpack_chooser *chooses, struct error *err);

#endif
