#include "session.h"

#include <errno.h>
#include <unistd.h>

#include "backup.h"
#include "folders.h"
#include "notice.h"

static const struct game_mixing *mixing(const struct session *s)
{
	return s->rom->cartridge.game->mixing;
}

static struct stamp_text stamped(const struct session *s, const char *words)
{
	struct stamp stamp = timeline_stamp(s->run, s->rom->sum);
	return stamp_text(words, &stamp);
}

struct stamp_text session_comment(const struct session *s)
{
	return stamped(s, "Recorded by onsoku-play.");
}

/* Input that has been edited since it was stamped is meant to end elsewhere. */
static void check_drift(struct session *s)
{
	struct stamp *then = &s->run->stamp;
	struct error err;
	if (!then->version[0] || then->frame != s->run->frame)
		return;
	struct stamp now = timeline_stamp(s->run, s->rom->sum);
	if (now.input == then->input && now.state != then->state) {
		error_write(&err,
		            "this run has drifted: frame %zu is not as it was when version %s saved it%s",
		            then->frame, then->version,
		            strcmp(now.rom, then->rom) != 0 ? ", with another ROM" : "");
		notice_fault(&err);
	}
	then->version[0] = '\0';
}

static void end_recording(struct session *s)
{
	struct error err;
	if (s->played) {
		struct keys past = timeline_past(s->run);
		if (!recorder_end(&s->recorder, &past, session_comment(s).text, &err)) {
			error_prefix(&err, "the recording is not saved");
			notice_fault(&err);
			s->has_failed = true;
		}
	}
	s->played = s->keeps_save = false;
}

void session_keep_edits(struct session *s)
{
	struct error err;
	if (roll_keep(&s->roll, s->rom, s->run, &err))
		return;
	error_prefix(&err, "the edits are not kept");
	notice_fault(&err);
}

static void end_run(struct session *s)
{
	end_recording(s);
	session_keep_edits(s);
	roll_reset(&s->roll);
	timeline_free(s->run);
	s->run = NULL;
}

bool session_edit(struct session *s, struct error *err)
{
	end_recording(s);
	if (!roll_open(&s->roll, s->rom, s->run, err))
		return false;
	s->replaying = true;
	session_seek(s, s->run->frame);
	return true;
}

void session_take_over(struct session *s)
{
	session_keep_edits(s);
	roll_release(&s->roll);
	s->replaying = false;
}

void session_begin(struct session *s, struct timeline *run)
{
	end_run(s);
	ghost_renew(&s->ghost);
	s->run = run;
	s->recorder.game = run->game;
	s->again = run->keys.setup;
	s->replaying = run->frame < run->keys.count;
	s->helped = run->keys.count > 0;
	session_hush(s);
	s->mixer_lost = true;
	check_drift(s);
}

bool session_start(struct session *s, const struct run_setup *setup, struct error *err)
{
	struct keys keys = { .setup = *setup };
	if (setup->from_power_on && !backup_attach(s->rom, &keys.setup, err))
		return false;
	struct timeline *run = timeline_new(&s->rom->cartridge, &keys, err);
	if (!run)
		return false;
	session_begin(s, run);
	s->keeps_save = setup->from_power_on && run->game->choices.save_size;
	return true;
}

void session_close(struct session *s)
{
	end_run(s);
	ghost_close(&s->ghost);
	if (s->mixer)
		mixing(s)->destroy(s->mixer);
	loaded_rom_close(s->rom);
	s->mixer = NULL;
	s->rom = NULL;
}

bool session_insert(struct session *s, struct loaded_rom *rom, struct timeline *run, struct error *err)
{
	const struct cartridge *c = &rom->cartridge;
	struct game_mixer *mixer = c->game->mixing ? c->game->mixing->create(c->data) : NULL;
	if (c->game->mixing && !mixer) {
		timeline_free(run);
		loaded_rom_close(rom);
		return error_set(err, "out of memory");
	}
	session_close(s);
	s->rom = rom;
	s->mixer = mixer;
	session_begin(s, run);
	return true;
}

void session_hush(struct session *s)
{
	speaker_hush(s->speaker);
}

void session_set_volumes(struct session *s, unsigned music, unsigned effects)
{
	if (s->mixer)
		mixing(s)->set_volumes(s->mixer, music, effects);
}

static bool take_input(struct session *s, unsigned buttons)
{
	struct error err;
	if (!(s->run->keys.setup.extras & EXTRA_BOOST))
		buttons &= console_all_buttons(s->run->game->console);
	if (!timeline_write(s->run, buttons, &err)) {
		notice_fault(&err);
		return false;
	}
	s->played = true;
	bool rewrites = recorder_will_rewrite(&s->recorder, &s->run->keys);
	if (!recorder_add(&s->recorder, &s->run->keys, rewrites ? session_comment(s).text : NULL, &err)) {
		error_prefix(&err, "recording stops until this run ends");
		notice_fault(&err);
	}
	return true;
}

static void judge_time(struct session *s)
{
	struct error err;
	struct record_class class = record_class_of(s->run, s->helped);
	uint32_t time = timeline_progress(s->run).clock, best = record_time(s->rom, class);
	const char *how = s->helped ? " with tools" : "";
	if (best && best <= time)
		notice_say("%s; the best%s is %s", clock_text(time).text, how, clock_text(best).text);
	else if (record_save(s->rom, class, s->run, &err))
		notice_say("%s is a new best%s", clock_text(time).text, how);
	else
		notice_fault(&err);
}

static void report_gaps(const struct session *s)
{
	struct game_gap gaps[GAME_MAX_GAPS];
	const struct game_rules *rules = s->run->game->rules;
	size_t count = rules->gaps ? rules->gaps(s->run->state, gaps) : 0;
	for (size_t i = 0; i < count; i++)
		if (gaps[i].is_full)
			notice_say("The original may hang: %s is full", gaps[i].name);
		else if (gaps[i].is_screen)
			notice_say("Not built: %s", gaps[i].name);
		else if (gaps[i].is_table)
			notice_say("The table %s was not found", gaps[i].name);
		else
			notice_say("%s at %d, %d is not built", gaps[i].name, gaps[i].x, gaps[i].y);
}

static unsigned save_writes(const struct session *s)
{
	return s->keeps_save ? s->run->game->rules->save_writes(s->run->state) : 0;
}

static void find_sound(struct session *s)
{
	if (s->run->frame == 0)
		mixing(s)->feed(s->mixer, s->run->state, NULL, NULL);
	else
		mixing(s)->pick_up(s->mixer, s->run->state);
	s->mixer_lost = false;
}

bool session_step(struct session *s, unsigned buttons, bool heard)
{
	struct timeline *run = s->run;
	if (heard && !s->mixer_lost && mixing(s)->linger &&
	    mixing(s)->linger(s->mixer, speaker_hear, s->speaker))
		return true;
	if (run->end != GAME_GOES_ON || (!s->replaying && !take_input(s, buttons)))
		return false;
	if (heard && s->mixer && s->mixer_lost)
		find_sound(s);
	bool was_cleared = timeline_progress(run).cleared;
	unsigned writes = save_writes(s);
	struct error err;
	if (!timeline_step(run))
		return false;
	if (save_writes(s) != writes && !backup_store(s->rom, run, &err))
		notice_fault(&err);
	if (!heard)
		session_hush(s);
	if (!s->mixer_lost)
		mixing(s)->feed(s->mixer, run->state, heard ? speaker_hear : NULL, s->speaker);
	report_gaps(s);
	check_drift(s);
	if (!was_cleared && timeline_progress(run).cleared && !s->replaying && !run->keys.setup.has_start)
		judge_time(s);
	return true;
}

void session_seek(struct session *s, size_t frame)
{
	timeline_seek(s->run, frame);
	session_hush(s);
	s->helped = s->mixer_lost = true;
	check_drift(s);
}

void session_go_back(struct session *s, size_t frames)
{
	session_seek(s, s->run->frame > frames ? s->run->frame - frames : 0);
}

bool session_slot_path(char path[PATH_MAX], const struct session *s, int slot, struct error *err)
{
	char name[NAME_MAX];
	snprintf(name, sizeof name, "%s/slot-%d.keys", s->rom->folder, slot);
	return folder_path(path, FOLDER_DATA, name, err);
}

bool session_save(struct session *s, int slot, struct error *err)
{
	char path[PATH_MAX];
	struct keys past = timeline_past(s->run);
	return session_slot_path(path, s, slot, err) && folder_prepare(path, err) &&
	       (keys_save(path, s->run->game, &past, stamped(s, "A quick save of onsoku-play.").text, err) ||
	        error_prefix(err, "%s", path));
}

bool session_load(struct session *s, int slot, struct error *err)
{
	char path[PATH_MAX];
	if (!session_slot_path(path, s, slot, err))
		return false;
	if (access(path, F_OK) != 0 && errno == ENOENT)
		return error_set(err, "slot %d is empty", slot);
	struct timeline *saved = timeline_load(&s->rom->cartridge, path, err);
	if (!saved)
		return false;
	if (timeline_has_passed(s->run, &saved->keys)) { /* then it is a rewind, within one recording */
		s->run->stamp = saved->stamp;
		session_seek(s, saved->keys.count);
		timeline_free(saved);
	} else {
		timeline_seek(saved, saved->keys.count);
		session_begin(s, saved);
		s->replaying = false;
	}
	return true;
}
