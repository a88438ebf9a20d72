/* The Game Boy Advance's movie formats. io/movie.h says what each function does. */
#ifndef GBA_MOVIE_H
#define GBA_MOVIE_H

#include "gba/console.h"
#include "gba/rom.h"
#include "io/movie.h"

extern const struct console_movies gba_movies;

bool movie_is_vbm(struct slice file);
bool movie_read_vbm(struct movie *movie, struct slice file, struct error *err);
bool movie_write_vbm(FILE *out, const struct keys *input, const struct rom *rom, struct error *err);

bool movie_read_bk2(struct movie *movie, struct slice file, struct error *err);
bool movie_write_bk2(FILE *out, const struct keys *input, const struct rom *rom, struct error *err);

enum { GBA_INTRO_FRAMES = 272 };

#define MOVIE_WITH_INTRO "plays the BIOS's intro, which mGBA's built-in BIOS does not have"

#endif
