#include "recorder.h"

#include <unistd.h>

#include "cast.h"
#include "folders.h"

/* Only the games after the first are named. */
bool recorder_claim_name(char path[PATH_MAX], const struct game *game, const struct run_setup *setup,
                         struct error *err)
{
	char prefix[32] = "", ending[128];
	if (game != games[0])
		snprintf(prefix, sizeof prefix, "-%s", game->id);
	snprintf(ending, sizeof ending, "%s-%s%s.keys", prefix, game->acts[setup->level].name,
	         cast_suffix(game, cast_of(game, setup), "-").text);
	return folder_claim_dated(path, "runs", ending, err);
}

static bool write_whole(struct recorder *r, const struct keys *run, const char *comment, struct error *err)
{
	bool is_new = r->count == 0;
	if (r->stream)
		fclose(r->stream);
	r->stream = NULL;
	if (is_new && !recorder_claim_name(r->path, r->game, &run->setup, err))
		return false;
	if (!keys_save(r->path, r->game, run, comment, err)) {
		if (is_new)
			unlink(r->path);
		return error_prefix(err, "%s", r->path);
	}
	r->count = run->count;
	return true;
}

static bool open_at_end(struct recorder *r)
{
	r->stream = fopen(r->path, "ae");
	return r->stream && setvbuf(r->stream, NULL, _IOLBF, 0) == 0 && fseek(r->stream, 0, SEEK_END) == 0 &&
	       (r->size = ftell(r->stream)) >= 0;
}

static bool append_last(struct recorder *r, const struct keys *run, struct error *err)
{
	bool opened = r->stream || open_at_end(r);
	if (opened)
		keys_write_frames(r->stream, r->game,
		                  &(struct keys){ .frames = &run->frames[run->count - 1], .count = 1 });
	if (opened && !ferror(r->stream)) {
		r->size = ftell(r->stream);
		r->count++;
		return true;
	}
	error_from_errno(err);
	if (opened && ftruncate(fileno(r->stream), r->size) != 0) /* half a line would spoil the file */
		error_prefix(err, "its last line may be cut short");
	return error_prefix(err, "%s", r->path);
}

static bool has_press(const struct keys *run)
{
	for (size_t i = run->count; i-- > 0;)
		if (run->frames[i])
			return true;
	return false;
}

/* A run in which no button was pressed is not worth a file. */
static bool is_wanted(const struct recorder *r, const struct keys *run)
{
	return r->count > 0 || has_press(run);
}

static bool follows(const struct recorder *r, const struct keys *run)
{
	return r->count > 0 && r->count + 1 == run->count;
}

bool recorder_will_rewrite(const struct recorder *r, const struct keys *run)
{
	return !r->failed && is_wanted(r, run) && !follows(r, run);
}

bool recorder_add(struct recorder *r, const struct keys *run, const char *comment, struct error *err)
{
	if (r->failed || !is_wanted(r, run))
		return true;
	r->failed = !(follows(r, run) ? append_last(r, run, err) : write_whole(r, run, comment, err));
	return !r->failed;
}

bool recorder_end(struct recorder *r, const struct keys *run, const char *comment, struct error *err)
{
	bool ok = !is_wanted(r, run) || write_whole(r, run, comment, err);
	r->count = 0;
	r->failed = false;
	return ok;
}
