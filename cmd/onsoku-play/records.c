#include "records.h"

#include "cast.h"
#include "folders.h"

struct record_class record_class_of(const struct timeline *run, bool helped)
{
	const struct run_setup *setup = &run->keys.setup;
	return (struct record_class){ timeline_progress(run).level, cast_of(run->game, setup), setup->extras,
		                      helped };
}

static bool record_path(char path[PATH_MAX], const struct loaded_rom *rom, struct record_class class,
                        struct error *err)
{
	const struct game *game = rom->cartridge.game;
	char name[NAME_MAX];
	unsigned extras = class.extras;
	snprintf(name, sizeof name, "%s/best-%s%s%s%s%s%s%s%s.keys", rom->folder,
	         game->acts[class.level].name, cast_suffix(game, class.cast, "-").text,
	         extras & EXTRA_BOOST ? "-boost" : "", extras & EXTRA_BOOST_GAUGE ? "-gauge" : "",
	         extras & EXTRA_NO_HARM ? "-no-harm" : "", extras & EXTRA_KEEP_RINGS ? "-keep-rings" : "",
	         extras & EXTRA_ENDLESS_LIVES ? "-endless-lives" : "", class.helped ? "-tools" : "");
	return folder_path(path, FOLDER_DATA, name, err);
}

struct timeline *record_load(const struct loaded_rom *rom, struct record_class class)
{
	char path[PATH_MAX];
	struct error unused;
	struct timeline *run =
		record_path(path, rom, class, &unused) ? timeline_load(&rom->cartridge, path, &unused) : NULL;
	while (run && timeline_step(run)) {
		struct game_progress progress = timeline_progress(run);
		if (progress.cleared && progress.level == class.level)
			return run;
	}
	timeline_free(run);
	return NULL;
}

uint32_t record_time(const struct loaded_rom *rom, struct record_class class)
{
	struct timeline *run = record_load(rom, class);
	uint32_t clock = run ? timeline_progress(run).clock : 0;
	timeline_free(run);
	return clock;
}

bool record_save(const struct loaded_rom *rom, struct record_class class, const struct timeline *run,
                 struct error *err)
{
	char path[PATH_MAX], comment[64];
	struct keys past = timeline_past(run);
	snprintf(comment, sizeof comment, "Clears act %s in %s.", run->game->acts[class.level].name,
	         clock_text(timeline_progress(run).clock).text);
	struct stamp stamp = timeline_stamp(run, rom->sum);
	return record_path(path, rom, class, err) && folder_prepare(path, err) &&
	       (keys_save(path, run->game, &past, stamp_text(comment, &stamp).text, err) ||
	        error_prefix(err, "%s", path));
}
