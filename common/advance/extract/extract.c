#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "advance/audio/assets.h"
#include "advance/extract/extractor.h"
#include "advance/game.h"
#include "base/jobs.h"
#include "base/progress.h"
#include "scan/directory.h"

enum { MAX_WORKERS = 8 /* each holds the pictures of a level's metatiles */ };
enum {
	JOB_SHARED,
	JOB_BINARY,
	JOB_SOUND,
	JOB_LEVELS,
	JOB_SHEETS = JOB_LEVELS + ADV_LEVEL_COUNT,
	JOB_ANIMS = JOB_SHEETS + ADV_CAST_COUNT
};
enum { BIG_JOB = 100 /* animations' worth of progress */ };

#define KIND(name) (1U << EXTRACT_##name)
#define KINDS_TO_SHOW (KIND(PREVIEWS) | KIND(GIFS) | KIND(SHEETS))

static bool wants_any(const struct extractor *x, unsigned kinds)
{
	return x->files.request->kinds & kinds;
}

static void report(struct extractor *x, const char *text)
{
	struct error err;
	error_set(&err, "%s", text);
	extraction_damaged(&x->files, &err);
}

/* A name's words are joined by hyphens, for which a space may stand. */
static bool starts_with_words(const char *name, const char *words)
{
	for (; *words; name++, words++)
		if (*name != (*words == ' ' ? '-' : tolower((unsigned char)*words)))
			return false;
	return !*name || *name == '-';
}

/* A pick is a number, a range of them, or the first words of a name. */
static bool pick_matches(const char *pick, unsigned anim, const char *file_name)
{
	char *end;
	unsigned long first = strtoul(pick, &end, 10);
	unsigned long last = first;
	if (end != pick && *end == '-' && end[1])
		last = strtoul(end + 1, &end, 10);
	if (end != pick && !*end)
		return anim >= first && anim <= last;
	return starts_with_words(file_name, pick) || starts_with_words(strchr(file_name, '-') + 1, pick);
}

static void pick_anims(struct extractor *x)
{
	for (size_t i = 0; i < x->files.request->anim_count; i++) {
		const char *pick = x->files.request->anims[i];
		bool found = false;
		for (unsigned anim = 0; anim < x->sprites.count; anim++) {
			if ((x->sprites.anim[anim].variant_count || x->sprites.anim[anim].damage) &&
			    (pick_matches(pick, anim, adv_anim_name(anim, x->sprites.count).text) ||
			     pick_matches(pick, anim, adv_anim_former_name(anim, x->sprites.count).text)))
				found = x->anim_picked[anim] = true;
		}
		struct error err;
		error_set(&err, "animation %s: not in this ROM", pick);
		if (!found)
			extraction_damaged(&x->files, &err);
	}
	if (!x->files.request->anim_count)
		memset(x->anim_picked, true, x->sprites.count);
}

static bool has_table(const struct extractor *x, enum adv_table_id id)
{
	return x->tables->row[id].how;
}

/* A packed image lists all the tables that it has; in any other, one that is not found is damage. */
static bool require_table(struct extractor *x, enum adv_table_id id)
{
	bool packed = directory_gave(x->tables);
	struct slice unused;
	struct error err;
	if (!adv_table_bytes(x->tables, x->rom, id, 1, &unused, &err) && (has_table(x, id) || !packed)) {
		extraction_damaged(&x->files, &err);
		return false;
	}
	return has_table(x, id);
}

static void load_sprites(struct extractor *x)
{
	const struct extract_request *request = x->files.request;
	bool asked = wants_any(x, KIND(SPRITES) | KINDS_TO_SHOW) ||
	             (wants_any(x, KIND(BINARY)) && (request->anim_count || !request->levels));
	bool needed = asked || (wants_any(x, KIND(PALETTES)) && !request->levels);
	struct error err;
	if (needed ? !require_table(x, ADV_TABLE_SPRITES) : !has_table(x, ADV_TABLE_SPRITES))
		return;
	if (!adv_sprites_load(&x->sprites, x->rom, x->tables, &err)) {
		if (needed)
			extraction_damaged(&x->files, &err);
		return;
	}
	x->palettes = adv_sprite_palettes(x->rom, &x->sprites);
	pick_anims(x);
	for (size_t i = 0; asked && i < x->sprites.count; i++)
		if (x->anim_picked[i] && x->sprites.anim[i].damage)
			report(x, x->sprites.anim[i].damage);
}

static void load_levels(struct extractor *x)
{
	static const enum adv_table_id needed[] = {
		ADV_TABLE_COLLISION,     ADV_TABLE_TILEMAPS,  ADV_TABLE_STARTS,  ADV_TABLE_RINGS,
		ADV_TABLE_INTERACTABLES, ADV_TABLE_ITEMBOXES, ADV_TABLE_ENEMIES,
	};
	uint32_t picked = x->files.request->levels;
	for (size_t i = 0; !picked && i < COUNT_OF(needed); i++)
		if (!require_table(x, needed[i]))
			return;
	for (unsigned i = 0; i < ADV_LEVEL_COUNT; i++) {
		struct error err;
		snprintf(x->folder[i], sizeof x->folder[i], "levels/%02u-%s", i, adv_level_name(i));
		if (picked ? !(picked >> i & 1) : adv_level_is_blank(x->rom, x->tables, i))
			continue;
		if (!adv_level_load(&x->level[i], x->rom, x->tables, i, &err))
			extraction_damaged(&x->files, &err);
	}
}

static void write_level(struct extractor *x, unsigned number)
{
	if (wants_any(x, KIND(TILES) | KIND(PALETTES)))
		extract_level_palette(x, number);
	if (wants_any(x, KIND(TILES)))
		extract_level_tiles(x, number);
	if (wants_any(x, KIND(MAP))) {
		extract_level_map(x, number);
		extract_level_pictures(x, number);
	}
	if (wants_any(x, KIND(COLLISION)))
		extract_level_collision(x, number);
	if (wants_any(x, KIND(OBJECTS)))
		extract_level_objects(x, number);
}

static void write_shared(struct extractor *x)
{
	bool all_levels = !x->files.request->levels;
	bool all_anims = !x->files.request->anim_count;
	bool sprites = wants_any(x, KIND(SPRITES));
	if (wants_any(x, KIND(TABLES)))
		extract_plain_tables(x);
	if (wants_any(x, KIND(MAP)))
		extract_icons(x);
	if (all_levels && wants_any(x, KIND(TILES) | KIND(PALETTES) | KIND(BINARY)) &&
	    has_table(x, ADV_TABLE_TILEMAPS))
		extract_tilemaps(x);
	if (all_levels && wants_any(x, KIND(TILES)))
		extract_screens(x);
	if (all_levels)
		extract_special_stages(x);
	if (sprites || (all_levels && wants_any(x, KIND(PALETTES)))) {
		extract_sprite_palettes(x);
		if (all_anims && require_table(x, ADV_TABLE_UIGRAPHICS))
			extract_ui(x);
	}
	if (all_levels && wants_any(x, KIND(TILES)))
		extract_menus(x);
}

static void sound_wrote(void *context, const char *path)
{
	const struct extractor *x = context;
	if (x->files.request->list)
		x->files.request->list(path);
}

static void sound_damaged(void *context, const struct error *err)
{
	extraction_damaged(context, err);
}

static void write_sound(struct extractor *x)
{
	const struct mp2k_sink sink = { x, x->files.request->list, sound_wrote, sound_damaged };
	const char *dir = x->files.request->dir;
	struct error err;
	if (!wants_any(x, KIND(SAMPLES) | KIND(SONGS)) || !require_table(x, ADV_TABLE_SONGS))
		return;
	if ((wants_any(x, KIND(SAMPLES)) && !adv_audio_export_samples(x->rom, x->tables, dir, &sink, &err)) ||
	    (wants_any(x, KIND(SONGS)) && !adv_audio_export_songs(x->rom, x->tables, dir, &sink, &err)))
		extraction_failed(&x->files, NULL, &err);
}

static bool all_picked(const struct extractor *x, const struct adv_cast *who)
{
	for (unsigned anim = who->first; anim < who->end && anim < x->sprites.count; anim++)
		if (x->sprites.anim[anim].variant_count && !x->anim_picked[anim])
			return false;
	return true;
}

static bool wants_enemies(const struct extractor *x)
{
	return wants_any(x, KINDS_TO_SHOW) && !x->files.request->anim_count;
}

static void run_job(void *context, size_t job, unsigned worker)
{
	struct extractor *x = context;
	(void)worker;
	if (x->files.stopped)
		return;
	if (job >= JOB_ANIMS) {
		if (wants_any(x, KIND(SPRITES) | KIND(PREVIEWS) | KIND(GIFS)) &&
		    x->anim_picked[job - JOB_ANIMS])
			extract_animation(x, (unsigned)(job - JOB_ANIMS));
	} else if (job >= JOB_SHEETS) {
		if (wants_any(x, KIND(SPRITES)) && all_picked(x, &adv_cast[job - JOB_SHEETS]))
			extract_cast_sheet(x, &adv_cast[job - JOB_SHEETS]);
		if (wants_any(x, KIND(SHEETS)) && all_picked(x, &adv_cast[job - JOB_SHEETS]))
			extract_cast_poster(x, &adv_cast[job - JOB_SHEETS]);
	} else if (job >= JOB_LEVELS) {
		if (wants_enemies(x))
			extract_enemies(x, (unsigned)(job - JOB_LEVELS));
		if (extract_has_level(x, (unsigned)(job - JOB_LEVELS)))
			write_level(x, (unsigned)(job - JOB_LEVELS));
	} else if (job == JOB_SOUND) {
		write_sound(x);
	} else if (job == JOB_SHARED) {
		write_shared(x);
	} else if (wants_any(x, KIND(BINARY))) {
		extract_binary(x);
	}
	progress_add(job >= JOB_SHEETS ? 1 : BIG_JOB);
}

bool adv_extract(const struct rom *rom, const struct table_map *tables, const struct extract_request *request)
{
	struct extractor x = { .files.request = request, .rom = rom, .tables = tables };
	struct output top;
	if (!request->list && !output_file_name(&top, &x.files, "%s", ""))
		return false;
	load_sprites(&x);
	if (wants_any(&x, 2 * KIND(BINARY) - 1))
		load_levels(&x);
	struct error unused; /* what the rules lack is reported where it is extracted */
	if (wants_any(&x, KIND(MAP) | (request->levels ? 0 : KIND(TILES) | KIND(OBJECTS))) ||
	    wants_enemies(&x))
		x.game = adv_load(rom, tables, &unused);

	size_t jobs = JOB_ANIMS + x.sprites.count;
	unsigned workers = jobs_cores() < MAX_WORKERS ? jobs_cores() : MAX_WORKERS;
	if (!request->list)
		progress_begin("extracting", jobs + (size_t)JOB_SHEETS * (BIG_JOB - 1));
	jobs_run(jobs, request->list ? 1 : workers, run_job, &x);
	progress_end();

	for (size_t i = 0; i < ADV_LEVEL_COUNT; i++)
		adv_level_free(&x.level[i]);
	adv_sprites_free(&x.sprites);
	adv_unload(x.game);
	return !x.files.incomplete;
}
