#include "io/gif.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"

enum { MOST_CODES = 4096, SLOTS = 2 * MOST_CODES, BLOCK = 255 };
enum { SHORTEST_DELAY = 2 }; /* hundredths of a second; browsers turn any less into ten */

struct gif {
	struct image canvas;
	FILE *stream;
	int depth;   /* bits to a pixel */
	int owed_ms; /* what rounding the delays has left over */

	/* LZW's dictionary, hashed: a string is the code of all but its last pixel, and that pixel. */
	uint32_t string[SLOTS];
	uint16_t code[SLOTS]; /* 0 in a free slot */
	unsigned next_code, code_bits;
	uint32_t bits;
	unsigned bit_count, block_len;
	uint8_t block[BLOCK];

	uint8_t pixels[];
};

struct gif *gif_new(int width, int height, struct error *err)
{
	if (width > UINT16_MAX || height > UINT16_MAX) {
		error_write(err, "%d x %d pixels is too large for a GIF", width, height);
		return NULL;
	}
	struct gif *gif = calloc(1, sizeof *gif + (size_t)width * (size_t)height);
	if (gif)
		gif->canvas = (struct image){ .width = (uint32_t)width,
			                      .height = (uint32_t)height,
			                      .format = IMAGE_INDEXED,
			                      .pixels = gif->pixels };
	else
		error_write_errno(err);
	return gif;
}

struct image *gif_canvas(struct gif *gif)
{
	return &gif->canvas;
}

static void put_16(FILE *stream, uint32_t value)
{
	fputc((int)(value & 0xFF), stream);
	fputc((int)(value >> 8), stream);
}

void gif_begin(struct gif *gif, FILE *stream)
{
	static const char for_ever[] = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0";
	enum { HAS_PALETTE_OF_8_BITS = 0xF0 };
	gif->stream = stream;
	gif->depth = 2;
	while (gif->canvas.colours > 1U << gif->depth)
		gif->depth++;
	fputs("GIF89a", stream);
	put_16(stream, gif->canvas.width);
	put_16(stream, gif->canvas.height);
	fputc(HAS_PALETTE_OF_8_BITS | (gif->depth - 1), stream);
	put_16(stream, 0); /* the background's colour, and square pixels */
	for (int i = 0; i < 1 << gif->depth; i++)
		fwrite(gif->canvas.palette[i], 1, 3, stream);
	fwrite(for_ever, 1, sizeof for_ever, stream);
}

static void put_block(struct gif *gif)
{
	fputc((int)gif->block_len, gif->stream);
	fwrite(gif->block, 1, gif->block_len, gif->stream);
	gif->block_len = 0;
}

static void put_bits(struct gif *gif, unsigned value, unsigned count)
{
	gif->bits |= value << gif->bit_count;
	for (gif->bit_count += count; gif->bit_count >= 8; gif->bit_count -= 8, gif->bits >>= 8) {
		if (gif->block_len == BLOCK)
			put_block(gif);
		gif->block[gif->block_len++] = (uint8_t)gif->bits;
	}
}

static void forget_strings(struct gif *gif)
{
	put_bits(gif, 1U << gif->depth, gif->code_bits);
	memset(gif->code, 0, sizeof gif->code);
	gif->next_code = (1U << gif->depth) + 2;
	gif->code_bits = (unsigned)gif->depth + 1;
}

/* A decoder adds a string for each code that it reads, and widens its codes to suit. */
static void put_string(struct gif *gif, unsigned code)
{
	put_bits(gif, code, gif->code_bits);
	gif->code_bits += gif->next_code++ == 1U << gif->code_bits;
}

static void compress(struct gif *gif)
{
	size_t count = (size_t)gif->canvas.width * gif->canvas.height;
	unsigned known = gif->pixels[0];
	gif->code_bits = (unsigned)gif->depth + 1;
	forget_strings(gif);
	for (size_t i = 1; i < count; i++) {
		uint32_t string = known << 8 | gif->pixels[i], slot = (string * 0x9E3779B1U >> 16) % SLOTS;
		while (gif->code[slot] && gif->string[slot] != string)
			slot = (slot + 1) % SLOTS;
		if (gif->code[slot]) {
			known = gif->code[slot];
			continue;
		}
		gif->string[slot] = string;
		gif->code[slot] = (uint16_t)gif->next_code;
		put_string(gif, known);
		if (gif->next_code == MOST_CODES)
			forget_strings(gif);
		known = gif->pixels[i];
	}
	put_string(gif, known);
	put_bits(gif, (1U << gif->depth) + 1, gif->code_bits);
	put_bits(gif, 0, -gif->bit_count % 8);
	put_block(gif);
	fputc(0, gif->stream);
}

void gif_put_frame(struct gif *gif, int milliseconds)
{
	FILE *stream = gif->stream;
	int wanted = milliseconds + gif->owed_ms,
	    delay = clamp32((wanted + 5) / 10, SHORTEST_DELAY, UINT16_MAX);
	gif->owed_ms = clamp32(wanted - 10 * delay, -10, 10);
	fputs("\x21\xF9\x04\x09", stream); /* it has a clear colour, and is wiped before the next */
	put_16(stream, (uint32_t)delay);
	fwrite("\0\0\x2C\0\0\0\0", 1, 7, stream); /* that colour is 0, and the frame lies at 0, 0 */
	put_16(stream, gif->canvas.width);
	put_16(stream, gif->canvas.height);
	fputc(0, stream);
	fputc(gif->depth, stream);
	compress(gif);
}

void gif_end(struct gif *gif)
{
	fputc(';', gif->stream);
	free(gif);
}
