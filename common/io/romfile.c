#include "io/romfile.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/guard.h"
#include "io/patch.h"
#include "io/unpack.h"

enum { MAX_PATCHES = 16 };

/* One `file[:member]` of a ROM argument. */
struct part {
	char file[PATH_MAX], member[PATH_MAX];
	const char *rest; /* what follows its `+`, or NULL */
};

/* The length of the longest start of `text` that names a file and ends at a `:`, a `+` or the end; else 0. */
static size_t file_length(const char *text, char file[PATH_MAX])
{
	for (size_t len = strnlen(text, PATH_MAX - 1); len > 0; len--) {
		if (text[len] && text[len] != ':' && text[len] != '+')
			continue;
		/* A shell leaves the ~ of game.gba+~/hack.bps as it is. */
		const char *home = strncmp(text, "~/", 2) == 0 ? getenv("HOME") : NULL;
		int skip = home != NULL;
		struct stat status;
		if (snprintf(file, PATH_MAX, "%s%.*s", home ? home : "", (int)len - skip, text + skip) <
		            PATH_MAX &&
		    (strcmp(file, "-") == 0 || (stat(file, &status) == 0 && !S_ISDIR(status.st_mode))))
			return len;
	}
	return 0;
}

static void read_part(struct part *part, const char *text)
{
	size_t len = file_length(text, part->file);
	if (len == 0) /* opening the whole name will give the cause */
		len = (size_t)snprintf(part->file, sizeof part->file, "%s", text);
	const char *end = text + len;
	part->member[0] = '\0';
	if (*end == ':') { /* a member's name may hold a `+`: it ends at one that a file's name follows */
		const char *member = ++end;
		while (*end && (*end != '+' || file_length(end + 1, part->member) == 0))
			end++;
		snprintf(part->member, sizeof part->member, "%.*s", (int)(end - member), member);
	}
	part->rest = *end ? end + 1 : NULL;
}

static bool load_part(struct unpacked *out, const struct part *part, enum file_class wanted,
                      struct error *err)
{
	FILE *file = infile_open(part->file, err);
	if (!file)
		return false;
	bool ok = unpack_file(out, file, part->file, wanted, part->member[0] ? part->member : NULL, err);
	infile_close(file);
	return ok;
}

static bool apply_patches(struct rom *rom, struct part *part, struct error *err)
{
	for (int count = 0; part->rest; count++) {
		if (count == MAX_PATCHES)
			return error_set(err, "more than the limit of %d patches", MAX_PATCHES);
		read_part(part, part->rest);
		struct unpacked patch = { 0 };
		bool ok = load_part(&patch, part, FILE_PATCH, err) && patch_apply(rom, patch.bytes, err);
		free((void *)patch.bytes.bytes);
		if (!ok)
			return error_prefix(err, "patch \"%s\"", part->file);
	}
	return true;
}

bool rom_open_any(struct rom *rom, const struct console **console, const char *path, struct error *err)
{
	*rom = (struct rom){ 0 };
	struct part part;
	struct unpacked image;
	read_part(&part, path);
	if (!load_part(&image, &part, FILE_ROM, err))
		return false;
	*rom = (struct rom){ image.bytes.bytes, image.bytes.len };
	*console = image.console;
	bool ok = !image.console->straighten ||
	          image.console->straighten((uint8_t *)rom->bytes, &rom->size, err);
	ok = ok && apply_patches(rom, &part, err);
	if (ok && rom->size < image.console->header_end)
		ok = error_set(err, "cut short: it ends at byte %zu, inside the cartridge's header",
		               rom->size);
	if (!ok)
		rom_close(rom);
	return ok;
}

bool rom_open(struct rom *rom, const char *path, struct error *err)
{
	const struct console *console;
	return rom_open_any(rom, &console, path, err);
}

bool rom_exists(const char *path)
{
	char file[PATH_MAX];
	return file_length(path, file) > 0;
}
