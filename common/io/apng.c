/* libpng writes only still pictures, so the chunks are put together here. */
#include "io/apng.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { INDEXED = 3, FRAME_CONTROL_BYTES = 26 };

bool film_make(struct film *film, int width, int height, struct error *err)
{
	size_t pixels = (size_t)(width + FILM_MARGIN) * (size_t)height;
	*film = (struct film){
		.canvas = { .width = (uint32_t)(width + FILM_MARGIN),
		            .height = (uint32_t)height,
		            .format = IMAGE_INDEXED },
		.room = compressBound(pixels),
	};
	film->canvas.pixels = calloc(1, pixels);
	film->chunk = malloc(film->room + 4);
	return (film->canvas.pixels && film->chunk) || error_from_errno(err);
}

void film_free(struct film *film)
{
	free(film->chunk);
	free(film->canvas.pixels);
}

static void put_be32(uint8_t *p, uint32_t value)
{
	for (int i = 0; i < 4; i++)
		p[i] = (uint8_t)(value >> (24 - 8 * i));
}

static void put_chunk(FILE *stream, const char *type, const uint8_t *data, size_t len)
{
	uint8_t word[4];
	put_be32(word, (uint32_t)len);
	fwrite(word, 1, sizeof word, stream);
	fputs(type, stream);
	fwrite(data, 1, len, stream);
	put_be32(word, (uint32_t)crc32(crc32(0, (const uint8_t *)type, 4), data, (unsigned)len));
	fwrite(word, 1, sizeof word, stream);
}

void film_begin(struct film *film, FILE *stream, uint32_t frames)
{
	film->stream = stream;
	film->sequence = 0;
	uint8_t bytes[3 * 256] = { [8] = 8, [9] = INDEXED };
	fputs("\x89PNG\r\n\x1A\n", film->stream);
	put_be32(bytes, film->canvas.width - FILM_MARGIN);
	put_be32(bytes + 4, film->canvas.height);
	put_chunk(film->stream, "IHDR", bytes, 13);
	put_be32(bytes, frames);
	put_be32(bytes + 4, 0); /* for ever */
	put_chunk(film->stream, "acTL", bytes, 8);
	for (size_t i = 0; i < film->canvas.colours; i++)
		memcpy(bytes + 3 * i, film->canvas.palette[i], 3);
	put_chunk(film->stream, "PLTE", bytes, 3 * (size_t)film->canvas.colours);
	put_chunk(film->stream, "tRNS", (const uint8_t[]){ 0 }, 1);
}

bool film_put_frame(struct film *film, int milliseconds, struct error *err)
{
	struct image *canvas = &film->canvas;
	bool first = !film->sequence;
	uint8_t control[FRAME_CONTROL_BYTES] = { 0 };
	put_be32(control, film->sequence++);
	put_be32(control + 4, canvas->width - FILM_MARGIN);
	put_be32(control + 8, canvas->height);
	put_be32(control + 20,
	         (uint32_t)(milliseconds < UINT16_MAX ? milliseconds : UINT16_MAX) << 16 | 1000);
	put_chunk(film->stream, "fcTL", control, sizeof control);

	for (size_t y = 0; y < canvas->height; y++)
		canvas->pixels[y * canvas->width] = 0; /* no filter */
	uLongf len = film->room;
	if (compress(film->chunk + 4, &len, canvas->pixels, (uLong)canvas->width * canvas->height) != Z_OK)
		return error_set(err, "out of memory");
	if (first) {
		put_chunk(film->stream, "IDAT", film->chunk + 4, len);
	} else {
		put_be32(film->chunk, film->sequence++);
		put_chunk(film->stream, "fdAT", film->chunk, len + 4);
	}
	return true;
}

void film_end(struct film *film)
{
	put_chunk(film->stream, "IEND", film->chunk, 0);
}
