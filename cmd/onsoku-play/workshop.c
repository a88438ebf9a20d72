#include "workshop.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#include "base/paths.h"
#include "notice.h"

extern char **environ;

enum { QUIET_TICKS = 6, MOST_DEPTH = 8 }; /* an editor may save in several steps */

/* Watching a folder again changes nothing, so this also finds the new ones. */
static bool watch(struct workshop *w, const char *folder, int depth, struct error *err)
{
	const uint32_t events = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE;
	DIR *entries = inotify_add_watch(w->changes, folder, events) >= 0 ? opendir(folder) : NULL;
	bool ok = true;
	if (!entries) {
		error_write_errno(err);
		return error_prefix(err, "%s: can't watch it for changes", folder);
	}
	for (const struct dirent *entry; ok && depth < MOST_DEPTH && (entry = readdir(entries));) {
		char path[PATH_MAX];
		struct stat status;
		if (entry->d_name[0] != '.' && entry->d_type != DT_REG &&
		    snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) < PATH_MAX &&
		    lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
			ok = watch(w, path, depth + 1, err);
	}
	closedir(entries);
	return ok;
}

struct workshop *workshop_new(const char *folder, const char *base, const char *map, struct error *err)
{
	struct workshop *w = calloc(1, sizeof *w);
	if (w && (w->changes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) >= 0 && realpath(folder, w->folder) &&
	    (w->image = tmpfile()) && (w->messages = tmpfile())) {
		snprintf(w->base, sizeof w->base, "%s", base ? base : "");
		w->map = map;
		return w;
	}
	error_write_errno(err);
	error_write_prefix(err, "%s", folder);
	workshop_free(w);
	return NULL;
}

void workshop_free(struct workshop *w)
{
	if (!w)
		return;
	if (w->packer && kill(w->packer, SIGTERM) == 0)
		waitpid(w->packer, NULL, 0);
	if (w->changes >= 0)
		close(w->changes);
	if (w->image)
		fclose(w->image);
	if (w->messages)
		fclose(w->messages);
	free(w);
}

static bool empty(FILE *file)
{
	return ftruncate(fileno(file), 0) == 0 && lseek(fileno(file), 0, SEEK_SET) == 0;
}

static bool start_packer(struct workshop *w, struct error *err)
{
	char tool[PATH_MAX];
	const char *argv[10] = { "rompack", "-o", "-" }, **next = argv + 3;
	if (!watch(w, w->folder, 0, err) || !path_of_tool(tool, argv[0], err))
		return false;
	if (!empty(w->image) || !empty(w->messages))
		return error_from_errno(err);
	if (w->base[0]) {
		*next++ = "-b";
		*next++ = w->base;
	}
	if (w->map) {
		*next++ = "-m";
		*next++ = w->map;
	}
	*next = w->folder;
	posix_spawn_file_actions_t streams;
	posix_spawn_file_actions_init(&streams);
	posix_spawn_file_actions_adddup2(&streams, fileno(w->image), STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&streams, fileno(w->messages), STDERR_FILENO);
	int cause = posix_spawn(&w->packer, tool, &streams, NULL, (char *const *)argv, environ);
	posix_spawn_file_actions_destroy(&streams);
	if (cause)
		w->packer = 0;
	return !cause || error_set(err, "%s: %s", tool, strerror(cause));
}

/* The packer's last line is its fault, or else one of its remarks. */
static struct error last_words(const struct workshop *w)
{
	static const char name[] = "rompack: ";
	struct error words = { "" }, tail;
	off_t size = lseek(fileno(w->messages), 0, SEEK_END), room = sizeof tail.text - 1;
	ssize_t len = pread(fileno(w->messages), tail.text, (size_t)room, size > room ? size - room : 0);
	if (len <= 0)
		return words;
	tail.text[len - (tail.text[len - 1] == '\n')] = '\0';
	const char *line = strrchr(tail.text, '\n');
	line = line ? line + 1 : tail.text;
	error_write(&words, "%s", line + (strncmp(line, name, strlen(name)) == 0 ? strlen(name) : 0));
	return words;
}

/* Its quick saves and best runs go by the folder's path, so that they outlast an edit. */
static struct loaded_rom *take_image(struct workshop *w, int status, struct error *err)
{
	char path[32];
	struct error words = last_words(w);
	w->packer = 0;
	if (!WIFEXITED(status) || WEXITSTATUS(status) != 0) {
		error_write(err, "%s", *words.text ? words.text : "rompack was stopped");
		return NULL;
	}
	if (*words.text)
		notice_say("%s", words.text);
	snprintf(path, sizeof path, "/dev/fd/%d", fileno(w->image));
	struct loaded_rom *rom = loaded_rom_open(path, NULL, err);
	if (!rom) {
		const struct error cause =
			*err; /* it starts with the name of the image, which the user never saw */
		size_t skip = strncmp(cause.text, path, strlen(path)) == 0 ? strlen(path) : 0;
		error_write(err, "%s%s%s", w->folder, skip ? "" : ": ", cause.text + skip);
		return NULL;
	}
	memcpy(rom->path, w->folder, sizeof rom->path);
	snprintf(rom->folder, sizeof rom->folder, "roms/folder-%08lx",
	         crc32_z(0, (const Bytef *)w->folder, strlen(w->folder)));
	return rom;
}

struct loaded_rom *workshop_pack(struct workshop *w, struct error *err)
{
	int status = -1;
	if (!start_packer(w, err))
		return NULL;
	while (waitpid(w->packer, &status, 0) < 0 && errno == EINTR)
		continue;
	return take_image(w, status, err);
}

/* An editor's hidden files and backups do not count. */
static bool has_changed(const struct workshop *w)
{
	_Alignas(struct inotify_event) char bytes[16 * (sizeof(struct inotify_event) + NAME_MAX + 1)];
	bool counts = false;
	for (ssize_t len; (len = read(w->changes, bytes, sizeof bytes)) > 0;) {
		for (const char *at = bytes; at < bytes + len;) {
			const struct inotify_event *event = (const void *)at;
			counts |= event->len == 0 ||
			          (event->name[0] != '.' && event->name[strlen(event->name) - 1] != '~');
			at += sizeof *event + event->len;
		}
	}
	return counts;
}

bool workshop_tick(struct workshop *w, struct loaded_rom **rom, struct error *err)
{
	int status = -1;
	*rom = NULL;
	if (has_changed(w))
		w->quiet_in = QUIET_TICKS;
	if (w->packer && waitpid(w->packer, &status, WNOHANG) != 0) {
		*rom = take_image(w, status, err);
		return true;
	}
	if (w->packer || w->quiet_in == 0 || --w->quiet_in > 0)
		return false;
	notice_say("Packing the folder");
	return !start_packer(w, err);
}
