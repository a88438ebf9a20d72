/* The Mega Drive's movie formats. io/movie.h says what each function does. */
#ifndef MD_MOVIE_H
#define MD_MOVIE_H

#include "io/movie.h"

extern const struct console_movies md_movies;

#endif
