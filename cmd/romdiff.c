/* Says what a hack changed. Assets are compared as romextract writes them, so data that only moved is the
 * same. */
#define _GNU_SOURCE /* nftw */
#include <fnmatch.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/cli.h"
#include "base/guard.h"
#include "io/png.h"
#include "scan/cartridge.h"

enum { OLD, NEW, SIDES };
enum { OPEN_FOLDERS = 16, RANGE_GAP = 16 /* equal bytes that part two ranges */, CHUNK = 1 << 14 };

static const char help[] = "Lists the tables and assets in which two ROMs of one game differ.\n"
			   "  -b  list each range of bytes that differs, and not just their sum\n"
			   "  -q  leave out the assets, which take a few seconds\n";

/* The files below either folder. */
static struct {
	char **name;
	size_t count, room, skip;
} files;

static void compare_tables(const struct cartridge c[SIDES])
{
	const struct game_tables *known = c->game->tables;
	for (size_t id = 0; id < known->count; id++) {
		const struct table *old = &c[OLD].scan.tables.row[id], *new = &c[NEW].scan.tables.row[id];
		if (!old->how != !new->how)
			printf("table\t%s\tfound only in the %s ROM\n", known->names[id],
			       old->how ? "old" : "new");
		if (old->how && new->how && old->at != new->at)
			printf("table\t%s\tmoved from 0x%06zX to 0x%06zX\n", known->names[id], old->at,
			       new->at);
		if (old->how && new->how && old->count != new->count)
			printf("table\t%s\tresized from %zu to %zu\n", known->names[id], old->count,
			       new->count);
	}
}

static void compare_bytes(const struct rom *old, const struct rom *new, bool lists_ranges)
{
	size_t shared = old->size < new->size ? old->size : new->size, ranges = 0, total = 0;
	for (size_t at = 0; at < shared; at++) {
		size_t first = at, last = at, count = 0;
		if (old->bytes[at] == new->bytes[at])
			continue;
		for (; at < shared && at - last <= RANGE_GAP; at++) {
			count += old->bytes[at] != new->bytes[at];
			last = old->bytes[at] != new->bytes[at] ? at : last;
		}
		at = last;
		ranges++;
		total += count;
		if (lists_ranges)
			printf("bytes\t0x%06zX-0x%06zX\t%zu changed\n", first, last, count);
	}
	if (total && !lists_ranges)
		printf("bytes\t0x000000-0x%06zX\t%zu changed, in %zu range%s\n", shared - 1, total, ranges,
		       ranges == 1 ? "" : "s");
	if (old->size != new->size)
		printf("bytes\t0x%06zX-0x%06zX\t%s\n", shared, old->size + new->size - shared - 1,
		       old->size < new->size ? "added" : "removed");
}

static void report(void *name, const struct error *err)
{
	cli_warn("%s: %s", (const char *)name, err->text);
}

static _Atomic bool has_failed;

static void report_failure(void *name, const struct error *err)
{
	has_failed = true;
	report(name, err);
}

static int note_file(const char *path, const struct stat *status, int type, struct FTW *place)
{
	(void)status;
	(void)place;
	if (type != FTW_F)
		return 0;
	char **grown = array_make_room(files.name, files.count, &files.room, sizeof *grown);
	if (!grown)
		return -1;
	files.name = grown;
	files.name[files.count] = strdup(path + files.skip);
	return files.name[files.count++] ? 0 : -1;
}

static int remove_file(const char *path, const struct stat *status, int type, struct FTW *place)
{
	(void)status;
	(void)type;
	(void)place;
	return remove(path);
}

static int by_name(const void *a, const void *b)
{
	return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A view changes only with its source, which is listed itself. */
static bool is_view(const struct game *game, const char *name)
{
	for (const struct folder_view *v = game->packing ? game->packing->views : NULL; v && v->pattern; v++)
		if (fnmatch(v->pattern, name, 0) == 0)
			return v->source;
	return false;
}

static bool are_equal(FILE *file[SIDES])
{
	char chunk[SIDES][CHUNK];
	for (size_t len = CHUNK; len == CHUNK;) {
		len = fread(chunk[OLD], 1, CHUNK, file[OLD]);
		if (fread(chunk[NEW], 1, CHUNK, file[NEW]) != len || memcmp(chunk[OLD], chunk[NEW], len) != 0)
			return false;
	}
	return true;
}

/* Whether both files are indexed pictures with the same indices. One new colour changes hundreds of those. */
static bool differ_only_in_palette(const char *old_path, const char *new_path)
{
	struct image a = { 0 }, b = { 0 };
	struct error no_picture;
	bool is_so = image_load(old_path, &a, &no_picture) && image_load(new_path, &b, &no_picture) &&
	             a.format == IMAGE_INDEXED && b.format == IMAGE_INDEXED && a.width == b.width &&
	             a.height == b.height && memcmp(a.pixels, b.pixels, (size_t)a.width * a.height) == 0;
	image_free(&a);
	image_free(&b);
	return is_so;
}

static void compare_file(const char *scratch, const char *name)
{
	FILE *file[SIDES];
	char path[SIDES][2 * PATH_MAX];
	struct error missing;
	for (int side = 0; side < SIDES; side++) {
		snprintf(path[side], sizeof path[side], "%s/%d/%s", scratch, side, name);
		file[side] = infile_open(path[side], &missing);
	}
	if (!file[OLD] || !file[NEW])
		printf("asset\t%s\t%s\n", name, file[NEW] ? "added" : "removed");
	else if (!are_equal(file))
		printf("asset\t%s\t%s\n", name,
		       differ_only_in_palette(path[OLD], path[NEW]) ? "recoloured" : "changed");
	for (int side = 0; side < SIDES; side++)
		if (file[side])
			infile_close(file[side]);
}

static bool extract_side(const struct cartridge *c, const char *scratch, int side, struct error *err)
{
	char dir[PATH_MAX + sizeof "/0"];
	snprintf(dir, sizeof dir, "%s/%d", scratch, side);
	struct extract_request request = { .dir = dir,
		                           .kinds = ((1U << EXTRACT_PREVIEWS) - 1) & ~(1U << EXTRACT_BINARY),
		                           .context = (void *)c->name,
		                           .damaged = report,
		                           .failed = report_failure };
	if (mkdir(dir, S_IRWXU) != 0)
		return error_from_errno(err);
	c->game->assets->extract(&c->rom, &c->scan.tables,
	                         &request); /* what is damaged is reported, and skipped */
	files.skip = strlen(dir) + 1;
	if (has_failed)
		return error_set(err, "the assets could not be written there to be compared");
	return nftw(dir, note_file, OPEN_FOLDERS, FTW_PHYS) == 0 || error_from_errno(err);
}

/* A temporary folder, and a process that removes it once this one has closed the pipe or died. A signal's
 * handler could not, as threads may still be writing there. */
struct scratch {
	char path[PATH_MAX];
	int pipe[2];
	pid_t remover;
};

static bool scratch_make(struct scratch *s, struct error *err)
{
	const char *parent = getenv("TMPDIR");
	snprintf(s->path, sizeof s->path, "%s/romdiff-XXXXXX", parent && parent[0] ? parent : "/tmp");
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	bool is_made = pipe(s->pipe) == 0 && mkdtemp(s->path);
	s->remover = is_made ? fork() : -1;
	if (s->remover == 0) {
		char none;
		close(s->pipe[1]);
		_exit(read(s->pipe[0], &none, 1) != 0 ||
		      nftw(s->path, remove_file, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0);
	}
	bool ok = s->remover > 0 || error_from_errno(err);
	if (is_made && !ok)
		rmdir(s->path);
	sigprocmask(SIG_SETMASK, &before, NULL);
	return ok || error_prefix(err, "%s", s->path);
}

static void scratch_remove(const struct scratch *s)
{
	close(s->pipe[0]);
	close(s->pipe[1]);
	waitpid(s->remover, NULL, 0);
}

static bool compare_assets(const struct cartridge c[SIDES], struct error *err)
{
	struct scratch folder;
	const char *scratch = folder.path;
	if (!scratch_make(&folder, err))
		return false;
	bool ok = extract_side(&c[OLD], scratch, OLD, err) && extract_side(&c[NEW], scratch, NEW, err);
	if (ok && files.count)
		qsort(files.name, files.count, sizeof *files.name, by_name);
	for (size_t i = 0; ok && i < files.count; i++)
		if ((i == 0 || by_name(&files.name[i - 1], &files.name[i]) != 0) &&
		    !is_view(c->game, files.name[i]))
			compare_file(scratch, files.name[i]);
	while (files.count)
		free(files.name[--files.count]);
	free(files.name);
	scratch_remove(&folder);
	return ok || error_prefix(err, "%s", scratch);
}

static bool compare(const struct cartridge c[SIDES], bool lists_ranges, bool is_quick, struct error *err)
{
	const struct rom *old = &c[OLD].rom, *new = &c[NEW].rom;
	if (c[OLD].game != c[NEW].game)
		return error_set(err, "%s is %s, but %s is %s", c[OLD].name, c[OLD].game->name, c[NEW].name,
		                 c[NEW].game->name);
	if (old->size == new->size && memcmp(old->bytes, new->bytes, old->size) == 0)
		return true;
	compare_tables(c);
	if (!is_quick && c->game->assets && !compare_assets(c, err))
		return false;
	compare_bytes(old, new, lists_ranges);
	return true;
}

int main(int argc, char *argv[])
{
	static struct cartridge c[SIDES];
	bool lists_ranges = false, is_quick = false;
	cli_init("romdiff", "[-bq] old new", help);
	for (int option; (option = cli_option(argc, argv, "bq")) != -1;)
		*(option == 'b' ? &lists_ranges : &is_quick) = true;
	if (argc - optind != SIDES)
		return cli_usage();
	struct error err;
	bool ok = cartridge_open(&c[OLD], argv[optind], NULL, &err) &&
	          cartridge_open(&c[NEW], argv[optind + 1], NULL, &err) &&
	          compare(c, lists_ranges, is_quick, &err);
	cartridge_close(&c[OLD]);
	cartridge_close(&c[NEW]);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
