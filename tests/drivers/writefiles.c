/* usage: writefiles commit|exit|INT|TERM|HUP|PIPE bytes file ...
 * Writes each file on a thread of its own. Unless told to commit, it ends that way with all of them open. */
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "base/jobs.h"
#include "base/outfile.h"
#include "base/progress.h"

static struct outfile files[JOBS_MAX_WORKERS];
static atomic_int status;
static int64_t size;
static bool commit;

static void write_one(void *paths, size_t index, unsigned worker)
{
	(void)worker;
	const char *path = ((char **)paths)[index];
	struct error err;
	bool ok = outfile_open(&files[index], path, &err);
	for (int64_t i = 0; ok && i < size; i++)
		fputc('x', files[index].stream);
	if (!ok || (commit && !outfile_commit(&files[index], &err)))
		status = cli_fail(path, &err);
	progress_add(1);
}

int main(int argc, char *argv[])
{
	static const char *const names[] = {
		[SIGINT] = "INT", [SIGTERM] = "TERM", [SIGHUP] = "HUP", [SIGPIPE] = "PIPE"
	};
	cli_init("writefiles", "commit|exit|INT|TERM|HUP|PIPE bytes file ...", "");
	if (argc < 4 || argc - 3 > JOBS_MAX_WORKERS)
		return cli_usage();
	int ending = 0;
	for (int number = 1; number < (int)(sizeof names / sizeof *names); number++)
		if (names[number] && strcmp(argv[1], names[number]) == 0)
			ending = number;
	if (ending)
		signal(ending,
		       SIG_DFL); /* a test runner in the background may have passed it on as ignored */
	commit = strcmp(argv[1], "commit") == 0;
	size = cli_number('n', argv[2], 0, INT32_MAX);

	progress_begin("writing", (uint64_t)argc - 3);
	jobs_run((size_t)argc - 3, JOBS_MAX_WORKERS, write_one, argv + 3);
	progress_end();
	if (ending)
		raise(ending);
	return status;
}
