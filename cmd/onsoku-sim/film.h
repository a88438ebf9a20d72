/* A video file with sound, which ffmpeg encodes while the run is played. */
#ifndef SIM_FILM_H
#define SIM_FILM_H

#include <sys/types.h>

#include "base/outfile.h"
#include "game/game.h"

#define FILM_ENDINGS "mp4 mkv mov webm"

struct film {
	const char *path;
	struct outfile file;
	FILE *feed, *messages; /* ffmpeg's standard input and error; no feed, no film */
	pid_t encoder;
};

struct film_shape {
	int width, height, scale;
	struct console_rate rate;
	bool has_sound;
};

/* Whether the name has one of FILM_ENDINGS. */
bool film_is_named(const char *path);

/* A failure's message names the file. Closing is safe after one, and of zeros; `keep` commits the file. */
bool film_open(struct film *film, const char *path, struct film_shape shape, struct error *err);
bool film_put_picture(struct film *film, const struct game_picture *picture, struct error *err);
/* A failure shows at the next picture, or at the close. */
void film_put_sound(struct film *film, const int16_t *pairs, size_t count);
bool film_close(struct film *film, bool keep, struct error *err);

#endif
