#include "shelf.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/paths.h"
#include "io/romfile.h"

static const char *path_of(const struct settings *settings, const struct game *game, enum remembered which)
{
	return settings->path[settings_path_place(game, which)];
}

bool shelf_find(const struct settings *settings, const struct game *game, char path[2 * PATH_MAX])
{
	const char *rom = path_of(settings, game, REMEMBERED_ROM);
	const char *folder = path_of(settings, game, REMEMBERED_FOLDER);
	bool is_relative = *folder && *rom != '/' && *rom != '~';
	snprintf(path, 2 * PATH_MAX, "%s%s%s", is_relative ? folder : "", is_relative ? "/" : "", rom);
	return *rom && rom_exists(path);
}

bool shelf_has(const struct settings *settings, const struct game *game)
{
	char path[2 * PATH_MAX];
	return shelf_find(settings, game, path);
}

/* A pipe can't be read again. */
static bool is_stream(const char *path)
{
	return strcmp(path, "-") == 0 || strncmp(path, "/dev/", strlen("/dev/")) == 0;
}

void shelf_put(struct settings *settings, const struct game *game, const char *rom, const char *map)
{
	char folder[PATH_MAX];
	struct settings changed = *settings;
	if (!is_stream(rom) && !(map && is_stream(map)) && getcwd(folder, sizeof folder) &&
	    settings_remember(&changed, settings_path_place(game, REMEMBERED_ROM), rom) &&
	    settings_remember(&changed, settings_path_place(game, REMEMBERED_MAP), map ? map : "") &&
	    settings_remember(&changed, settings_path_place(game, REMEMBERED_FOLDER), folder))
		*settings = changed;
}

void shelf_copy(struct settings *settings, const struct game *to, const struct game *from)
{
	for (enum remembered which = REMEMBERED_ROM; which <= REMEMBERED_FOLDER; which++)
		settings_remember(settings, settings_path_place(to, which), path_of(settings, from, which));
}

/* A ROM's argument may name several files, so it is opened from the folder that it was typed in. */
struct loaded_rom *shelf_open(const struct settings *settings, const struct game *game, struct error *err)
{
	const char *map = path_of(settings, game, REMEMBERED_MAP);
	int here = open(".", O_RDONLY | O_CLOEXEC);
	bool moved = here >= 0 && chdir(path_of(settings, game, REMEMBERED_FOLDER)) == 0;
	struct loaded_rom *rom =
		loaded_rom_open(path_of(settings, game, REMEMBERED_ROM), *map ? map : NULL, err);
	if (moved && fchdir(here) != 0) {
		error_write_errno(err);
		loaded_rom_close(rom);
		rom = NULL;
	}
	if (here >= 0)
		close(here);
	return rom;
}

struct loaded_rom *shelf_open_sample(const struct game *game, struct error *err)
{
	char path[PATH_MAX];
	return path_of_data(path, game->sample, err) ? loaded_rom_open(path, NULL, err) : NULL;
}

struct loaded_rom *shelf_open_for(const struct settings *settings, const char *keys, struct error *err)
{
	struct stamp stamp;
	const struct game *game = stamp_read(&stamp, keys);
	struct loaded_rom *best = NULL, *found[] = {
		shelf_has(settings, game) ? shelf_open(settings, game, err) : NULL,
		shelf_has(settings, NULL) ? shelf_open(settings, NULL, err) : NULL,
		game->sample ? shelf_open_sample(game, err) : NULL,
	};
	for (size_t i = 0; i < COUNT_OF(found); i++) {
		bool is_remembered = i + 1 < COUNT_OF(found);
		if (found[i] && found[i]->cartridge.game == game &&
		    (strcmp(found[i]->sum, stamp.rom) == 0 || (!best && is_remembered)))
			best = found[i];
	}
	for (size_t i = 0; i < COUNT_OF(found); i++)
		if (found[i] != best)
			loaded_rom_close(found[i]);
	if (!best && access(keys, R_OK) != 0)
		error_write_errno(err);
	else if (!best)
		error_write(err, "an input file needs a ROM first, and none of %s is remembered", game->name);
	if (!best)
		error_write_prefix(err, "%s", keys);
	return best;
}
