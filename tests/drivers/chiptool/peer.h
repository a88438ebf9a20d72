/* Other people's programs, loaded at run time as measuring instruments. */
#ifndef CHIPTOOL_PEER_H
#define CHIPTOOL_PEER_H

#include "md/sound/ym2612.h"
#include "script.h"

/* Plays a script on Nuked-OPN2, the shared library that $NUKED_OPN2 names. */
bool peer_play_nuked(const struct script *script, enum ym_model model, int16_t *left, int16_t *right);

/* Plays `seconds` of a VGM file on the system's libgme, at 44.1 kHz. With `print`, it writes the samples to
 * standard output and what libgme says of the file to standard error. */
bool peer_play_gme(const char *path, unsigned seconds, bool print);

#endif
