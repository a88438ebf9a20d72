/* What the libFuzzer targets share. Include it first. */
#ifndef FUZZ_H
#define FUZZ_H

#define _GNU_SOURCE /* memfd_create */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The name of a file in memory that holds the input, for the readers that take a path. */
static inline const char *fuzz_file(const uint8_t *data, size_t size)
{
	static int file = -1;
	static char path[32];
	if (file < 0)
		file = memfd_create("input", 0);
	if (file < 0 || ftruncate(file, 0) != 0 || pwrite(file, data, size, 0) != (ssize_t)size)
		abort();
	snprintf(path, sizeof path, "/proc/self/fd/%d", file);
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
