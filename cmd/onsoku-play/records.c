#include "records.h"

#include "folders.h"
#include "settings.h"

struct record_class record_class_of(const struct timeline *run, bool helped)
{
	const struct run_setup *setup = &run->keys.setup;
	return (struct record_class){ adv_progress(run->state).level, settings_cast(setup), setup->extras,
		                      helped };
}

static bool record_path(char path[PATH_MAX], const struct medium *c, struct record_class class,
                        struct error *err)
{
	char name[NAME_MAX];
	unsigned extras = class.extras;
	snprintf(name, sizeof name, "%s/best-%s-%s%s%s%s%s%s%s.keys", c->folder,
	         setting_text(SETTING_ACT, class.level).text,
	         setting_text(SETTING_CHARACTER, class.cast).text, extras & EXTRA_BOOST ? "-boost" : "",
	         extras & EXTRA_BOOST_GAUGE ? "-gauge" : "", extras & EXTRA_NO_HARM ? "-no-harm" : "",
	         extras & EXTRA_KEEP_RINGS ? "-keep-rings" : "",
	         extras & EXTRA_ENDLESS_LIVES ? "-endless-lives" : "", class.helped ? "-tools" : "");
	return folder_path(path, FOLDER_DATA, name, err);
}

struct timeline *record_load(const struct medium *c, struct record_class class)
{
	char path[PATH_MAX];
	struct error unused;
	struct timeline *run =
		record_path(path, c, class, &unused) ? timeline_load(c->cartridge.data, path, &unused) : NULL;
	while (run && timeline_step(run)) {
		struct game_progress progress = adv_progress(run->state);
		if (progress.cleared && progress.level == class.level)
			return run;
	}
	timeline_free(run);
	return NULL;
}

uint32_t record_time(const struct medium *c, struct record_class class)
{
	struct timeline *run = record_load(c, class);
	uint32_t clock = run ? adv_progress(run->state).clock : 0;
	timeline_free(run);
	return clock;
}

bool record_save(const struct medium *c, struct record_class class, const struct timeline *run,
                 struct error *err)
{
	char path[PATH_MAX], comment[64];
	struct keys past = timeline_past(run);
	snprintf(comment, sizeof comment, "Clears act %s in %s.", setting_text(SETTING_ACT, class.level).text,
	         clock_text(adv_progress(run->state).clock).text);
	return record_path(path, c, class, err) && folder_prepare(path, err) &&
	       (keys_save(path, &adv_game, &past, comment, err) || error_prefix(err, "%s", path));
}
