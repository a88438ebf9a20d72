#include "io/savefile.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/guard.h"

/* An emulator may add a few bytes of its own, or keep the memory in a file of twice its size. */
enum { MOST_FACTOR = 2, MOST_EXTRA = 1024 };

static struct kept {
	struct kept *next;
	struct run_save save;
	char name[PATH_MAX];
	uint8_t bytes[];
} * all;

static bool read_image(const struct game *game, const char *path, uint8_t *bytes, struct error *err)
{
	size_t size = game->choices.save_size;
	FILE *file = infile_open(path, err);
	if (!file)
		return false;
	size_t len = fread(bytes, 1, size, file);
	while (len <= MOST_FACTOR * size + MOST_EXTRA && getc(file) != EOF)
		len++;
	bool ok = !ferror(file) || error_from_errno(err);
	infile_close(file);
	if (ok && (len < size || len > MOST_FACTOR * size + MOST_EXTRA))
		return error_set(err, "is too %s for a save of %s, which has %zu KiB",
		                 len < size ? "small" : "large", game->name, size >> 10);
	return ok;
}

static const struct run_save *keep(struct kept *fresh)
{
	for (struct kept *old = all; old; old = old->next) {
		if (old->save.len == fresh->save.len && strcmp(old->name, fresh->name) == 0 &&
		    memcmp(old->bytes, fresh->bytes, old->save.len) == 0) {
			free(fresh);
			return &old->save;
		}
	}
	fresh->next = all;
	all = fresh;
	return &fresh->save;
}

const struct run_save *savefile_read(const struct game *game, const char *name, const char *beside,
                                     struct error *err)
{
	const char *slash = beside && name[0] != '/' ? strrchr(beside, '/') : NULL;
	char path[PATH_MAX];
	if (snprintf(path, sizeof path, "%.*s%s%s", slash ? (int)(slash + 1 - beside) : 0,
	             slash ? beside : "", strcmp(name, "-") == 0 ? "./" : "", name) >= (int)sizeof path) {
		error_set(err, "the save's path is too long");
		return NULL;
	}
	struct kept *fresh = calloc(1, sizeof *fresh + game->choices.save_size);
	if (!fresh) {
		error_from_errno(err);
		return NULL;
	}
	snprintf(fresh->name, sizeof fresh->name, "%s", name);
	fresh->save = (struct run_save){ fresh->name, fresh->bytes, game->choices.save_size };
	if (read_image(game, path, fresh->bytes, err))
		return keep(fresh);
	free(fresh);
	error_prefix(err, "%s", path);
	return NULL;
}
