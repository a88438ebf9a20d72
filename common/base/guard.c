#include "base/guard.h"

#include <assert.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <unistd.h>

struct file_id {
	dev_t device;
	ino_t inode; /* 0 for no file */
};

/* An output that is being written. A regular file is replaced by renaming, so two of them meet only if they
 * have one name in one folder. The others are written in place. */
struct guard_claim {
	LIST_ENTRY(guard_claim) link;
	struct file_id file, folder;
	char name[NAME_MAX + 1];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LIST_HEAD(claim_list, guard_claim) claims;
static void *inputs; /* a tsearch tree of struct file_id */
static char exempt[GUARD_MAX_EXEMPT][PATH_MAX];
static size_t exempt_count;
static atomic_bool started, refused;

void guard_start(void)
{
	started = true;
}

void guard_exempt(const char *start)
{
	assert(exempt_count < GUARD_MAX_EXEMPT && *start);
	snprintf(exempt[exempt_count++], PATH_MAX, "%s", start);
}

bool guard_has_refused(void)
{
	return refused;
}

static bool is_guarded(const char *path)
{
	for (size_t i = 0; i < exempt_count; i++)
		if (strncmp(path, exempt[i], strlen(exempt[i])) == 0)
			return false;
	return started;
}

static bool refuse(struct error *err, const char *cause)
{
	refused = true;
	return error_set(err, "%s", cause);
}

static struct file_id id_of(const struct stat *status)
{
	return (struct file_id){ status->st_dev, status->st_ino };
}

static int compare_ids(const void *left, const void *right)
{
	const struct file_id *a = left, *b = right;
	if (a->device != b->device)
		return a->device < b->device ? -1 : 1;
	return (a->inode > b->inode) - (a->inode < b->inode);
}

static bool same_file(struct file_id a, struct file_id b)
{
	return a.inode != 0 && compare_ids(&a, &b) == 0;
}

static struct file_id stdout_id(void)
{
	struct stat status;
	return fstat(STDOUT_FILENO, &status) == 0 ? id_of(&status) : (struct file_id){ 0 };
}

static bool remember_input(struct file_id id, struct error *err)
{
	for (const struct guard_claim *claim = LIST_FIRST(&claims); claim; claim = LIST_NEXT(claim, link))
		if (same_file(claim->file, id))
			return refuse(err, "is an input, and would be replaced");
	if (tfind(&id, &inputs, compare_ids))
		return true;
	struct file_id *kept = malloc(sizeof *kept);
	if (kept)
		*kept = id;
	if (kept && tsearch(kept, &inputs, compare_ids))
		return true;
	free(kept);
	return error_set(err, "out of memory");
}

/* Only what has a name and keeps its bytes can be lost. */
static bool note_input(int descriptor, const char *path, struct error *err)
{
	struct stat status;
	if (!is_guarded(path) || fstat(descriptor, &status) != 0 || status.st_nlink == 0 ||
	    !(S_ISREG(status.st_mode) || S_ISBLK(status.st_mode)))
		return true;
	if (descriptor != STDOUT_FILENO && same_file(id_of(&status), stdout_id()))
		return refuse(
			err,
			status.st_size == 0
				? "is an input and also standard output, and the shell's > has emptied it"
				: "is an input and also standard output, and would be changed");
	pthread_mutex_lock(&lock);
	bool ok = remember_input(id_of(&status), err);
	pthread_mutex_unlock(&lock);
	return ok;
}

int infile_descriptor(const char *path, struct error *err)
{
	int descriptor = strcmp(path, "-") == 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
	                                        : open(path, O_RDONLY | O_CLOEXEC);
	if (descriptor < 0) {
		error_from_errno(err);
	} else if (!note_input(descriptor, path, err)) {
		close(descriptor);
		return -1;
	}
	return descriptor;
}

FILE *infile_open(const char *path, struct error *err)
{
	FILE *in = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");
	if (!in) {
		error_from_errno(err);
	} else if (!note_input(fileno(in), path, err)) {
		infile_close(in);
		return NULL;
	}
	return in;
}

void infile_close(FILE *in)
{
	if (in && in != stdin)
		fclose(in);
}

bool guard_has_read(const struct stat *status)
{
	struct file_id id = id_of(status);
	pthread_mutex_lock(&lock);
	bool found = tfind(&id, &inputs, compare_ids);
	pthread_mutex_unlock(&lock);
	return found;
}

void guard_forget_input(const char *path)
{
	struct stat status;
	if (stat(path, &status) != 0)
		return;
	struct file_id id = id_of(&status);
	pthread_mutex_lock(&lock);
	void **node = tfind(&id, &inputs, compare_ids), *kept = node ? *node : NULL;
	tdelete(&id, &inputs, compare_ids);
	pthread_mutex_unlock(&lock);
	free(kept);
}

static void locate(struct guard_claim *claim, const char *target)
{
	char folder[PATH_MAX];
	struct stat status;
	const char *slash = strrchr(target, '/'), *name = slash ? slash + 1 : target;
	snprintf(folder, sizeof folder, "%.*s.", (int)(name - target), target);
	snprintf(claim->name, sizeof claim->name, "%.*s", NAME_MAX, name);
	if (stat(folder, &status) == 0)
		claim->folder = id_of(&status);
}

/* A terminal or /dev/null takes any number of outputs, and so is no file here. */
static void describe(struct guard_claim *claim, const char *path, const char *target)
{
	struct stat status;
	bool exists = (strcmp(path, "-") == 0 ? fstat(STDOUT_FILENO, &status) : stat(path, &status)) == 0;
	if (exists && !S_ISCHR(status.st_mode))
		claim->file = id_of(&status);
	if (!exists || (S_ISREG(status.st_mode) && !same_file(claim->file, stdout_id())))
		locate(claim, target);
}

static bool meet(const struct guard_claim *a, const struct guard_claim *b)
{
	if (a->folder.inode == 0)
		return same_file(a->file, b->file);
	return same_file(a->folder, b->folder) && strcmp(a->name, b->name) == 0;
}

static bool add_claim(struct guard_claim *claim, struct error *err)
{
	if (tfind(&claim->file, &inputs, compare_ids))
		return refuse(err, "is an input, and would be replaced");
	for (const struct guard_claim *other = LIST_FIRST(&claims); other; other = LIST_NEXT(other, link))
		if (meet(claim, other))
			return refuse(err, "two outputs name the same file");
	LIST_INSERT_HEAD(&claims, claim, link);
	return true;
}

bool guard_claim(struct guard_claim **claim, const char *path, const char *target, struct error *err)
{
	*claim = NULL;
	if (!is_guarded(path))
		return true;
	struct guard_claim *fresh = calloc(1, sizeof *fresh);
	if (!fresh)
		return error_from_errno(err);
	describe(fresh, path, target);
	pthread_mutex_lock(&lock);
	bool ok = add_claim(fresh, err);
	pthread_mutex_unlock(&lock);
	if (ok)
		*claim = fresh;
	else
		free(fresh);
	return ok;
}

void guard_release(struct guard_claim **claim)
{
	if (!*claim)
		return;
	pthread_mutex_lock(&lock);
	LIST_REMOVE(*claim, link);
	pthread_mutex_unlock(&lock);
	free(*claim);
	*claim = NULL;
}

void guard_reserve_stdout(void)
{
	static struct guard_claim *reserved;
	struct error unused;
	if (!reserved)
		guard_claim(&reserved, "-", "-", &unused);
}
