#include <stdlib.h>
#include <string.h>

#include "base/jobs.h"
#include "base/progress.h"
#include "classic/extract/act.h"
#include "classic/level/loader.h"
#include "game/game.h"

enum { MAX_WORKERS = 8 /* each holds the pictures of an act's chunks */ };
enum { JOB_SPRITES, JOB_SOUND, JOB_SHARED, JOB_ACTS };

#define KIND(name) (1U << EXTRACT_##name)

struct extractor {
	struct extraction files;
	const struct classic_assets *game;
	struct classic_source source;
	struct classic_level *level[GAME_MAX_ACTS]; /* NULL if it is not picked, is damaged or is no level */
	bool is_special[GAME_MAX_ACTS];
};

static bool wants_any(const struct extractor *x, unsigned kinds)
{
	return x->files.request->kinds & kinds;
}

static const char *zone_of(const struct extractor *x, size_t number)
{
	const struct classic_act *act = &x->game->acts[number];
	return x->game->zone_name ? x->game->zone_name(act->place) : act->title;
}

/* Of the acts that share a file, the first that is loaded writes it. */
static bool is_first(const struct extractor *x, size_t number, bool in_zone)
{
	for (size_t i = 0; i < number; i++)
		if (x->level[i] && (!in_zone || strcmp(zone_of(x, i), zone_of(x, number)) == 0))
			return false;
	return true;
}

static void load_act(struct extractor *x, size_t number, bool is_picked)
{
	const struct classic_act *act = &x->game->acts[number];
	struct error err;
	if (x->game->has_act && !x->game->has_act(&x->source, act->place, &err)) {
		if (!is_picked)
			return;
	} else if (act->place.zone == CLASSIC_SPECIAL) {
		x->is_special[number] = true;
		return;
	} else {
		x->level[number] = extraction_allocate(&x->files, sizeof *x->level[number]);
		if (!x->level[number] ||
		    x->game->load(x->level[number], x->source.rom, x->source.tables, act->place, &err))
			return;
		free(x->level[number]);
		x->level[number] = NULL;
	}
	error_prefix(&err, "act %s", act->name);
	extraction_damaged(&x->files, &err);
}

/* A table that every act needs is missed once, not once for each. */
static void load_acts(struct extractor *x)
{
	uint64_t picked = x->files.request->levels;
	struct error err;
	for (unsigned id = 0; id <= CLASSIC_TABLE_PALETTES; id++) {
		if (id != CLASSIC_TABLE_OBJECTCODE && !classic_entry(&x->source, id, 0, 1, &err)) {
			extraction_damaged(&x->files, &err);
			return;
		}
	}
	for (size_t i = 0; i < x->game->act_count; i++)
		if (!picked || picked >> i & 1)
			load_act(x, i, picked);
}

static void write_act(struct extractor *x, size_t number)
{
	const struct classic_act *act = &x->game->acts[number];
	struct act_files f = { &x->files,
		               x->source.rom,
		               &x->source,
		               x->game,
		               act,
		               x->level[number],
		               .kind_names = x->game->kind_names(&x->source, act->place) };
	snprintf(f.folder, sizeof f.folder, "levels/%02zu-%s", number, act->title);
	if (x->is_special[number] && x->game->special_stage && wants_any(x, KIND(MAP) | KIND(OBJECTS)))
		x->game->special_stage(&x->files, &x->source, act->place.act, f.folder);
	if (!f.level)
		return;
	snprintf(f.zone_folder, sizeof f.zone_folder, "zones/%s", zone_of(x, number));
	if (wants_any(x, KIND(TILES)) && is_first(x, number, true)) {
		act_write_zone_text(&f);
		act_write_tiles(&f);
	}
	classic_level_animate(x->level[number], f.rom);
	if (wants_any(x, KIND(TILES))) {
		act_write_blocks(&f);
		act_write_animations(&f);
	}
	if (wants_any(x, KIND(TILES) | KIND(MAP)))
		act_write_planes(&f);
	if (wants_any(x, KIND(COLLISION))) {
		if (is_first(x, number, false))
			act_write_shapes(&f);
		if (is_first(x, number, true))
			act_write_zone_collision(&f);
		if (is_first(x, number, true))
			act_write_paintable(&f);
		act_write_paths(&f);
	}
	if (wants_any(x, KIND(MAP)))
		x->game->chart(&f, &x->source);
	if (wants_any(x, KIND(OBJECTS)))
		act_write_objects(&f);
	if (wants_any(x, KIND(PALETTES))) {
		act_write_swatches(&f);
		act_write_cycles(&f);
	}
}

static void write_palettes(struct extractor *x)
{
	for (unsigned i = 0; i < x->game->palette_count; i++) {
		const char *name = x->game->palette_names[i];
		struct classic_palette palette;
		struct error err;
		struct output out;
		/* One that no act loads may lie in a cartridge that is not locked on. */
		if (name && classic_palette_read(&palette, &x->source, i, &err) &&
		    output_file_name(&out, &x->files, "palettes/%02u-%s.gpl", i, name))
			output_colour_list(&out, palette.colours, md_read_colour);
	}
}

static void dump(struct extractor *x, FILE *manifest, const char *name, size_t at, size_t len)
{
	struct output out;
	if (!rom_holds(x->source.rom, at, len) || !output_file_name(&out, &x->files, "binary/%s", name))
		return;
	output_bytes(&out, (struct slice){ x->source.rom->bytes + at, len });
	if (manifest)
		fprintf(manifest, "%s\t0x%06zX\t%zu\n", name, at, len);
}

static void dump_act(struct extractor *x, FILE *manifest, size_t number)
{
	static const char *const endings[] = { [CLASSIC_PLAIN] = "bin",
		                               [CLASSIC_NEMESIS] = "nem",
		                               [CLASSIC_KOSINSKI] = "kos",
		                               [CLASSIC_MODULED] = "kosm",
		                               [CLASSIC_ENIGMA] = "eni" };
	const struct classic_level *level = x->level[number];
	unsigned seen[CLASSIC_PART_RINGS + 1] = { 0 };
	for (const struct classic_part *part = level->parts; part < level->parts + level->part_count;
	     part++) {
		char name[NAME_MAX], count[16] = "";
		if (++seen[part->role] > 1)
			snprintf(count, sizeof count, "-%u", seen[part->role]);
		snprintf(name, sizeof name, "levels/%02zu-%s/%s%s.%s", number, x->game->acts[number].title,
		         classic_role_name(part->role), count, endings[part->form]);
		dump(x, manifest, name, part->at, part->len);
	}
}

static void write_binary(struct extractor *x)
{
	struct output out;
	FILE *manifest = act_open(&out, &x->files, "binary", "manifest.tsv");
	if (manifest)
		fputs("file\toffset\tlength\n", manifest);
	const struct table_rows *rows = &x->game->tables->rows;
	for (size_t id = 0; id < rows->count && !x->files.request->levels; id++) {
		const struct table *table = &x->source.tables->row[id];
		size_t size = table_size(&rows->row[id], table);
		char name[NAME_MAX];
		snprintf(name, sizeof name, "tables/%s.bin", rows->row[id].name);
		if (table->how && size > 1) /* else it is a stream, whose length the row does not give */
			dump(x, manifest, name, table->at, size);
	}
	for (size_t i = 0; i < x->game->act_count; i++)
		if (x->level[i])
			dump_act(x, manifest, i);
	if (manifest)
		output_close(&out);
}

static void write_shared(struct extractor *x)
{
	struct output out;
	FILE *stream = act_open(&out, &x->files, "", "game.txt");
	if (stream) {
		fprintf(stream, "game %s\n", x->game->id);
		output_close(&out);
	}
	if (wants_any(x, KIND(TILES) | KIND(PALETTES)))
		write_palettes(x);
	if (wants_any(x, KIND(TILES)) && !x->files.request->levels && x->game->screens)
		x->game->screens(&x->files, &x->source);
	if (wants_any(x, KIND(BINARY)))
		write_binary(x);
}

static void run_job(void *context, size_t job, unsigned worker)
{
	struct extractor *x = context;
	(void)worker;
	if (x->files.stopped)
		return;
	if (job >= JOB_ACTS)
		write_act(x, job - JOB_ACTS);
	else if (job == JOB_SHARED)
		write_shared(x);
	else if (job == JOB_SPRITES && x->game->sprites &&
	         wants_any(x, KIND(SPRITES) | KIND(PREVIEWS) | KIND(GIFS) | KIND(SHEETS)))
		x->game->sprites(&x->files, &x->source);
	else if (job == JOB_SOUND && x->game->sound && wants_any(x, KIND(SAMPLES) | KIND(SONGS)))
		x->game->sound(&x->files, &x->source);
	progress_add(1);
}

bool classic_extract(const struct classic_assets *game, const struct rom *rom, const struct table_map *tables,
                     const struct extract_request *request)
{
	struct extractor x = { .files.request = request,
		               .game = game,
		               .source = { game->tables, rom, tables } };
	struct output top;
	if (!wants_any(&x, ~(KIND(SONGS) | KIND(TABLES)))) {
		struct error err;
		error_set(&err, "songs and tables are not extracted from this game; songrender writes its "
		                "songs as MIDI or VGM");
		extraction_damaged(&x.files, &err);
		return false;
	}
	if (!request->list && !output_file_name(&top, &x.files, "%s", ""))
		return false;
	if (wants_any(&x, 2 * KIND(BINARY) - 1))
		load_acts(&x);

	size_t jobs = JOB_ACTS + game->act_count;
	unsigned workers = jobs_cores() < MAX_WORKERS ? jobs_cores() : MAX_WORKERS;
	if (!request->list)
		progress_begin("extracting", jobs);
	jobs_run(jobs, request->list ? 1 : workers, run_job, &x);
	progress_end();

	for (size_t i = 0; i < game->act_count; i++)
		free(x.level[i]);
	return !x.files.incomplete;
}
