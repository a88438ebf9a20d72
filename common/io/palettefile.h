/* Reads a palette as GIMP or JASC (Paint Shop Pro) writes it. The first line tells which. */
#ifndef IO_PALETTEFILE_H
#define IO_PALETTEFILE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Gives the console's colour for red, green and blue from 0 to 255. */
typedef uint16_t colour_maker(const uint8_t rgb[3]);

/* `colour` has room for `max`. A failure's message names the file and the line. */
bool palette_file_read(const char *path, colour_maker *make, uint16_t *colour, size_t max, size_t *count,
                       struct error *err);

#endif
