#include "advance/pack/pack.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "advance/audio/assets.h"
#include "advance/pack/packer.h"
#include "scan/directory.h"

enum { CHECK_AT = 0xBD };

/* The image has no code: a console that starts it waits at the entry point. */
static void put_header(struct packer *p)
{
	static const char title_code_maker[ROM_HEADER_FIXED - ROM_HEADER_TITLE] =
		"ONSOKU\0\0\0\0\0\0" ADV_OWN_CODE "00";
	const uint32_t branch_to_itself = 0xEAFFFFFE;
	uint8_t *header = p->image.bytes + builder_append(&p->image, NULL, ROM_HEADER_SIZE);
	put_le32(header, branch_to_itself);
	memcpy(header + ROM_HEADER_TITLE, title_code_maker, sizeof title_code_maker);
	header[ROM_HEADER_FIXED] = 0x96;
	memcpy(header + ADV_ORIGIN_AT, p->origin.code, ROM_CODE_LENGTH);
	unsigned sum = 0x19;
	for (size_t i = ROM_HEADER_TITLE; i < CHECK_AT; i++)
		sum += header[i];
	header[CHECK_AT] = (uint8_t)-sum;
}

/* Changed tables may no longer have the shapes that a scan looks for. */
static bool needs_directory(const struct packer *p)
{
	if (!p->base)
		return true;
	if (p->image.size == p->base->size && memcmp(p->image.bytes, p->base->bytes, p->image.size) == 0)
		return false;
	const struct rom rom = builder_rom(&p->image);
	struct table_scan *scan = calloc(1, sizeof *scan);
	struct error unused;
	bool is_found = scan && adv_game_tables.find(scan, &rom, TABLES_QUICKLY, &unused);
	for (size_t id = 0; is_found && id < adv_game_tables.count; id++) {
		const struct table *packed = &p->tables.row[id], *found = &scan->tables.row[id];
		is_found = !packed->how ||
		           (found->how && found->at == packed->at && found->count == packed->count);
	}
	free(scan);
	return !is_found;
}

static void put_directory(struct packer *p)
{
	uint8_t directory[DIRECTORY_MAX_SIZE];
	size_t at = builder_align(&p->image);
	builder_put(&p->image, directory, directory_write(directory, at, &adv_table_rows, &p->tables));
}

static bool is_folder(const char *path, struct error *err)
{
	struct stat status;
	if (stat(path, &status) != 0) {
		error_from_errno(err);
		return error_prefix(err, "%s", path);
	}
	return S_ISDIR(status.st_mode) || error_set(err, "%s: not a folder", path);
}

static bool pack_all(struct packer *p, struct error *err)
{
	char path[PATH_MAX];
	bool has_songs = source_exists(path, p->dir, "/songs");
	if (!has_songs && source_exists(path, p->dir, "/samples"))
		return error_set(err, "%s: needs the folder songs beside it, which says where each is played",
		                 path);
	p->entries += has_songs;
	if (!pack_plain_tables(p, err) || !pack_levels(p, err) || !pack_tilemaps(p, err) ||
	    !pack_ui(p, err) || !pack_sheets(p, err) || !pack_sprites(p, err) ||
	    (has_songs && !adv_audio_pack(&p->image, &p->tables, p->dir, err)))
		return false;
	if (!p->entries)
		return error_set(err,
		                 "%s: nothing to pack: no levels, tilemaps, sprites, ui, tables or songs",
		                 p->dir);
	if (needs_directory(p))
		put_directory(p);
	return !p->image.full ||
	       error_set(err, "%s: the image would be larger than %u MiB", p->dir, ROM_MAX_SIZE >> 20);
}

bool adv_pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
              struct error *err)
{
	struct packer p = { .dir = dir, .base = base, .image.bytes = calloc(1, ROM_MAX_SIZE) };
	if (!p.image.bytes)
		return error_from_errno(err);
	bool ok = is_folder(dir, err) && packer_read_origin(&p, err);
	if (base) {
		builder_put(&p.image, base->bytes, base->size);
		p.tables = *tables;
	} else {
		put_header(&p);
	}
	ok = ok && pack_all(&p, err);
	spills_free(&p.spills);
	if (!ok) {
		free(p.image.bytes);
		return false;
	}
	*image = builder_rom(&p.image);
	return true;
}
