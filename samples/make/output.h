/* Files in the folder that is being made. A failure ends the program. */
#ifndef SAMPLE_OUTPUT_H
#define SAMPLE_OUTPUT_H

#include "base/outfile.h"
#include "script.h"

enum { NAME_BYTES = 128 };

void output_start(const char *sources, const char *folder);

/* Makes the folders on the way. The result lasts until the next call. */
const char *output_path(const char *format, ...) PRINTF_LIKE(1, 2);
#define output_open(...) output_open_path(output_path(__VA_ARGS__))
struct outfile output_open_path(const char *path);
void output_commit(struct outfile *file);

/* Runs the block with `say` writing to `stream`. */
void output_run(FILE *stream, struct block block);
/* Where `say` writes now. */
FILE *output_stream(void);

#endif
