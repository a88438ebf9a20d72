/* Paint on a picture that was extracted from $FUZZ_ROM or $FUZZ_SONIC1, for rompack. An input is the
 * picture's number, the form that it is saved in, and strokes of six bytes each. */
#include "fuzz.h"

#include <sys/stat.h>

#include "io/edits.h"
#include "io/ledger.h"
#include "io/png.h"
#include "scan/cartridge.h"

enum { GAMES = 2, STROKE_BYTES = 6, MOST_STROKES = 64 };

static struct picture {
	unsigned game;
	const char *name;
	struct image image;
} pictures[] = {
	{ 0, "levels/00-neo-green-hill-1/background.png", { 0 } },
	{ 0, "levels/00-neo-green-hill-1/metatiles.png", { 0 } },
	{ 0, "sprites/707-ring.png", { 0 } },
	{ 1, "levels/00-green-hill-1/blocks.png", { 0 } },
	{ 1, "levels/00-green-hill-1/chunks.png", { 0 } },
	{ 1, "sheets/sonic.png", { 0 } },
	{ 1, "labelled/sonic.png", { 0 } },
	{ 1, "sprites/41-spring.png", { 0 } },
};

static struct cartridge base[GAMES];
static char folder[GAMES][PATH_MAX];

static void require(bool ok, const struct error *err)
{
	if (!ok) {
		fprintf(stderr, "%s\n", err->text);
		abort();
	}
}

static void pass_over(void *context, const struct error *err)
{
	(void)context, (void)err;
}

static void hear(const char *remark)
{
	(void)remark;
}

static const char *path_of(const struct picture *picture)
{
	static char path[2 * PATH_MAX];
	snprintf(path, sizeof path, "%s/%s", folder[picture->game], picture->name);
	return path;
}

static void extract(void)
{
	static const char *const roms[GAMES] = { "FUZZ_ROM", "FUZZ_SONIC1" };
	static const char *const anims[GAMES][2] = { { "707", "707" }, { "sonic", "spring" } };
	struct error err = { "a ROM is not set" };
	const char *top = fuzz_folder();
	mkdir(top, 0777);
	for (unsigned i = 0; i < GAMES; i++) {
		require(getenv(roms[i]) && cartridge_open(&base[i], getenv(roms[i]), NULL, &err), &err);
		snprintf(folder[i], sizeof folder[i], "%.4000s/%u", top, i);
		struct extract_request request = { folder[i],
			                           1U << (i ? EXTRACT_TILES : EXTRACT_MAP) |
			                                   1U << EXTRACT_SPRITES | 1U << EXTRACT_SHEETS,
			                           1,
			                           anims[i],
			                           2,
			                           .damaged = pass_over,
			                           .failed = pass_over };
		struct ledger *ledger = ledger_open(folder[i], true, &err);
		require(ledger, &err);
		base[i].game->assets->extract(&base[i].rom, &base[i].scan.tables, &request);
		require(ledger_close(ledger, NULL, NULL, &err), &err);
	}
	for (struct picture *p = pictures; p < pictures + COUNT_OF(pictures); p++)
		require(image_load(path_of(p), &p->image, &err), &err);
}

/* A stroke is a place, a length, and a byte that is painted there or else the distance of what is copied. */
static void paint(struct image *image, const uint8_t *stroke)
{
	size_t size = (size_t)image->width * image->height * image->format;
	size_t at = (le32(stroke) & 0xFFFFFF) * image->format;
	for (size_t i = 0; i <= stroke[3]; i++)
		image->pixels[(at + i) % size] =
			stroke[4] % 2 ? stroke[5]
				      : image->pixels[(at + i + 4 * (size_t)le16(stroke + 4)) % size];
	if (stroke[4] == UINT8_MAX)
		image->palette[stroke[0] % 64][stroke[1] % 4] = stroke[5];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (!base->game)
		extract();
	if (size < 2)
		return 0;
	const struct picture *picture = &pictures[data[0] % COUNT_OF(pictures)];
	const struct cartridge *c = &base[picture->game];
	struct image image = picture->image;
	size_t count = (size_t)image.width * image.height;
	bool spreads = image.format == IMAGE_INDEXED && data[1] % 2;
	image.format = spreads ? IMAGE_RGBA : image.format;
	image.pixels = malloc(count * image.format);
	struct error err = { "out of memory" };
	require(image.pixels, &err);
	for (size_t i = 0; i < count; i++)
		memcpy(image.pixels + i * image.format,
		       spreads ? image.palette[picture->image.pixels[i]]
		               : picture->image.pixels + i * image.format,
		       image.format);
	for (size_t i = 0; i < (size - 2) / STROKE_BYTES && i < MOST_STROKES; i++)
		paint(&image, data + 2 + i * STROKE_BYTES);
	image.height -= data[1] >= 0xF0 && image.height > 8 ? 8 : 0;
	require(image_save(path_of(picture), &image, data[1] / 2 % 8 == 1 && count < 1 << 17 ? 2 : 1, &err),
	        &err);
	free(image.pixels);

	struct rom packed;
	require(edits_begin(folder[picture->game], hear, &err), &err);
	if (c->game->packing->pack(&packed, folder[picture->game], &c->rom, &c->scan.tables, &err))
		rom_close(&packed);
	edits_end();
	require(image_save(path_of(picture), &picture->image, 1, &err), &err);
	return 0;
}
