#include "emulator.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/paths.h"
#include "scratch.h"

/* The child's three standard streams, and the ROM, which may have come from a pipe or an archive. */
enum { FILE_ROM = STDERR_FILENO + 1, FILE_COUNT };

/* The child is killed when we end, whatever ends us. It leaves nothing behind: its files have no names. */
static _Noreturn void become_tool(char *const argv[], struct scratch files[FILE_COUNT], pid_t parent)
{
	bool ready = prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent;
	for (int stream = STDIN_FILENO; ready && stream <= STDERR_FILENO; stream++)
		ready = dup2(fileno(files[stream].stream), stream) == stream;
	if (ready)
		execv(argv[0], argv);
	dprintf(STDERR_FILENO, "%s: %s\n", argv[0], strerror(errno));
	_exit(CLI_FAILED);
}

static bool run_tool(char *const argv[], struct scratch files[FILE_COUNT], int *status, struct error *err)
{
	pid_t parent = getpid(), child = fork();
	if (child == 0)
		become_tool(argv, files, parent);
	return (child > 0 && waitpid(child, status, 0) == child) || error_from_errno(err) ||
	       error_prefix(err, "%s", argv[0]);
}

static const char *after(const char *text, const char *prefix)
{
	return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

/* Its messages are passed on, but for the last one of a failure, which is the cause. */
static bool take_message(FILE *messages, int status, struct error *err)
{
	char line[sizeof err->text], last[sizeof line] = "";
	rewind(messages);
	while (fgets(line, sizeof line, messages)) {
		if (*last)
			cli_warn("%s", last);
		line[strcspn(line, "\n")] = '\0';
		snprintf(last, sizeof last, "%s", after(after(line, "onsoku-ref: "), "standard input: "));
	}
	if (status != 0)
		return error_set(err, "%s", *last ? last : "onsoku-ref stopped without a message");
	if (*last)
		cli_warn("%s", last);
	return true;
}

static bool convert(struct keys *keys, const struct game *game, enum original_crossing crossing,
                    struct scratch files[FILE_COUNT], struct error *err)
{
	static char options[][4] = { [ORIGINAL_FROM_REFRESHES] = "-K",
		                     [ORIGINAL_TO_REFRESHES] = "-M",
		                     [ORIGINAL_FROM_READS] = "-eK",
		                     [ORIGINAL_TO_READS] = "-eM" };
	char tool[PATH_MAX];
	int status = 0;
	if (!path_of_tool(tool, "onsoku-ref", err))
		return error_prefix(err, "this conversion needs the emulator");
	if (crossing == ORIGINAL_TO_REFRESHES || crossing == ORIGINAL_TO_READS || keys->setup.from_power_on)
		keys_write(files[STDIN_FILENO].stream, game, keys, NULL);
	else
		keys_write_frames(files[STDIN_FILENO].stream, game, keys);
	keys_free(keys);
	return scratch_rewind(&files[STDIN_FILENO], err) &&
	       run_tool((char *[]){ tool, options[crossing], files[FILE_ROM].path, NULL }, files, &status,
	                err) &&
	       take_message(files[STDERR_FILENO].stream, status, err) &&
	       scratch_rewind(&files[STDOUT_FILENO], err) &&
	       keys_load(keys, game, files[STDOUT_FILENO].path, err);
}

bool emulator_convert(struct keys *keys, const struct cartridge *cartridge, enum original_crossing crossing,
                      struct error *err)
{
	const struct rom *rom = &cartridge->rom;
	struct scratch files[FILE_COUNT] = { 0 };
	bool ok = true;
	for (int i = 0; ok && i < FILE_COUNT; i++)
		ok = scratch_open(&files[i], (struct slice){ rom->bytes, i == FILE_ROM ? rom->size : 0 },
		                  err);
	ok = ok && convert(keys, cartridge->game, crossing, files, err);
	for (int i = 0; i < FILE_COUNT; i++)
		scratch_close(&files[i]);
	return ok;
}
