#include "advance/pack/tilemap.h"

#include <stdlib.h>
#include <string.h>

#include "advance/pack/picture.h"
#include "advance/pack/room.h"
#include "io/edits.h"
#include "io/sourcetext.h"

enum { SHEET_COLUMNS = 32 }; /* of tiles, as it is extracted */

struct cell_file {
	struct draft *draft;
	bool plane;
	size_t cells;
	int32_t tiles; /* or 0 for all that the picture holds */
};

void draft_start(struct draft *draft, const struct packer *p, unsigned number)
{
	struct error unused;
	draft->number = number;
	draft->recolouring = (struct sheet_recolouring){ 0 };
	if (!p->base || !adv_tilemap_load(&draft->tilemap, p->base, &p->tables, number, &unused))
		draft->tilemap = adv_tilemap_empty(number);
	draft->base = draft->tilemap;
	memset(draft->tiles, 0, sizeof draft->tiles);
	if (draft->tilemap.tiles)
		memcpy(draft->tiles, draft->tilemap.tiles, adv_tilemap_tile_bytes(&draft->tilemap));
}

static bool read_cells(struct text *text, struct cell_file *file)
{
	struct adv_tilemap *t = &file->draft->tilemap;
	size_t room =
		file->plane ? (size_t)t->metatile_count * ADV_METATILE_CELLS : (size_t)t->width * t->height;
	for (size_t i = 0; i < text->count; i++) {
		const char *word = text->word[i];
		if (strlen(word) != 4 || strspn(word, "0123456789abcdefABCDEF") != 4)
			return error_set(text->err,
			                 "\"%.40s\" is neither a setting nor four hexadecimal digits", word);
		if (file->cells == room)
			return error_set(text->err, file->plane ? "a cell outside any metatile's 12 x 12"
			                                        : "more cells than size gives room for");
		unsigned long cell = strtoul(word, NULL, 16);
		if (t->byte_cells && cell > UINT8_MAX)
			return error_set(text->err, "cell %s: this tilemap's cells end at 00ff", word);
		put_le16(file->draft->cells + (t->byte_cells ? 1 : 2) * file->cells++, (uint16_t)cell);
	}
	return true;
}

static bool start_metatile(struct text *text, struct cell_file *file)
{
	struct adv_tilemap *t = &file->draft->tilemap;
	int32_t number;
	if (!text_numbers(text, 1, 0, ADV_MAX_METATILES - 1, &number))
		return false;
	if ((uint32_t)number != t->metatile_count)
		return error_set(text->err, "metatile %u must come next", t->metatile_count);
	if (file->cells != (size_t)number * ADV_METATILE_CELLS)
		return error_set(text->err, "metatile %d has fewer than 12 x 12 cells", number - 1);
	t->metatile_count++;
	return true;
}

static bool read_line(struct text *text, void *context)
{
	struct cell_file *file = context;
	struct adv_tilemap *t = &file->draft->tilemap;
	int32_t n[3] = { 0 };
	bool ok = true;
	if (text_is(text, "tiles")) {
		ok = text_numbers(text, 1, 1, INT32_MAX, &file->tiles);
	} else if (text_is(text, "animated")) {
		ok = text_numbers(text, 3, 0, ADV_MAX_TILES, n) &&
		     text_number(text, 2, 0, UINT8_MAX, &n[1]) && text_number(text, 3, 0, UINT8_MAX, &n[2]);
		t->anim_size = (uint16_t)(n[0] * ADV_TILE_BYTES);
		t->anim_frames = (uint8_t)n[1];
		t->anim_delay = (uint8_t)n[2];
	} else if (text_is(text, "first-colour")) {
		ok = text_numbers(text, 1, 0, UINT8_MAX, n);
		t->first_colour = (uint16_t)n[0];
	} else if (text_is(text, "size") && !file->plane && !file->cells) {
		ok = text_numbers(text, 2, 1, DRAFT_MAX_SIDE, n);
		t->width = (uint16_t)n[0];
		t->height = (uint16_t)n[1];
	} else {
		ok = text_is(text, "metatile") && file->plane ? start_metatile(text, file)
		                                              : read_cells(text, file);
	}
	return ok;
}

static bool read_cell_file(struct cell_file *file, const char *path, struct error *err)
{
	struct adv_tilemap *t = &file->draft->tilemap;
	struct adv_tilemap old = *t;
	t->metatile_count = t->anim_size = t->anim_frames = t->anim_delay = t->first_colour = 0;
	t->width = t->height = file->plane ? ADV_METATILE_TILES : 0;
	t->cells = file->draft->cells;
	file->tiles = 0;
	if (!text_read(path, read_line, file, err))
		return false;
	if (!file->cells || file->cells != adv_tilemap_cell_count(t))
		return error_set(err, "%s: ends after %zu cells, too few", path, file->cells);
	if (file->tiles && (size_t)file->tiles * adv_tile_bytes(t->deep) != old.tiles_size)
		t->tiles = NULL; /* the base's will not do */
	if (t->anim_frames && (t->anim_size != old.anim_size || t->anim_frames != old.anim_frames))
		t->tiles = NULL;
	return true;
}

static bool refuse_tiles(const struct tile_sheet *picture, size_t count, size_t room, struct error *err)
{
	size_t columns = picture->image.width / 8, side = (size_t)8 * picture->scale;
	return error_set(err, "%s: too many tiles: %zu, where %zu fit; the first one over is at (%zu, %zu)",
	                 picture->path, count, room, room % columns * side, room / columns * side);
}

static bool count_tiles(struct adv_tilemap *t, size_t declared, const struct tile_sheet *picture,
                        struct error *err)
{
	size_t size = adv_tile_bytes(t->deep);
	size_t held = (size_t)(picture->image.width / 8) * (picture->image.height / 8);
	t->tiles_size = 0;
	size_t later = adv_tilemap_tile_bytes(t) / size;
	size_t count = declared ? declared : held - later;
	if (held <= later || count + later > held)
		return error_set(err, "%s: holds %zu tiles, but %zu are needed", picture->path, held,
		                 (declared ? declared : 1) + later);
	if (count > ADV_MAX_TILES || (count + later) * size > (size_t)ADV_MAX_STORED_TILES * ADV_TILE_BYTES)
		return refuse_tiles(picture, count + later,
		                    count > ADV_MAX_TILES ? ADV_MAX_TILES : ADV_MAX_STORED_TILES, err);
	t->tiles_size = (uint32_t)(count * size);
	if (t->anim_frames && t->anim_size > t->tiles_size)
		return error_set(err, "%s: more tiles are animated than the %zu it has", picture->path,
		                 count);
	return true;
}

static bool fits_its_screen(const struct draft *draft, const struct tile_sheet *picture, struct error *err)
{
	size_t size = adv_tile_bytes(draft->tilemap.deep), count = draft->tilemap.tiles_size / size;
	size_t room = adv_room_for_tilemap(draft->number), had = draft->base.tiles_size / size;
	return !room || !had || count <= room || count <= had ||
	       refuse_tiles(picture, count, had > room ? had : room, err);
}

static bool read_tiles(struct draft *draft, size_t declared, const char *path, struct draft *colours,
                       struct error *err)
{
	struct adv_tilemap *t = &draft->tilemap;
	uint16_t colour[256];
	adv_tilemap_colours(&colours->tilemap, colour);
	struct tile_sheet picture;
	if (!picture_open(&picture, path, colour, COUNT_OF(colour), colours->palette_is_untouched,
	                  SHEET_OF_SCENERY, err))
		return false;
	if (declared)
		tile_sheet_unscale(&picture, (size_t)SHEET_COLUMNS * 8,
		                   (declared + SHEET_COLUMNS - 1) / SHEET_COLUMNS * 8);
	bool ok = count_tiles(t, declared, &picture, err) && fits_its_screen(draft, &picture, err);
	uint8_t bank[ADV_MAX_STORED_TILES];
	adv_tilemap_banks(t, bank);
	size_t size = adv_tile_bytes(t->deep);
	size_t columns = picture.image.width / 8;
	for (size_t i = 0; ok && i < adv_tilemap_tile_bytes(t) / size; i++) {
		struct adv_spot spot = { (int)(i % columns * 8), (int)(i / columns * 8), 1, 1, 0 };
		ok = picture_tile(&picture, spot, bank[i], t->deep, draft->tiles + i * size, err);
	}
	t->tiles = draft->tiles;
	if (ok)
		tile_sheet_finish(&picture, &colours->recolouring);
	tile_sheet_close(&picture);
	return ok;
}

static bool read_palette(struct draft *draft, const char *folder, const char *name, struct error *err)
{
	struct adv_tilemap *t = &draft->tilemap;
	char path[PATH_MAX];
	size_t count = t->colour_count;
	if (source_palette_exists(path, folder, name) || !count) {
		if (!picture_read_palette(path, draft->palette, 256, &count, err))
			return false;
		for (size_t i = 0; i < count && i < t->colour_count; i++)
			draft->palette[2 * i + 1] |= t->palette[2 * i + 1] & 0x80; /* unused, but no change */
		t->palette = draft->palette;
	}
	draft->palette_is_untouched = edits_is_untouched(path);
	t->colour_count = (uint16_t)count;
	return t->first_colour + count <= 256 ||
	       error_set(err, "%s: %zu colours from number %u do not fit", path, count, t->first_colour);
}

/* A file that is missing is read all the same if the base can't stand in for it, which reports it. */
bool draft_read(struct draft *draft, const char *folder, const struct draft_files *files, struct error *err)
{
	struct adv_tilemap *t = &draft->tilemap;
	struct cell_file file = {
		.draft = draft,
		.plane = adv_tilemap_is_plane(draft->number),
		.tiles = (int32_t)(t->tiles_size / adv_tile_bytes(t->deep)),
	};
	char path[PATH_MAX];
	if ((source_exists(path, folder, files->cells) || !t->cells) && !read_cell_file(&file, path, err))
		return false;
	if (files->palette && !read_palette(draft, folder, files->palette, err))
		return false;
	if (!source_exists(path, folder, files->tiles) && t->tiles)
		return true;
	return read_tiles(draft, (size_t)file.tiles, path, files->palette ? draft : files->colours, err);
}

void draft_own(struct draft *draft)
{
	struct adv_tilemap *t = &draft->tilemap;
	if (t->cells != draft->cells)
		t->cells =
			memcpy(draft->cells, t->cells, adv_tilemap_cell_count(t) * (t->byte_cells ? 1 : 2));
	if (t->tiles != draft->tiles)
		t->tiles = memcpy(draft->tiles, t->tiles, adv_tilemap_tile_bytes(t));
}

void draft_recolour(struct draft *draft)
{
	struct adv_tilemap *t = &draft->tilemap;
	if (!t->colour_count)
		return;
	t->palette = memmove(draft->palette, t->palette, 2 * (size_t)t->colour_count);
	picture_recolour(draft->palette, t->first_colour, t->colour_count, &draft->recolouring);
}

void draft_fill_header(const struct draft *draft, struct packer *p, uint8_t header[ADV_TILEMAP_HEADER])
{
	const struct adv_tilemap *t = &draft->tilemap;
	put_le16(header, t->width);
	put_le16(header + 2, t->height);
	put_le16(header + 4, t->anim_size);
	header[6] = t->anim_frames;
	header[7] = t->anim_delay;
	packer_place(p, header + 8, t->tiles, adv_tilemap_tile_bytes(t));
	put_le32(header + 12, t->tiles_size);
	if (t->colour_count) {
		packer_place(p, header + 16, t->palette, 2 * (size_t)t->colour_count);
		put_le16(header + 20, t->first_colour);
		put_le16(header + 22, t->colour_count);
	}
	packer_place(p, header + 24, t->cells, adv_tilemap_cell_count(t) * (t->byte_cells ? 1 : 2));
}

bool draft_put_picture(const struct draft *draft, struct packer *p, struct error *err)
{
	uint8_t *entry = packer_table(p, ADV_TABLE_TILEMAPS, 4 * (size_t)draft->number, 4, err);
	if (!entry)
		return false;
	uint8_t header[ADV_TILEMAP_HEADER] = { 0 };
	packer_old_header(p, entry, header, sizeof header);
	draft_fill_header(draft, p, header);
	packer_place(p, entry, header, sizeof header);
	return true;
}
