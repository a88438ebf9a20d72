/* Each table and asset as it lies in the ROM, and a manifest of them. */
#include <stdarg.h>

#include "advance/extract/extractor.h"

enum { SONG_BYTES = 8, PLAYER_BYTES = 12, MAX_TOTAL = 8 * ROM_MAX_SIZE };

struct dumper {
	struct extractor *x;
	FILE *manifest; /* NULL where only names are listed */
	size_t total;   /* entries may overlap, so the ROM's size does not bound it */
};

static void dump(struct dumper *d, size_t at, size_t len, const char *format, ...) PRINTF_LIKE(4, 5);
static void dump(struct dumper *d, size_t at, size_t len, const char *format, ...)
{
	char name[2 * NAME_MAX];
	va_list args;
	va_start(args, format);
	vsnprintf(name, sizeof name, format, args);
	va_end(args);
	if (!len || !rom_holds(d->x->rom, at, len) || d->total > MAX_TOTAL)
		return;
	struct error err;
	d->total += len;
	if (d->total > MAX_TOTAL) {
		error_set(&err, "binary/%s.bin and the rest: more than %d MiB in all", name, MAX_TOTAL >> 20);
		extraction_damaged(&d->x->files, &err);
		return;
	}
	struct output out;
	if (!output_file_name(&out, &d->x->files, "binary/%s.bin", name))
		return;
	if (!outfile_save(out.path, d->x->rom->bytes + at, len, &err))
		extraction_failed(&d->x->files, out.path, &err);
	if (d->manifest)
		fprintf(d->manifest, "%s.bin\t0x%06zX\t%zu\n", name, at, len);
}

static size_t offset_of(const struct dumper *d, const uint8_t *bytes)
{
	return (size_t)(bytes - d->x->rom->bytes);
}

static void dump_tilemap(struct dumper *d, const char *folder, const char *prefix,
                         const struct adv_tilemap *t)
{
	dump(d, t->at, t->map ? ADV_PLANE_HEADER : ADV_TILEMAP_HEADER, "%s/%sheader", folder, prefix);
	dump(d, offset_of(d, t->tiles), adv_tilemap_tile_bytes(t), "%s/%stiles", folder, prefix);
	dump(d, offset_of(d, t->palette), 2 * (size_t)t->colour_count, "%s/%spalette", folder, prefix);
	dump(d, offset_of(d, t->cells), adv_tilemap_cell_count(t) * (t->byte_cells ? 1 : 2), "%s/%s%s",
	     folder, prefix, t->map ? "metatiles" : "cells");
}

static void dump_level(struct dumper *d, const struct adv_level *level, const char *folder)
{
	struct adv_tilemap planes = adv_level_planes(level);
	const struct adv_collision *c = &level->collision;
	size_t tiles = planes.tiles_size / ADV_TILE_BYTES;
	dump_tilemap(d, folder, "", &planes);
	dump(d, level->layer[ADV_LAYER_BACK].at, ADV_PLANE_HEADER, "%s/back-header", folder);
	for (const struct adv_tilemap *t = level->layer; t <= &level->layer[ADV_LAYER_BACK]; t++)
		dump(d, offset_of(d, t->map), (size_t)t->map_width * t->map_height, "%s/%s-map", folder,
		     t == level->layer ? "front" : "back");
	dump_tilemap(d, folder, "background-", &level->layer[ADV_LAYER_BACKGROUND]);
	dump(d, c->at, ADV_COLLISION_HEADER, "%s/collision-header", folder);
	dump(d, offset_of(d, c->heights), 8 * tiles, "%s/heights", folder);
	dump(d, offset_of(d, c->angles), tiles, "%s/angles", folder);
	dump(d, offset_of(d, c->flags), (tiles + 3) / 4, "%s/flags", folder);
	for (enum adv_list i = 0; i < ADV_LIST_COUNT; i++)
		dump(d, level->list[i].at, level->list[i].packed_size, "%s/%s", folder,
		     adv_table_name(adv_list_table(i)));
}

/* The least run of bytes that holds some others. */
struct span {
	size_t start, end;
};

static void widen(struct span *span, size_t at, size_t len)
{
	if (!span->end || at < span->start)
		span->start = at;
	if (at + len > span->end)
		span->end = at + len;
}

static size_t entry_of(const struct dumper *d, size_t table, size_t index)
{
	return le32(d->x->rom->bytes + table + 4 * index) - ROM_BASE;
}

static void dump_animation(struct dumper *d, unsigned number)
{
	const struct adv_sprites *sprites = &d->x->sprites;
	const struct adv_anim *anim = &sprites->anim[number];
	struct adv_name name = adv_anim_name(number, sprites->count);
	struct span tiles = { 0 };
	struct span pieces = { 0 };
	for (size_t v = 0; v < anim->variant_count; v++) {
		const struct adv_command *c = anim->variant[v].command;
		const struct adv_command *last = c + anim->variant[v].count - 1;
		dump(d, entry_of(d, entry_of(d, sprites->part[ADV_SPRITE_SCRIPTS], number), v),
		     4 * ((size_t)last->word + adv_op_words(last->op)), "sprites/%s-script-%zu", name.text,
		     v);
		for (; c < last; c++)
			if (c->op == ADV_OP_TILES)
				widen(&tiles, c->as.tiles.at,
				      c->as.tiles.count * adv_tile_bytes(c->as.tiles.deep));
	}
	for (size_t i = 0; i < anim->frame_count; i++)
		widen(&pieces, offset_of(d, anim->frame[i].pieces),
		      (size_t)anim->frame[i].piece_count * ADV_PIECE_BYTES);
	dump(d, entry_of(d, sprites->part[ADV_SPRITE_FRAMES], number),
	     (size_t)anim->frame_count * ADV_FRAME_BYTES, "sprites/%s-frames", name.text);
	dump(d, pieces.start, pieces.end - pieces.start, "sprites/%s-pieces", name.text);
	dump(d, tiles.start, tiles.end - tiles.start, "sprites/%s-tiles", name.text);
}

/* Damage is reported where the same entries are first loaded. */
static void dump_shared(struct dumper *d)
{
	struct extractor *x = d->x;
	struct error unused;
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (x->tables->row[id].how)
			dump(d, x->tables->row[id].at, table_size(adv_table_row(id), &x->tables->row[id]),
			     "tables/%s", adv_table_name(id));
	for (unsigned i = ADV_LEVEL_COUNT * ADV_LAYER_COUNT; i < extract_tilemap_count(x); i++) {
		struct adv_tilemap t;
		char folder[NAME_MAX];
		snprintf(folder, sizeof folder, "tilemaps/%s", adv_tilemap_name(i).text);
		if (adv_tilemap_load(&t, x->rom, x->tables, i, &unused))
			dump_tilemap(d, folder, "", &t);
	}
	for (unsigned i = 0; i < ADV_UI_COUNT; i++) {
		struct adv_ui_graphic g;
		if (!adv_ui_graphic_load(&g, x->rom, x->tables, i, &unused))
			continue;
		dump(d, g.tiles_at, adv_ui_glyph_count(x->rom, &g) * g.width * g.height * ADV_TILE_BYTES,
		     "ui/%s-tiles", adv_ui_name(i).text);
		dump(d, g.palette_at, g.palette_at ? 2 * ADV_BANK : 0, "ui/%s-palette", adv_ui_name(i).text);
	}
	dump(d, x->sprites.part[ADV_SPRITE_PALETTES], x->palettes.len, "sprites/palettes");
}

void extract_binary(struct extractor *x)
{
	const struct extract_request *request = x->files.request;
	struct output out;
	struct dumper d = { .x = x };
	if (output_file_name(&out, &x->files, "binary/manifest.tsv"))
		d.manifest = output_open(&out);
	if (d.manifest)
		fputs("file\toffset\tsize\n", d.manifest);
	if (!request->levels && !request->anim_count)
		dump_shared(&d);
	for (unsigned i = 0; i < ADV_LEVEL_COUNT && (request->levels || !request->anim_count); i++)
		if (extract_has_level(x, i))
			dump_level(&d, &x->level[i], x->folder[i]);
	for (unsigned i = 0; i < x->sprites.count && (request->anim_count || !request->levels); i++)
		if (x->anim_picked[i])
			dump_animation(&d, i);
	if (d.manifest && x->files.stopped)
		outfile_discard(&out.file);
	else if (d.manifest)
		output_close(&out);
}
