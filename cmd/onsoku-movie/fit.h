/* Whether a movie is for the ROM at hand. */
#ifndef MOVIE_FIT_H
#define MOVIE_FIT_H

#include "io/movie.h"
#include "scan/cartridge.h"

/* Fails for a movie of another game, and warns of whatever else may put it out of step. */
bool movie_fits_rom(const struct movie *movie, const struct cartridge *cartridge, struct error *err);

#endif
