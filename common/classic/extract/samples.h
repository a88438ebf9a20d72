/* The DAC's samples as WAV files. */
#ifndef CLASSIC_EXTRACT_SAMPLES_H
#define CLASSIC_EXTRACT_SAMPLES_H

#include "classic/extract/extract.h"
#include "md/smps/smps.h"

void classic_extract_samples(struct extraction *x, const struct smps_game *game,
                             const struct classic_source *source);

#endif
