/* Seeded properties of the compression formats, and their speed.
 *   codectool trips FORMAT COUNT   data comes back, and a cut or cramped stream is refused
 *   codectool shortest COUNT       no Kosinski parse is shorter than ours
 *   codectool speed FILE           each format on the file's first 32 KiB that are not blank, beside zlib
 *   codectool interleave           standard input as the Super Magic Drive stores it */
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/clock.h"
#include "base/random.h"
#include "gba/codec/codec.h"
#include "md/codec/codec.h"

enum { MOST = 32 << 10, TILE = 32, GUARD = 0xA5 };

static uint8_t data[MOST], back[MOST + TILE];
static struct error err;
static unsigned seed;

static void require(bool ok, const char *what)
{
	if (ok)
		return;
	fprintf(stderr, "seed %u: %s (%s)\n", seed, what, err.text);
	exit(1);
}

static const struct codec *codec_after(const struct codec *codec)
{
	if (!codec)
		return md_codecs;
	if (codec[1].name)
		return codec + 1;
	return codec->decode == huffman_decode ? NULL : gba_codecs;
}

/* Noise, runs, counting words and copies, some from the very edge of a window. */
static void make_data(struct random *random, size_t len)
{
	static const size_t edges[] = { 0x100, 0x101, 0xFFF, 0x1000, 0x1001, 0x2000, 0x2001 };
	unsigned values = 2u << random_below(random, 8), longest = 2u << random_below(random, 9);
	for (size_t at = 0; at < len;) {
		unsigned kind = random_below(random, 6), first = random_below(random, values * values);
		size_t distance = kind == 4 ? edges[random_below(random, COUNT_OF(edges))] : 1 + first % 300;
		for (size_t left = 1 + random_below(random, longest); left > 0 && at < len; left--, at++) {
			unsigned word = kind == 1 ? first + (unsigned)at / 2 : first - (unsigned)at / 2;
			if (kind == 0)
				data[at] = (uint8_t)(first % values);
			else if (kind <= 2)
				data[at] = (uint8_t)(at % 2 ? word : word >> 8);
			else if (kind <= 4 && distance <= at)
				data[at] = data[at - distance];
			else
				data[at] = (uint8_t)random_below(random, values);
		}
	}
}

static void trip(const struct codec *codec)
{
	struct random random = random_seeded(seed);
	size_t unit = codec->decode == nemesis_decode ? TILE : 1 + (codec->decode == enigma_decode);
	size_t len = random_below(&random, 2u << random_below(&random, 14)) / unit * unit;
	len += unit == TILE ? TILE : 0;
	make_data(&random, len);

	struct encoded packed;
	struct decoded got;
	require(codec->encode((struct slice){ data, len }, &packed, &err), "not encoded");
	struct slice stream = { packed.bytes, packed.len };
	memset(back, GUARD, sizeof back);
	require(codec->decode(stream, back, sizeof back, &got, &err), "not decoded");
	require(got.len == len && memcmp(data, back, len) == 0, "other data came back");
	require(got.used == packed.len, "the wrong number of bytes was consumed");
	for (size_t i = 0; i < TILE; i++)
		require(back[len + i] == GUARD, "written past its length");
	require(codec->decode(stream, back, len, &got, &err), "refused with just enough room");
	require(len == 0 || !codec->decode(stream, back, len - 1, &got, &err), "taken with too little room");
	stream.len = random_below(&random, (uint32_t)packed.len);
	require(codec->decode == saxman_bare_decode || !codec->decode(stream, back, len, &got, &err),
	        "taken though cut short");
	free(packed.bytes);
}

enum { SMALL = 400 };
static size_t rest[SMALL + 1][16]; /* the fewest bytes from a place, with so many flags of a word used */

static void try_step(size_t at, size_t len, unsigned flags, unsigned bytes)
{
	for (unsigned used = 0; used < 16; used++) {
		size_t total = bytes + (used + flags) / 16 * 2 + rest[at + len][(used + flags) % 16];
		if (total < rest[at][used])
			rest[at][used] = total;
	}
}

/* Every match at every place, with nothing clever. */
static size_t shortest_kosinski(size_t size)
{
	memset(rest, 0x7F, sizeof rest);
	for (unsigned used = 0; used < 16; used++)
		rest[size][used] = 3 + (used + 2) / 16 * 2;
	for (size_t at = size; at-- > 0;) {
		try_step(at, 1, 1, 1);
		for (size_t distance = 1; distance <= at; distance++) {
			const uint8_t *from = data + at - distance;
			for (size_t len = 1;
			     len <= 256 && at + len <= size && from[len - 1] == data[at + len - 1]; len++) {
				if (len >= 2 && len <= 5 && distance <= 256)
					try_step(at, len, 4, 1);
				if (len >= 3)
					try_step(at, len, 2, len <= 9 ? 2 : 3);
			}
		}
	}
	return 2 + rest[0][0];
}

static void compare_with_shortest(void)
{
	struct random random = random_seeded(seed);
	size_t len = random_below(&random, SMALL);
	make_data(&random, len);
	struct encoded packed;
	require(kosinski_encode((struct slice){ data, len }, &packed, &err), "not encoded");
	free(packed.bytes);
	require(packed.len == shortest_kosinski(len), "not the shortest");
}

/* With no codec, it is zlib's. */
static double best_decoding_time(const struct codec *codec, struct slice stream)
{
	double best = 1;
	for (int pass = 0; pass < 200; pass++) {
		struct decoded got;
		uLongf len = sizeof back;
		double start = clock_seconds();
		require(codec ? codec->decode(stream, back, sizeof back, &got, &err)
		              : uncompress(back, &len, stream.bytes, stream.len) == Z_OK,
		        "not decoded");
		double taken = clock_seconds() - start;
		best = taken < best ? taken : best;
	}
	return best;
}

static void measure(const char *path)
{
	static const uint8_t blank[TILE];
	static uint8_t deflated[2 * MOST];
	FILE *file = fopen(path, "rb");
	require(file, "cannot open the file");
	size_t len = 0;
	while (len < MOST && fread(data + len, TILE, 1, file) == 1)
		len += memcmp(data + len, blank, TILE) == 0 ? 0 : TILE;
	fclose(file);

	uLongf deflated_len = sizeof deflated;
	require(compress(deflated, &deflated_len, data, len) == Z_OK, "not deflated");
	double zlib = best_decoding_time(NULL, (struct slice){ deflated, deflated_len });
	printf("%-17s %8s %12s %12s %11s\n", "format", "bytes", "encode MB/s", "decode MB/s", "times zlib");
	for (const struct codec *codec = NULL; (codec = codec_after(codec));) {
		struct encoded packed;
		double start = clock_seconds(), megabytes = (double)len / 1e6;
		require(codec->encode((struct slice){ data, len }, &packed, &err), "not encoded");
		double encoding = clock_seconds() - start;
		double decoding = best_decoding_time(codec, (struct slice){ packed.bytes, packed.len });
		printf("%-17s %8zu %12.1f %12.0f %11.1f\n", codec->name, packed.len, megabytes / encoding,
		       megabytes / decoding, zlib / decoding);
		free(packed.bytes);
	}
}

static void interleave(void)
{
	enum { BLOCK = 0x4000 };
	while (fread(data, BLOCK, 1, stdin) == 1)
		for (int first = 1; first >= 0; first--)
			for (int at = first; at < BLOCK; at += 2)
				putchar(data[at]);
}

int main(int argc, char *argv[])
{
	unsigned long count = strtoul(argv[argc - 1], NULL, 10);
	if (argc == 4 && strcmp(argv[1], "trips") == 0) {
		for (const struct codec *codec = NULL; (codec = codec_after(codec));)
			for (; strcmp(codec->name, argv[2]) == 0 && seed < count; seed++)
				trip(codec);
		require(seed == count, "no such format");
	} else if (argc == 3 && strcmp(argv[1], "shortest") == 0) {
		for (; seed < count; seed++)
			compare_with_shortest();
	} else if (argc == 3 && strcmp(argv[1], "speed") == 0) {
		measure(argv[2]);
	} else {
		require(argc == 2 && strcmp(argv[1], "interleave") == 0, "wrong usage");
		interleave();
	}
	return 0;
}
