/* Writes what was asked for of each frame: its row, its tasks, its picture. */
#ifndef REF_REPORT_H
#define REF_REPORT_H

#include "options.h"

void report_header(const struct options *options);

/* Whether the console has to draw now, for a frame that is just about to be shown. */
bool report_needs_picture(const struct options *options, uint32_t frame);

/* A failure's message names the file. */
bool report_frame(const struct options *options, struct original_frame *frame,
                  const struct emulator *emulator, struct error *err);

#endif
