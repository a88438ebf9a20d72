#include "io/ledger.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/array.h"
#include "base/outfile.h"

enum { MAX_LISTED = 1 << 20, CHUNK_SIZE = 1 << 16, SUM_DIGITS = 16 };

/* Of several entries with one name, the first in this order stands. */
enum origin { WRITTEN, LISTED, KEPT };

struct entry {
	char *name;   /* below the folder */
	uint64_t sum; /* the file's size, then its CRC-32 */
	enum origin origin;
};

struct ledger {
	char path[PATH_MAX];
	size_t folder_len; /* with its slash */
	bool replaces_edits, has_written, out_of_memory;
	pthread_mutex_t lock;
	struct entry *entries; /* the first `listed` are sorted */
	size_t listed, count, room;
};

static int compare_names(const void *a, const void *b)
{
	return strcmp(((const struct entry *)a)->name, ((const struct entry *)b)->name);
}

static int compare_entries(const void *a, const void *b)
{
	int order = compare_names(a, b);
	return order ? order
	             : (int)((const struct entry *)a)->origin - (int)((const struct entry *)b)->origin;
}

static void sort(struct ledger *l)
{
	if (l->count > 0)
		qsort(l->entries, l->count, sizeof *l->entries, compare_entries);
}

static void add(struct ledger *l, const char *name, uint64_t sum, enum origin origin)
{
	struct entry *grown = array_make_room(l->entries, l->count, &l->room, sizeof *grown);
	if (grown)
		l->entries = grown;
	char *copy = grown ? strdup(name) : NULL;
	if (copy)
		l->entries[l->count++] = (struct entry){ copy, sum, origin };
	else
		l->out_of_memory = true;
}

static bool sum_file(const char *path, uint64_t *sum)
{
	uint8_t chunk[CHUNK_SIZE];
	uLong crc = 0;
	uint64_t size = 0;
	FILE *in = fopen(path, "rbe");
	if (!in)
		return false;
	while (!feof(in) && !ferror(in)) {
		size_t got = fread(chunk, 1, sizeof chunk, in);
		crc = crc32_z(crc, chunk, got);
		size += got;
	}
	bool ok = !ferror(in);
	fclose(in);
	*sum = size << 32 | crc;
	return ok;
}

static const struct entry *find_listed(const struct ledger *l, const char *name)
{
	const struct entry key = { .name = (char *)name };
	return l->listed ? bsearch(&key, l->entries, l->listed, sizeof key, compare_names) : NULL;
}

static bool is_listed_as(const struct ledger *l, const char *name, uint64_t sum)
{
	const struct entry *entry = find_listed(l, name);
	return entry && entry->sum == sum;
}

enum ledger_state ledger_state_of(const struct ledger *l, const char *name)
{
	char path[2 * PATH_MAX];
	uint64_t sum = 0;
	snprintf(path, sizeof path, "%.*s%s", (int)l->folder_len, l->path, name);
	if (!find_listed(l, name) || !sum_file(path, &sum))
		return LEDGER_UNLISTED;
	return is_listed_as(l, name, sum) ? LEDGER_AS_WRITTEN : LEDGER_EDITED;
}

uint64_t ledger_sum_of(const struct ledger *l, const char *name)
{
	const struct entry *entry = find_listed(l, name);
	return entry ? entry->sum : 0;
}

bool ledger_has_folder(const struct ledger *l, const char *name)
{
	size_t len = strlen(name);
	for (size_t i = 0; i < l->listed; i++)
		if (strncmp(l->entries[i].name, name, len) == 0 && l->entries[i].name[len] == '/')
			return true;
	return false;
}

static bool may_replace(void *ledger, const char *path, const char *draft)
{
	struct ledger *l = ledger;
	uint64_t old = 0, fresh = 0;
	if (strncmp(path, l->path, l->folder_len) != 0)
		return true;
	const char *name = path + l->folder_len;
	bool is_free = l->replaces_edits || access(path, F_OK) != 0;
	bool has_old = !is_free && sum_file(path, &old);
	bool has_fresh = sum_file(draft, &fresh);

	pthread_mutex_lock(&l->lock);
	bool replaces = is_free || (has_old && ((has_fresh && old == fresh) || is_listed_as(l, name, old)));
	add(l, name, fresh, replaces ? WRITTEN : KEPT);
	l->has_written |= replaces;
	pthread_mutex_unlock(&l->lock);
	return replaces;
}

/* A line that cannot be read lists nothing, which only makes us keep more. */
static void read_list(struct ledger *l)
{
	char line[PATH_MAX];
	FILE *in = fopen(l->path, "rbe");
	if (!in)
		return;
	for (size_t lines = 0; lines < MAX_LISTED && fgets(line, sizeof line, in); lines++) {
		char *end;
		uint64_t sum = strtoull(line, &end, 16);
		line[strcspn(line, "\r\n")] = '\0';
		if (end == line + SUM_DIGITS && *end == '\t')
			add(l, end + 1, sum, LISTED);
	}
	fclose(in);
	sort(l);
	l->listed = l->count;
}

struct ledger *ledger_open(const char *dir, bool replaces_edits, struct error *err)
{
	struct ledger *l = calloc(1, sizeof *l);
	if (l && snprintf(l->path, sizeof l->path, "%s/" LEDGER_NAME, dir) < (int)sizeof l->path) {
		l->folder_len = strlen(dir) + 1;
		l->replaces_edits = replaces_edits;
		pthread_mutex_init(&l->lock, NULL);
		read_list(l);
		outfile_set_gate(may_replace, l);
		return l;
	}
	error_set(err, "%s: %s", dir, strerror(l ? ENAMETOOLONG : ENOMEM));
	free(l);
	return NULL;
}

static bool follows_namesake(const struct ledger *l, size_t i)
{
	return i > 0 && compare_names(&l->entries[i - 1], &l->entries[i]) == 0;
}

static bool write_list(const struct ledger *l, struct error *err)
{
	struct outfile out;
	if (!outfile_open(&out, l->path, err))
		return false;
	fputs("# By this list romextract tells which files were edited; see onsoku-folder(5).\n", out.stream);
	for (size_t i = 0; i < l->count; i++)
		if (l->entries[i].origin != KEPT && !follows_namesake(l, i))
			fprintf(out.stream, "%016" PRIx64 "\t%s\n", l->entries[i].sum, l->entries[i].name);
	return outfile_commit(&out, err);
}

bool ledger_close(struct ledger *l, ledger_report *report, void *context, struct error *err)
{
	outfile_set_gate(NULL, NULL);
	sort(l);
	for (size_t i = 0; i < l->count; i++)
		if (l->entries[i].origin == KEPT)
			report(context, l->entries[i].name, follows_namesake(l, i));
	bool ok = (!l->has_written || write_list(l, err)) &&
	          (!l->out_of_memory || error_set(err, "out of memory"));
	if (!ok)
		error_prefix(err, "%s", l->path);
	for (size_t i = 0; i < l->count; i++)
		free(l->entries[i].name);
	free(l->entries);
	pthread_mutex_destroy(&l->lock);
	free(l);
	return ok;
}
