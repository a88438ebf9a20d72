#include "roll.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/outfile.h"
#include "folders.h"
#include "head.h"
#include "notice.h"
#include "recorder.h"

static char letter_of(const char *button)
{
	static const struct {
		const char *button;
		char letter;
	} signs[] = { { "left", '<' }, { "right", '>' }, { "up", '^' }, { "down", 'v' }, { "select", 's' } };
	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (strcmp(signs[i].button, button) == 0)
			return signs[i].letter;
	return (char)toupper((unsigned char)button[0]);
}

int roll_columns(const struct timeline *run, struct roll_column columns[ROLL_MAX_COLUMNS])
{
	const struct console *console = run->game->console;
	int count = 0;
	for (const struct console_button *b = console->buttons; b < console->buttons + console->button_count;
	     b++)
		columns[count++] = (struct roll_column){ b->bit, letter_of(b->name) };
	if (run->keys.setup.extras & EXTRA_BOOST)
		columns[count++] = (struct roll_column){ BUTTON_BOOST, '+' };
	return count;
}

/* The comments "# marker FRAME" and "# unsaved SUM" of a file's head. */
struct notes {
	struct markers markers;
	bool is_draft;
	uint32_t origin;
};

static void read_note(void *context, char *words, char *comment)
{
	struct notes *notes = context;
	char *word[2];
	int64_t number;
	(void)words;
	if (lines_split(comment, word, 2) != 2 || !lines_number(word[1], 0, UINT32_MAX, &number))
		return;
	if (strcmp(word[0], "marker") == 0 && number > 0 && number <= KEYS_MAX_KEPT_FRAMES) {
		markers_add(&notes->markers, (size_t)number);
	} else if (strcmp(word[0], "unsaved") == 0) {
		notes->is_draft = true;
		notes->origin = (uint32_t)number;
	}
}

static struct notes notes_of(const char *path)
{
	struct notes notes = { .is_draft = false };
	head_read(path, read_note, &notes);
	return notes;
}

/* A draft and a branch are stamped at the frame on the screen, and so open there again. */
enum edition { EDITION_SAVED, EDITION_DRAFT, EDITION_BRANCH };

static void write_edition(FILE *out, const struct roll *r, const struct loaded_rom *rom, struct timeline *run,
                          enum edition edition)
{
	size_t frame = run->frame;
	timeline_seek(run, edition == EDITION_SAVED ? run->keys.count : frame);
	struct stamp stamp = timeline_stamp(run, rom->sum);
	timeline_seek(run, frame);
	fprintf(out, "# %s\n", stamp_text("Edited in onsoku-play.", &stamp).text);
	if (edition == EDITION_DRAFT)
		fprintf(out, "# unsaved 0x%08" PRIx32 "\n", r->origin);
	for (int i = 0; i < r->edits.markers.count; i++)
		fprintf(out, "# marker %" PRIu32 "\n", r->edits.markers.frame[i]);
	keys_write(out, run->game, &run->keys, NULL);
}

void roll_write(FILE *out, const struct roll *r, const struct loaded_rom *rom, struct timeline *run)
{
	write_edition(out, r, rom, run, EDITION_SAVED);
}

static bool save_edition(const char *path, const struct roll *r, const struct loaded_rom *rom,
                         struct timeline *run, enum edition edition, struct error *err)
{
	struct outfile out;
	if (!outfile_open(&out, path, err))
		return error_prefix(err, "%s", path);
	write_edition(out.stream, r, rom, run, edition);
	return outfile_commit(&out, err) || error_prefix(err, "%s", path);
}

/* As one edit, which can be undone. */
static bool take_file(struct roll *r, struct timeline *run, const char *path, struct error *err)
{
	struct notes notes = notes_of(path);
	struct stamp stamp;
	struct keys keys;
	if (!keys_load(&keys, run->game, path, err))
		return error_prefix(err, "%s", path);
	bool ok = timeline_begins_as(run, &keys.setup)
	                  ? edits_replace(&r->edits, run, &keys, &notes.markers, err)
	                  : error_set(err, "it has other directives than this run");
	keys_free(&keys);
	stamp_read(&stamp, path);
	if (ok)
		timeline_seek(run, stamp.frame);
	return ok || error_prefix(err, "%s", path);
}

/* Among the recordings, so that the list of replays has it too. */
static bool draft_path(char path[PATH_MAX], const struct roll *r, const struct loaded_rom *rom,
                       struct error *err)
{
	char name[NAME_MAX];
	snprintf(name, sizeof name, "runs/" RECORDER_UNSAVED "%s-%08" PRIx32 ".keys", rom->sum, r->origin);
	return folder_path(path, FOLDER_DATA, name, err);
}

static bool branch_path(char path[PATH_MAX], const struct loaded_rom *rom, const struct timeline *run,
                        int branch, struct error *err)
{
	const struct run_setup *setup = &run->keys.setup;
	char name[NAME_MAX];
	snprintf(name, sizeof name, "%s/branch-%s%s-%d.keys", rom->folder,
	         setup->from_power_on ? "power-on" : run->game->acts[setup->level].name,
	         cast_suffix(run->game, cast_of(run->game, setup), "-").text, branch + 1);
	return folder_path(path, FOLDER_DATA, name, err);
}

static void recover(struct roll *r, const struct loaded_rom *rom, struct timeline *run)
{
	char path[PATH_MAX];
	struct error err;
	struct notes notes = notes_of(run->source);
	if (r->edits.serial == 0)
		r->edits.markers = notes.markers;
	if (r->edits.serial == 0 && notes.is_draft) {
		r->origin = notes.origin;
		r->edits.saved_at = SIZE_MAX;
		return;
	}
	r->origin = stamp_input_sum(run->game, &run->keys);
	if (!draft_path(path, r, rom, &err) || access(path, F_OK) != 0)
		return;
	if (take_file(r, run, path, &err))
		notice_say("Your unsaved work on this run is back; Ctrl+Z drops it");
	else
		notice_fault(&err);
}

bool roll_open(struct roll *r, const struct loaded_rom *rom, struct timeline *run, struct error *err)
{
	char path[PATH_MAX];
	if (!r->forecast && !(r->forecast = calloc(1, sizeof *r->forecast)))
		return error_from_errno(err);
	if (!r->holds_run) {
		recover(r, rom, run);
		r->kept_serial = r->edits.serial;
	}
	for (int branch = 0; branch < ROLL_BRANCHES; branch++)
		r->has_branch[branch] = branch_path(path, rom, run, branch, err) && access(path, F_OK) == 0;
	r->is_open = r->holds_run = true;
	r->followed = SIZE_MAX;
	return true;
}

void roll_carry_on(struct roll *r, const struct markers *markers, bool is_unsaved)
{
	r->edits.markers = *markers;
	r->edits.saved_at = is_unsaved ? SIZE_MAX : r->edits.saved_at;
	r->edits.serial++;
}

void roll_release(struct roll *r)
{
	edits_forget(&r->edits);
	r->is_open = r->holds_run = false;
	r->saved[0] = '\0';
}

void roll_reset(struct roll *r)
{
	edits_forget(&r->edits);
	free(r->forecast);
	*r = (struct roll){ .is_open = false };
}

bool roll_is_unsaved(const struct roll *r)
{
	return r->edits.done != r->edits.saved_at;
}

bool roll_keep(struct roll *r, const struct loaded_rom *rom, struct timeline *run, struct error *err)
{
	char path[PATH_MAX];
	if (!r->holds_run || r->kept_serial == r->edits.serial)
		return true;
	r->kept_serial = r->edits.serial;
	if (!draft_path(path, r, rom, err))
		return false;
	if (roll_is_unsaved(r))
		return folder_prepare(path, err) && save_edition(path, r, rom, run, EDITION_DRAFT, err);
	unlink(path);
	return true;
}

bool roll_save(struct roll *r, const struct loaded_rom *rom, struct timeline *run, const char *path,
               struct error *err)
{
	char draft[PATH_MAX];
	if (!r->saved[0] && !recorder_claim_name(r->saved, run->game, &run->keys.setup, err)) {
		r->saved[0] = '\0';
		return false;
	}
	if (!save_edition(r->saved, r, rom, run, EDITION_SAVED, err) ||
	    (path && !save_edition(path, r, rom, run, EDITION_SAVED, err)))
		return false;
	if (draft_path(draft, r, rom, err))
		unlink(draft);
	r->origin = stamp_input_sum(run->game, &run->keys);
	r->edits.saved_at = r->edits.done;
	r->kept_serial = r->edits.serial;
	return true;
}

bool roll_store_branch(struct roll *r, const struct loaded_rom *rom, struct timeline *run, int branch,
                       struct error *err)
{
	char path[PATH_MAX];
	if (!branch_path(path, rom, run, branch, err) || !folder_prepare(path, err) ||
	    !save_edition(path, r, rom, run, EDITION_BRANCH, err))
		return false;
	r->has_branch[branch] = true;
	return true;
}

bool roll_take_branch(struct roll *r, const struct loaded_rom *rom, struct timeline *run, int branch,
                      struct error *err)
{
	char path[PATH_MAX];
	if (!r->has_branch[branch])
		return error_set(err, "branch %d is empty", branch + 1);
	return branch_path(path, rom, run, branch, err) && take_file(r, run, path, err);
}
