#include "route/checkpoint.h"

#include <errno.h>
#include <inttypes.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "base/guard.h"

static bool read_rounds(const char *path, uint32_t *rounds, struct error *err)
{
	enum { WORDS = 4 };
	struct lines in;
	enum read_result result = lines_open(&in, path, err) ? lines_next(&in, err) : READ_FAILED;
	lines_close(&in);
	if (result == READ_FAILED)
		return false;
	char *word[WORDS], *comment = result == READ_OK ? strchr(in.text, '#') : NULL;
	int64_t number;
	if (!comment || lines_split(comment + 1, word, WORDS) < WORDS ||
	    strcasecmp(word[0], "checkpoint") != 0 || !lines_number(word[2], 0, INT32_MAX, &number))
		return error_set(err, "this is no checkpoint of a search, and is left as it is");
	*rounds = (uint32_t)number;
	return true;
}

bool route_checkpoint_load(const char *path, const struct game *game, struct keys *run, uint32_t *rounds,
                           bool *is_there, struct error *err)
{
	struct stat status;
	*is_there = stat(path, &status) == 0;
	if (!*is_there)
		return errno == ENOENT || error_from_errno(err);
	if (guard_has_read(&status))
		return error_set(err, "is an input, and would be replaced");
	if (!read_rounds(path, rounds, err) || !keys_load(run, game, path, err))
		return false;
	guard_forget_input(path);
	return true;
}

bool route_checkpoint_save(const char *path, const struct game *game, const struct keys *run,
                           struct route_progress progress, struct error *err)
{
	bool arrives = progress.best.clock != ROUTE_NO_TIME;
	char comment[96];
	snprintf(comment, sizeof comment, "Checkpoint after %" PRIu32 " rounds of the search: %s%s.",
	         progress.rounds, arrives ? "arrives at " : "no route yet",
	         arrives ? clock_text((uint32_t)progress.best.clock).text : "");
	return keys_save(path, game, run, comment, err);
}
