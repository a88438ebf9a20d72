/* Between an input that counts screen refreshes from power-on, as a movie does, and one that counts
 * controller reads from the act's start. Both start `original` with `request`, to which they add the mode and
 * the buttons, and print the result on standard output. */
#ifndef REF_BRIDGE_H
#define REF_BRIDGE_H

#include "io/keys.h"

bool bridge_from_movie(struct original *original, struct original_request *request, struct keys_reader *movie,
                       struct error *err);
bool bridge_to_movie(struct original *original, struct original_request *request, struct keys_reader *run,
                     struct error *err);

/* Either way, for a game whose `original` part has `cross`. */
bool bridge_cross(struct original *original, const struct emulator *emulator, enum original_crossing crossing,
                  struct keys_reader *in, struct error *err);

#endif
