/* What the libFuzzer targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include <ftw.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The name of a temporary file that holds the input, for the readers that take a path. */
static inline const char *fuzz_file(const uint8_t *data, size_t size)
{
	static FILE *stream;
	static char path[32];
	if (!stream)
		stream = tmpfile();
	int file = stream ? fileno(stream) : -1;
	if (pwrite(file, data, size, 0) != (ssize_t)size || ftruncate(file, (off_t)size) != 0)
		abort();
	snprintf(path, sizeof path, "/proc/self/fd/%d", file);
	return path;
}

static inline int fuzz_remove(const char *path, const struct stat *status, int type, struct FTW *place)
{
	(void)status, (void)type, (void)place;
	return remove(path);
}

/* The name of a folder under $TMPDIR that does not exist yet: the last input's is removed. */
static inline const char *fuzz_folder(void)
{
	static char path[PATH_MAX];
	const char *parent = getenv("TMPDIR");
	snprintf(path, sizeof path, "%s/fuzz-folder-%ld", parent ? parent : "/tmp", (long)getpid());
	nftw(path, fuzz_remove, 8, FTW_DEPTH | FTW_PHYS);
	return path;
}

/* A heap copy of the exact size, so that ASan sees a read past its end. */
static inline uint8_t *fuzz_copy(const uint8_t *data, size_t size)
{
	uint8_t *copy = malloc(size ? size : 1);
	if (!copy)
		abort();
	return memcpy(copy, data, size);
}

#endif
