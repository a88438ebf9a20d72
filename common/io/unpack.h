/* Takes a ROM or a patch out of whatever holds it: a plain file, an archive or a compressed file. */
#ifndef IO_UNPACK_H
#define IO_UNPACK_H

#include <stdio.h>

#include "base/error.h"
#include "io/filekind.h"

/* Reads the one file of the class `wanted`. In an archive, `member` is NULL or a name or a part of one that
 * chooses among several. `path` only shows in the advice on how to choose. The caller frees `out->bytes`. */
bool unpack_file(struct slice *out, FILE *file, const char *path, enum file_class wanted, const char *member,
                 struct error *err);

#endif
