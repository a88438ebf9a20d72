/* Sound data of our own, from text, for any of the three drivers. tests/smps/README.md describes the text. */
#ifndef SMPSTOOL_IMAGE_H
#define SMPSTOOL_IMAGE_H

#include "md/smps/bank.h"

enum { IMAGE_SIZE = 1 << 20 };

struct smps_layout image_layout(enum smps_version version);

/* Writes the songs, and every table that they need at the places which `source` names. */
bool image_write(uint8_t rom[IMAGE_SIZE], struct smps_source *source, const struct smps_dialect *dialect,
                 FILE *text, struct error *err);

#endif
