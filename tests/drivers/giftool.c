/* giftool: writes a GIF of three frames of noise, each of 33 ms, and prints their pixels as red, green, blue
 * and alpha. */
#include <stdlib.h>

#include "base/random.h"
#include "io/gif.h"

enum { FRAMES = 3, MILLISECONDS = 33 };

int main(int argc, char *argv[])
{
	struct error err;
	FILE *file = argc == 5 ? fopen(argv[4], "wb") : NULL;
	struct gif *gif =
		file ? gif_new((int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10), &err) : NULL;
	if (!gif) {
		fputs("usage: giftool width height colours out.gif\n", stderr);
		exit(2);
	}
	struct image *canvas = gif_canvas(gif);
	struct random random = random_seeded(1);
	canvas->colours = (unsigned)strtoul(argv[3], NULL, 10);
	for (unsigned i = 1; i < canvas->colours; i++)
		for (unsigned k = 0; k < 4; k++)
			canvas->palette[i][k] = (uint8_t)(k == 3 ? UINT8_MAX : i * (2 * k + 1));
	gif_begin(gif, file);
	for (int frame = 0; frame < FRAMES; frame++) {
		for (size_t i = 0; i < (size_t)canvas->width * canvas->height; i++) {
			canvas->pixels[i] = (uint8_t)(1 + random_below(&random, canvas->colours - 1));
			fwrite(canvas->palette[canvas->pixels[i]], 1, 4, stdout);
		}
		gif_put_frame(gif, MILLISECONDS);
	}
	gif_end(gif);
	return fclose(file) != 0;
}
