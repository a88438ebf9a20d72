/* Paint on a small picture, for rompack. An input is the picture's number, the form that it is saved in, and
 * strokes of six bytes each. The pictures come from a tiny image of Sonic Advance that is made here, and from
 * $FUZZ_SONIC1, $FUZZ_SONIC2 and $FUZZ_SONIC3. Each has a folder to itself, so nothing else is packed. */
#include "fuzz.h"

#include "advance/data/sprites.h"
#include "advance/game.h"
#include "advance/pack/pack.h"
#include "advance/pack/packer.h"
#include "io/edits.h"
#include "io/ledger.h"
#include "scan/cartridge.h"
#include "sources.h"

enum { ADVANCE, GAMES = 4, STROKE_BYTES = 6, MOST_STROKES = 64, LARGEST_TO_SCALE = 1 << 13 };

static struct picture {
	unsigned game;
	const char *name, *text; /* the second is a file that it needs, or NULL */
	struct image image;
	char folder[PATH_MAX / 2];
} pictures[] = {
	{ .game = ADVANCE, "tilemaps/74-title/picture.png" },
	{ .game = ADVANCE, "tilemaps/88-multiplayer/picture.png" },
	{ .game = ADVANCE, "tilemaps/88-multiplayer/tiles.png" },
	{ .game = ADVANCE, "sprites/000-sonic-idle.png", "sprites/000-sonic-idle.txt" },
	{ .game = ADVANCE, "sheets/sonic.png" },
	{ .game = 1, "levels/00-green-hill-1/blocks.png", "zones/green-hill/collision.txt" },
	{ .game = 1, "zones/green-hill/tiles.png" },
	{ .game = 1, "sheets/sonic.png" },
	{ .game = 1, "sprites/41-spring.png" },
	{ .game = 2, "levels/00-emerald-hill-1/blocks.png", "zones/emerald-hill/collision.txt" },
	{ .game = 2, "sheets/sonic.png" },
	{ .game = 2, "labelled/sonic.png" },
	{ .game = 3, "levels/00-angel-island-1/chunks.png" },
	{ .game = 3, "sheets/sonic.png" },
};

static const struct fuzz_source sources[] = {
	{ "tilemaps/74/cells.txt", "tilemaps/74/tiles.png" },
	{ "tilemaps/74/palette.gpl", NULL },
	{ "tilemaps/88/cells.txt", "tilemaps/88/tiles.png" },
	{ "tilemaps/88/palette.gpl", NULL },
	{ "sprites/palettes.gpl", NULL },
	{ "sprites/0.txt", "sprites/0.png" },
	{ NULL, NULL },
};

#define COLOURS "GIMP Palette\n0 0 0\n248 0 0\n0 248 0\n248 248 248\n"
static const uint8_t tiny_folder[] =
	"== tilemaps/74/cells.txt\ntiles 4\nsize 2 2\n0000 0001 0002 0003\n"
	"== tilemaps/74/palette.gpl\n" COLOURS
	"== tilemaps/88/cells.txt\ntiles 4\nsize 3 2\n0000 0001 0401 0802 0003 0003\n"
	"== tilemaps/88/palette.gpl\n" COLOURS "== sprites/palettes.gpl\n" COLOURS
	"== sprites/0.txt\ncolours 0\nframe 0 0 0 24 32 16 24\nframe 1 32 0 16 16 8 8\nflip 3\npiece 0 0 16 "
	"16 0\n"
	"frame 2 48 0 8 8 0 0\nvariant 0\npalette 0 16 0\nshow 0 6\nshow 1 6\nshow 2 6\nend\n";

static struct cartridge base[GAMES];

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

static void open_base(unsigned game, const char *top)
{
	char path[PATH_MAX];
	struct error err = { "a ROM is not set" };
	struct cartridge *c = &base[game];
	if (game != ADVANCE) {
		snprintf(path, sizeof path, "FUZZ_SONIC%u", game);
		require(getenv(path) && cartridge_open(c, getenv(path), NULL, &err), &err);
		return;
	}
	write_folder(make_path(path, top, "tiny/"), sources, tiny_folder,
	             tiny_folder + sizeof tiny_folder - 1);
	c->game = &adv_game;
	require(adv_pack(&c->rom, path, NULL, NULL, &err) &&
	                adv_game_tables.find(&c->scan, &c->rom, TABLES_QUICKLY, &err),
	        &err);
}

static void extract(unsigned game, const char *folder)
{
	struct error err;
	struct extract_request request = { folder,
		                           1U << EXTRACT_TILES | 1U << EXTRACT_COLLISION |
		                                   1U << EXTRACT_SPRITES | 1U << EXTRACT_SHEETS,
		                           .damaged = pass_over, .failed = pass_over };
	struct ledger *ledger = ledger_open(folder, true, &err);
	require(ledger, &err);
	base[game].game->assets->extract(&base[game].rom, &base[game].scan.tables, &request);
	require(ledger_close(ledger, NULL, NULL, &err), &err);
}

static void borrow(const struct picture *picture, const char *all, const char *name)
{
	char from[PATH_MAX], to[PATH_MAX];
	if (name && link(make_path(from, all, name), make_path(to, picture->folder, name)) != 0) {
		perror(from);
		abort();
	}
}

static void set_up(void)
{
	const char *top = fuzz_folder();
	for (unsigned game = 0; game < GAMES; game++) {
		char all[PATH_MAX], path[PATH_MAX];
		struct error err;
		open_base(game, top);
		snprintf(all, sizeof all, "%.2000s/game-%u", top, game);
		extract(game, all);
		for (struct picture *p = pictures; p < pictures + COUNT_OF(pictures); p++) {
			if (p->game != game)
				continue;
			snprintf(p->folder, sizeof p->folder, "%.2000s/%td", top, p - pictures);
			borrow(p, all, LEDGER_NAME);
			borrow(p, all, p->text);
			require(image_load(make_path(path, all, p->name), &p->image, &err), &err);
		}
	}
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

static void save_painted(const struct picture *picture, const uint8_t *data, size_t size)
{
	struct image image = picture->image;
	size_t count = (size_t)image.width * image.height;
	bool spreads = image.format == IMAGE_INDEXED && data[1] % 2;
	image.format = spreads ? IMAGE_RGBA : image.format;
	image.pixels = malloc(count * image.format);
	struct error err = { "out of memory" };
	require(image.pixels, &err);
	if (!spreads)
		memcpy(image.pixels, picture->image.pixels, count * image.format);
	for (size_t i = 0; spreads && i < count; i++)
		memcpy(image.pixels + i * IMAGE_RGBA, image.palette[picture->image.pixels[i]], IMAGE_RGBA);
	for (size_t i = 0; i < (size - 2) / STROKE_BYTES && i < MOST_STROKES; i++)
		paint(&image, data + 2 + i * STROKE_BYTES);
	image.height -= data[1] >= 0xF0 && image.height > 8 ? 8 : 0;
	char path[PATH_MAX];
	require(image_save(make_path(path, picture->folder, picture->name), &image,
	                   data[1] / 2 % 8 == 1 && count < LARGEST_TO_SCALE ? 2 : 1, &err),
	        &err);
	free(image.pixels);
}

/* Only the steps that read pictures, into an image that is allocated once. What they pack must also load. */
static void pack_advance(const char *folder)
{
	static uint8_t bytes[ROM_MAX_SIZE];
	struct packer p = { .dir = folder,
		            .base = &base[ADVANCE].rom,
		            .image.bytes = bytes,
		            .tables = base[ADVANCE].scan.tables,
		            .fits_any_release = true };
	struct adv_sprites sprites;
	struct error err;
	builder_put(&p.image, p.base->bytes, p.base->size);
	if (pack_tilemaps(&p, &err) && pack_sheets(&p, &err) && pack_sprites(&p, &err)) {
		const struct rom packed = builder_rom(&p.image);
		require(adv_sprites_load(&sprites, &packed, &p.tables, &err), &err);
		require(!sprites.anim->damage || error_set(&err, "%s", sprites.anim->damage), &err);
		adv_sprites_free(&sprites);
	}
	spills_free(&p.spills);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (!base->game)
		set_up();
	if (size < 2)
		return 0;
	const struct picture *picture = &pictures[data[0] % COUNT_OF(pictures)];
	const struct cartridge *c = &base[picture->game];
	struct rom packed;
	struct error err;
	save_painted(picture, data, size);
	require(edits_begin(picture->folder, hear, &err), &err);
	if (picture->game == ADVANCE)
		pack_advance(picture->folder);
	else if (c->game->packing->pack(&packed, picture->folder, &c->rom, &c->scan.tables, &err))
		rom_close(&packed);
	edits_end();
	return 0;
}
