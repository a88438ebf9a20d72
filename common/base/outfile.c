#include "base/outfile.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/guard.h"

enum { MAX_LINKS = 40 };

struct outfile_draft {
	LIST_ENTRY(outfile_draft) link;
	pid_t owner;         /* a forked child leaves its parent's drafts alone */
	char name[PATH_MAX]; /* as it was given; `path` has its links followed */
	char path[PATH_MAX], temporary[PATH_MAX];
};

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU };

/* A signal handler cannot take a mutex, so the list has a spin lock, held with signals blocked. */
static LIST_HEAD(draft_list, outfile_draft) drafts;
static atomic_flag drafts_busy = ATOMIC_FLAG_INIT;

static outfile_gate *the_gate;
static void *gate_context;

void outfile_set_gate(outfile_gate *gate, void *context)
{
	the_gate = gate;
	gate_context = context;
}

static sigset_t lock_drafts(void)
{
	sigset_t all;
	sigset_t before;
	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, &before);
	while (atomic_flag_test_and_set(&drafts_busy))
		continue;
	return before;
}

static void unlock_drafts(const sigset_t *before)
{
	atomic_flag_clear(&drafts_busy);
	pthread_sigmask(SIG_SETMASK, before, NULL);
}

static void remove_drafts(void)
{
	for (struct outfile_draft *draft = LIST_FIRST(&drafts); draft; draft = LIST_NEXT(draft, link))
		if (draft->owner == getpid())
			unlink(draft->temporary);
}

static void on_exit_call(void)
{
	sigset_t before = lock_drafts();
	remove_drafts();
	unlock_drafts(&before);
}

/* Keeps the lock, so that no other thread starts a file while the process dies of the signal. */
static void on_fatal_signal(int number)
{
	lock_drafts();
	remove_drafts();
	sigset_t this_one;
	sigemptyset(&this_one);
	sigaddset(&this_one, number);
	signal(number, SIG_DFL);
	pthread_sigmask(SIG_UNBLOCK, &this_one, NULL);
	raise(number);
	_exit(128 + number); /* process 1 of a container survives its own signals */
}

static void install_handlers(void)
{
	struct sigaction ours = { .sa_handler = on_fatal_signal };
	sigfillset(&ours.sa_mask);
	for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
		struct sigaction old;
		if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
			sigaction(fatal_signals[i], &ours, NULL);
	}
	signal(SIGXFSZ, SIG_IGN); /* a write past `ulimit -f` then fails as on a full disk */
	atexit(on_exit_call);
}

/* `name` as seen from the folder that holds `path`. */
static bool beside(char out[PATH_MAX], const char *path, const char *name)
{
	const char *slash = strrchr(path, '/');
	int folder = slash && name[0] != '/' ? (int)(slash + 1 - path) : 0;
	if (snprintf(out, PATH_MAX, "%.*s%s", folder, path, name) < PATH_MAX)
		return true;
	errno = ENAMETOOLONG;
	return false;
}

/* realpath would refuse a link to a file that is yet to be made. */
static bool follow_links(char out[PATH_MAX], const char *path)
{
	char target[PATH_MAX];
	char next[PATH_MAX];
	if (!beside(out, "", path))
		return false;
	for (int links = 0; links < MAX_LINKS; links++) {
		ssize_t len = readlink(out, target, sizeof target - 1);
		if (len < 0)
			return errno == EINVAL || errno == ENOENT;
		target[len] = '\0';
		if (!beside(next, out, target))
			return false;
		memcpy(out, next, PATH_MAX);
	}
	errno = ELOOP;
	return false;
}

static FILE *create_draft(struct outfile_draft *draft)
{
	static unsigned long serial;
	FILE *stream = NULL;
	draft->owner = getpid();
	sigset_t before = lock_drafts();
	do {
		char name[64];
		snprintf(name, sizeof name, ".onsoku-%ld-%lu.part", (long)draft->owner, serial++);
		if (beside(draft->temporary, draft->path, name))
			stream = fopen(draft->temporary, "wbxe");
	} while (!stream && errno == EEXIST);
	if (stream)
		LIST_INSERT_HEAD(&drafts, draft, link);
	unlock_drafts(&before);
	return stream;
}

static void open_draft(struct outfile *out, const char *path, const char *target)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, install_handlers);
	struct outfile_draft *draft = malloc(sizeof *draft);
	if (draft && beside(draft->name, "", path) && beside(draft->path, "", target))
		out->stream = create_draft(draft);
	if (out->stream)
		out->draft = draft;
	else
		free(draft);
}

static bool is_stdout(const struct stat *file)
{
	struct stat ours;
	return fstat(STDOUT_FILENO, &ours) == 0 && ours.st_dev == file->st_dev && ours.st_ino == file->st_ino;
}

bool outfile_open(struct outfile *out, const char *path, struct error *err)
{
	*out = (struct outfile){ 0 };
	char target[PATH_MAX];
	if (!follow_links(target, path))
		return error_from_errno(err);
	if (!guard_claim(&out->claim, path, target, err))
		return false;
	struct stat old;
	bool exists = stat(path, &old) == 0;
	if (strcmp(path, "-") == 0 || (exists && is_stdout(&old)))
		out->stream = stdout;
	else if (exists && !S_ISREG(old.st_mode))
		out->stream = fopen(path, "wbe");
	else if (!exists || access(path, W_OK) == 0)
		open_draft(out, path, target);
	if (out->draft && exists)
		fchmod(fileno(out->stream), old.st_mode & 0777); /* a file system without modes may refuse */
	if (out->stream)
		return true;
	error_from_errno(err);
	guard_release(&out->claim);
	return false;
}

static bool close_stream(struct outfile *out)
{
	FILE *stream = out->stream;
	out->stream = NULL;
	return !stream || stream == stdout || fclose(stream) == 0;
}

static void forget_draft(struct outfile *out)
{
	sigset_t before = lock_drafts();
	LIST_REMOVE(out->draft, link);
	unlock_drafts(&before);
	free(out->draft);
	out->draft = NULL;
}

void outfile_discard(struct outfile *out)
{
	close_stream(out);
	if (out->draft) {
		unlink(out->draft->temporary);
		forget_draft(out);
	}
	guard_release(&out->claim);
}

bool outfile_commit(struct outfile *out, struct error *err)
{
	const struct outfile_draft *draft = out->draft;
	bool ok = fflush(out->stream) == 0 && !ferror(out->stream) && close_stream(out);
	if (ok && draft && (!the_gate || the_gate(gate_context, draft->name, draft->temporary))) {
		ok = rename(draft->temporary, draft->path) == 0;
		if (ok)
			forget_draft(out);
	}
	if (!ok)
		error_from_errno(err);
	outfile_discard(out);
	return ok;
}

bool outfile_save(const char *path, const void *bytes, size_t len, struct error *err)
{
	struct outfile out;
	if (!outfile_open(&out, path, err))
		return false;
	fwrite(bytes, 1, len, out.stream);
	return outfile_commit(&out, err);
}
