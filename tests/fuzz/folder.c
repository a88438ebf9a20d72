/* A folder for rompack, alone and over $FUZZ_ROM. In the input, a line "== name" starts each of the text
 * files. What packs must also load. */
#include "fuzz.h"

#include <sys/stat.h>

#include "advance/data/level.h"
#include "advance/data/ui.h"
#include "advance/pack/pack.h"
#include "damage.h"
#include "io/png.h"

enum { PICTURE_SIDE = 64, TILEMAP = 74 /* the one with deep tiles and cells of one byte */ };

static const struct {
	const char *text, *picture;
} sources[] = {
	{ "levels/0/map.tmj", NULL },
	{ "levels/0/metatiles.txt", "levels/0/tiles.png" },
	{ "levels/0/palette.gpl", NULL },
	{ "levels/0/collision.txt", NULL },
	{ "levels/0/background.txt", "levels/0/background-tiles.png" },
	{ "tilemaps/74/cells.txt", "tilemaps/74/tiles.png" },
	{ "tilemaps/74/palette.gpl", NULL },
	{ "sprites/palettes.gpl", NULL },
	{ "sprites/0.txt", "sprites/0.png" },
	{ "sprites/1.txt", "sprites/1.png" },
	{ "ui/0.txt", "ui/0.png" },
	{ "ui/0.gpl", NULL },
	{ "tables/firstanims.txt", NULL },
	{ "tables/release.txt", NULL },
	{ "songs/a.voices", NULL },
	{ "songs/a.song", NULL },
};

static const char *make_path(char path[PATH_MAX], const char *folder, const char *name)
{
	snprintf(path, PATH_MAX, "%s/%s", folder, name);
	for (char *slash = path + strlen(folder); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		mkdir(path, 0777);
		*slash = '/';
	}
	return path;
}

/* Black, with clear pixels and two banks, which any palette can hold. */
static void save_picture(const char *path)
{
	uint8_t pixels[PICTURE_SIDE * PICTURE_SIDE];
	struct image image = { PICTURE_SIDE, PICTURE_SIDE, IMAGE_INDEXED, 256, .pixels = pixels };
	struct error err;
	for (size_t i = 0; i < sizeof pixels; i++)
		pixels[i] = (uint8_t)(i % (i < sizeof pixels / 2 ? 3 : 19));
	for (size_t i = 1; i < 3; i++)
		image.palette[i][3] = UINT8_MAX;
	if (!image_save(path, &image, 1, &err))
		abort();
}

static FILE *start_file(const char *folder, const uint8_t *name, size_t len)
{
	char path[PATH_MAX];
	for (size_t i = 0; i < COUNT_OF(sources); i++) {
		if (strlen(sources[i].text) != len || memcmp(sources[i].text, name, len) != 0)
			continue;
		if (sources[i].picture)
			save_picture(make_path(path, folder, sources[i].picture));
		return fopen(make_path(path, folder, sources[i].text), "wb");
	}
	return NULL;
}

static void write_folder(const char *folder, const uint8_t *line, const uint8_t *end)
{
	FILE *file = NULL;
	for (const uint8_t *stop; (stop = memchr(line, '\n', (size_t)(end - line))); line = stop + 1) {
		size_t len = (size_t)(stop - line);
		if (len > 3 && memcmp(line, "== ", 3) == 0) {
			if (file)
				fclose(file);
			file = start_file(folder, line + 3, len - 3);
		} else if (file) {
			fwrite(line, 1, len + 1, file);
		}
	}
	if (file)
		fclose(file);
}

static bool has_entry(const struct rom *image, const struct table_map *tables, enum adv_table_id id,
                      size_t index)
{
	return index < tables->row[id].count && le32(image->bytes + tables->row[id].at + 4 * index);
}

static bool loads(const struct rom *image, struct error *err)
{
	struct table_scan scan = { 0 };
	const struct table_map *tables = &scan.tables;
	struct adv_level level = { 0 };
	struct adv_tilemap tilemap;
	struct adv_ui_graphic graphic;
	bool ok = adv_game_tables.find(&scan, image, TABLES_QUICKLY, err) &&
	          (!has_entry(image, tables, ADV_TABLE_COLLISION, 0) ||
	           adv_level_load(&level, image, tables, 0, err)) &&
	          (!has_entry(image, tables, ADV_TABLE_TILEMAPS, TILEMAP) ||
	           adv_tilemap_load(&tilemap, image, tables, TILEMAP, err)) &&
	          (!has_entry(image, tables, ADV_TABLE_UIGRAPHICS, 0) ||
	           adv_ui_graphic_load(&graphic, image, tables, 0, err));
	adv_level_free(&level);
	return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct damaged *base = damaged_cartridge(NULL, 0);
	const char *folder = fuzz_folder();
	struct rom image;
	struct error err;
	write_folder(folder, data, data + size);
	if (!adv_pack(&image, folder, size % 2 ? &base->rom : NULL, &base->tables, &err))
		return 0;
	if (!loads(&image, &err)) {
		fprintf(stderr, "packed, but does not load: %s\n", err.text);
		abort();
	}
	rom_close(&image);
	return 0;
}
