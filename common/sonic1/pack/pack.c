#include "sonic1/pack/pack.h"

#include <dirent.h>
#include <stdlib.h>

#include "io/source.h"
#include "sonic1/assets.h"
#include "sonic1/pack/packer.h"

struct job {
	struct s1_packer packer;
	struct classic_level before, edited;
};

/* The copy to edit comes from the image, so it has the folder's palettes. */
static bool pack_part(struct job *job, const struct classic_act *act, const char *dir,
                      bool (*pack)(const struct s1_edit *e))
{
	struct s1_packer *p = &job->packer;
	struct rom image = builder_rom(&p->image);
	if (!s1_classic_assets.load(&job->before, p->base.rom, p->base.tables, act->place, p->err) ||
	    !s1_classic_assets.load(&job->edited, &image, p->base.tables, act->place, p->err))
		return error_prefix(p->err, "%s: the base's act %s", dir, act->name);
	return pack(&(struct s1_edit){ p, dir, &job->before, &job->edited });
}

static bool pack_zones(struct job *job, const char *dir)
{
	char zones[PATH_MAX];
	if (!source_exists(zones, dir, "/zones"))
		return true;
	for (size_t i = 0; i < s1_classic_assets.act_count; i++) {
		const struct classic_act *act = &s1_classic_assets.acts[i];
		if (act->place.zone == CLASSIC_SPECIAL || act->place.act != 0)
			continue;
		char name[NAME_MAX], path[PATH_MAX];
		snprintf(name, sizeof name, "/%s", s1_classic_assets.zone_name(act->place));
		if (source_exists(path, zones, name) && !pack_part(job, act, path, s1_pack_zone))
			return false;
	}
	return true;
}

static bool pack_acts(struct job *job, const char *dir)
{
	struct listing levels = { 0 };
	bool ok = listing_read(&levels, dir, "/levels", NULL, s1_classic_assets.act_count, job->packer.err);
	for (size_t i = 0; ok && i < levels.count; i++) {
		const struct classic_act *act = &s1_classic_assets.acts[i];
		if (levels.path[i] && act->place.zone != CLASSIC_SPECIAL)
			ok = pack_part(job, act, levels.path[i], s1_pack_map);
	}
	listing_free(&levels);
	return ok;
}

static bool pack_folder(struct job *job, const char *dir)
{
	struct s1_packer *p = &job->packer;
	DIR *folder = opendir(dir);
	if (!folder) {
		error_write_errno(p->err);
		return error_prefix(p->err, "%s", dir);
	}
	closedir(folder);
	builder_put(&p->image, p->base.rom->bytes, p->base.rom->size);
	if (!s1_pack_palettes(p, dir) || !s1_pack_shapes(p, dir) || !pack_zones(job, dir) ||
	    !pack_acts(job, dir))
		return false;
	return (s1_write_pieces(p) && s1_write_lists(p) && s1_finish_image(p)) ||
	       error_prefix(p->err, "%s", dir);
}

static bool pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
                 struct error *err)
{
	if (!base)
		return error_set(err,
		                 "%s: a folder of Sonic 1 needs the ROM that it came from; give that with -b",
		                 dir);
	struct job *job = calloc(1, sizeof *job);
	uint8_t *bytes = malloc(ROM_MAX_SIZE);
	bool ok = (job && bytes) || error_from_errno(err);
	if (ok) {
		struct s1_packer *p = &job->packer;
		p->base = (struct classic_source){ s1_classic_assets.tables, base, tables };
		p->image.bytes = bytes;
		p->moved = *tables;
		p->err = err;
		ok = pack_folder(job, dir);
		*image = builder_rom(&p->image);
		for (size_t i = 0; i < S1_MAX_LISTS; i++) {
			free(p->layouts.changed[i].bytes);
			free(p->objects.changed[i].bytes);
		}
	}
	if (!ok)
		free(bytes);
	free(job);
	return ok;
}

static const struct folder_view views[] = {
	{ "levels/*/foreground.png", "levels/*/map.tmj" },
	{ "levels/*/background.png", "levels/*/map.tmj" },
	{ "levels/*/objects.tsv", "levels/*/map.tmj" },
	{ "levels/*/blocks.png", "zones/ZONE/tiles.png or blocks.txt" },
	{ "levels/*/chunks.png", "zones/ZONE/tiles.png or chunks.txt" },
	{ "levels/*/chunks-water.png", "zones/ZONE/tiles.png or chunks.txt" },
	{ "levels/*/collision-1.png", "zones/ZONE/collision.txt" },
	{ "levels/*/collision-2.png", "zones/ZONE/collision.txt" },
	{ "levels/*/palette.png", "palettes/NN-name.gpl" },
	{ "levels/*/palette-water.png", "palettes/NN-name.gpl" },
	{ "levels/*/animated.tsv", NULL },
	{ "levels/*/cycles.tsv", NULL },
	{ "binary/*", "levels/, zones/ or palettes/" },
	{ "sprites/*", NULL },
	{ "sheets/*", NULL },
	{ "previews/*", NULL },
	{ "gifs/*", NULL },
	{ 0 },
};

const struct game_packing s1_packing = { .views = views, .pack = pack };
