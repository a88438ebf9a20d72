/* Between an input that counts screen refreshes from power-on, as a movie does, and one that counts
 * controller reads from the act's start. Both print the result on standard output. */
#ifndef REF_BRIDGE_H
#define REF_BRIDGE_H

#include "act.h"

bool bridge_from_movie(struct act *act, struct keys_reader *movie, struct error *err);
bool bridge_to_movie(struct act *act, struct keys_reader *run, struct error *err);

#endif
