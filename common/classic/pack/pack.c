#include "classic/pack/pack.h"

#include <dirent.h>
#include <stdlib.h>

#include "classic/pack/looks.h"
#include "classic/pack/packer.h"
#include "io/edits.h"
#include "io/source.h"

enum { MOST_GROWTH = 4 << 20 }; /* no cartridge is larger */

struct job {
	struct classic_packer packer;
	struct classic_level before, edited;
	struct listing levels;
	struct classic_looks *meant; /* by the first act of each zone */
};

static const char *zone_of(const struct classic_assets *game, size_t act)
{
	return game->zone_name ? game->zone_name(game->acts[act].place) : game->acts[act].title;
}

static bool is_level(const struct classic_assets *game, size_t act)
{
	return game->acts[act].place.zone != CLASSIC_SPECIAL;
}

static size_t first_of_zone(const struct classic_assets *game, size_t act)
{
	size_t first = 0;
	while (!is_level(game, first) || strcmp(zone_of(game, first), zone_of(game, act)) != 0)
		first++;
	return first;
}

/* The copy to edit comes from the image, so it has the folder's palettes. */
static bool pack_part(struct job *job, size_t number, const char *dir,
                      bool (*pack)(const struct classic_edit *e))
{
	struct classic_packer *p = &job->packer;
	const struct classic_assets *game = p->game->assets;
	const struct classic_act *act = &game->acts[number];
	struct rom image = builder_rom(&p->image);
	if (!game->load(&job->before, p->base.rom, p->base.tables, act->place, p->err) ||
	    !game->load(&job->edited, &image, p->base.tables, act->place, p->err))
		return error_prefix(p->err, "%s: the base's act %s", dir, act->name);
	size_t first = first_of_zone(game, number);
	struct classic_edit edit = { p, dir, &job->before, &job->edited, &p->chunk_count[first], { 0 } };
	for (size_t i = 0; i < job->levels.count; i++)
		if (is_level(game, i) && first_of_zone(game, i) == first)
			edit.act_dir[i] = job->levels.path[i];
	return pack(&edit);
}

/* An act's map comes with its picture of chunks, but without its zone's folder. */
static bool has_painted_chunks(const struct job *job, size_t first)
{
	const struct classic_assets *game = job->packer.game->assets;
	char path[PATH_MAX];
	for (size_t i = 0; i < job->levels.count; i++)
		if (job->levels.path[i] && is_level(game, i) && first_of_zone(game, i) == first &&
		    source_exists_misnamed(path, job->levels.path[i], "/chunks.png") &&
		    edits_is_changed(path))
			return true;
	return false;
}

static bool pack_zones(struct job *job, const char *dir)
{
	const struct classic_assets *game = job->packer.game->assets;
	char zones[PATH_MAX];
	bool has_zones = source_exists(zones, dir, "/zones");
	for (size_t i = 0; i < game->act_count; i++) {
		if (!is_level(game, i) || first_of_zone(game, i) != i)
			continue;
		char name[NAME_MAX], path[PATH_MAX];
		snprintf(name, sizeof name, "/%s", zone_of(game, i));
		bool exists = has_zones ? source_exists(path, zones, name)
		                        : source_exists_misnamed(path, zones, name);
		bool is_edited = exists || has_painted_chunks(job, i);
		if (is_edited && !pack_part(job, i, path, classic_pack_zone))
			return false;
		if (is_edited)
			classic_note_looks(&job->meant[i], &job->edited);
	}
	return true;
}

static bool pack_acts(struct job *job)
{
	for (size_t i = 0; i < job->levels.count; i++)
		if (job->levels.path[i] && is_level(job->packer.game->assets, i) &&
		    !pack_part(job, i, job->levels.path[i], classic_pack_map))
			return false;
	return true;
}

static bool load_looks(struct job *job, struct classic_looks *looks, const struct rom *rom,
                       const struct table_map *tables, size_t act)
{
	const struct classic_assets *game = job->packer.game->assets;
	struct classic_level *level = &job->before;
	struct error absent;
	if (!game->load(level, rom, tables, game->acts[act].place, &absent))
		return false;
	size_t own = (size_t)level->tile_count * MD_TILE_BYTES;
	memset(level->vram + own, 0, sizeof level->vram - own);
	classic_note_looks(looks, level);
	return true;
}

/* A shared chunk that is given one act's new blocks shows something else in the other. */
static void remark_on_shared_art(struct job *job)
{
	const struct classic_packer *p = &job->packer;
	const struct classic_assets *game = p->game->assets;
	const struct rom image = builder_rom(&p->image);
	bool has_changed_art = false;
	for (size_t i = 0; i < p->piece_count; i++)
		has_changed_art |=
			!p->pieces[i]->is_of_sprites && p->pieces[i]->part.role != CLASSIC_PART_COLLISION;
	for (size_t act = 0; has_changed_art && act < game->act_count; act++) {
		struct classic_looks *meant = is_level(game, act) ? &job->meant[first_of_zone(game, act)]
		                                                  : NULL,
				     packed;
		if (!meant ||
		    (!meant->is_noted && !load_looks(job, meant, p->base.rom, p->base.tables, act)) ||
		    !load_looks(job, &packed, &image, &p->moved, act))
			continue;
		int chunk = classic_changed_look(meant, &packed, &job->before);
		if (chunk < 0)
			continue;
		edits_remark("%s: chunk %d of %s has changed too, since that act shares data with one that "
		             "was edited; extract the new ROM to check it",
		             p->dir, chunk, game->acts[act].title);
		return;
	}
}

static bool pack_folder(struct job *job, const char *dir)
{
	struct classic_packer *p = &job->packer;
	DIR *folder = opendir(dir);
	if (!folder) {
		error_write_errno(p->err);
		return error_prefix(p->err, "%s", dir);
	}
	closedir(folder);
	builder_put(&p->image, p->base.rom->bytes, p->base.rom->size);
	if (!listing_read(&job->levels, dir, "/levels", NULL, p->game->assets->act_count, p->err) ||
	    !classic_pack_palettes(p, dir) || !classic_pack_shapes(p, dir) || !pack_zones(job, dir) ||
	    !pack_acts(job) || !classic_pack_sheets(p) || !classic_pack_songs(p, dir))
		return false;
	if (!classic_write_pieces(p) || !classic_write_lists(p) || !classic_finish_image(p))
		return error_prefix(p->err, "%s", dir);
	if (p->base.game->generation != CLASSIC_SONIC1)
		remark_on_shared_art(job);
	return true;
}

bool classic_pack(const struct classic_packing *game, struct rom *image, const char *dir,
                  const struct rom *base, const struct table_map *tables, struct error *err)
{
	if (!base)
		return error_set(err, "%s: a folder of %s needs the ROM that it came from; give that with -b",
		                 dir, game->name);
	struct job *job = calloc(1, sizeof *job);
	size_t room = base->size + MOST_GROWTH;
	uint8_t *bytes = malloc(room);
	struct classic_looks *meant = calloc(game->assets->act_count, sizeof *meant);
	bool ok = (job && bytes && meant) || error_from_errno(err);
	if (ok) {
		struct classic_packer *p = &job->packer;
		job->meant = meant;
		p->game = game;
		p->base = (struct classic_source){ game->assets->tables, base, tables };
		p->image = (struct builder){ bytes, .room = room };
		p->moved = *tables;
		p->err = err;
		p->dir = dir;
		ok = pack_folder(job, dir);
		listing_free(&job->levels);
		*image = builder_rom(&p->image);
		for (size_t i = 0; i < p->piece_count; i++)
			free(p->pieces[i]);
		for (size_t i = 0; i < CLASSIC_MAX_LISTS; i++) {
			free(p->layouts.changed[i].bytes);
			free(p->objects.changed[i].bytes);
			free(p->rings.changed[i].bytes);
		}
	}
	if (!ok)
		free(bytes);
	free(meant);
	free(job);
	return ok;
}

const struct folder_view classic_views[] = {
	{ "levels/*/foreground.png", "levels/*/map.tmj" },
	{ "levels/*/act-objects.png", "levels/*/map.tmj" },
	{ "levels/*/background.png", "levels/*/map.tmj" },
	{ "levels/*/objects.tsv", "levels/*/map.tmj" },
	{ "levels/*/blocks.png", "zones/ZONE/tiles.png or blocks.txt" },
	{ "levels/*/chunks.png", "zones/ZONE/tiles.png or chunks.txt" },
	{ "levels/*/chunks-water.png", "zones/ZONE/tiles.png or chunks.txt" },
	{ "levels/*/collision-1.png", "zones/ZONE/collision.txt" },
	{ "levels/*/collision-2.png", "zones/ZONE/collision.txt" },
	{ "zones/*/shapes.png", "shapes.txt" },
	{ "levels/*/palette.png", "palettes/NN-name.gpl" },
	{ "levels/*/palette-water.png", "palettes/NN-name.gpl" },
	{ "levels/*/animated.tsv", NULL },
	{ "levels/*/cycles.tsv", NULL },
	{ "binary/*", "levels/, zones/ or palettes/" },
	{ "sprites/*", NULL },
	{ "sheets/*", NULL },
	{ "previews/*", NULL },
	{ "labelled/*", NULL },
	{ "gifs/*", NULL },
	{ 0 },
};
