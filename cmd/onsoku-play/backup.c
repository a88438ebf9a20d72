#include "backup.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/guard.h"
#include "base/outfile.h"
#include "folders.h"
#include "io/savefile.h"
#include "notice.h"

enum { ERASED = 0xFF };

static bool path_of(char path[PATH_MAX], const struct loaded_rom *rom, const char *file, struct error *err)
{
	char name[NAME_MAX];
	snprintf(name, sizeof name, "%s/%s.sav", rom->folder, file);
	return folder_path(path, FOLDER_DATA, name, err);
}

static bool write_image(const char *path, const uint8_t *bytes, size_t len, struct error *err)
{
	return folder_prepare(path, err) &&
	       (outfile_save(path, bytes, len, err) || error_prefix(err, "%s", path));
}

static bool move_aside(const struct loaded_rom *rom, const char *path, struct error *err)
{
	char aside[PATH_MAX];
	if (!folder_claim_dated(aside, rom->folder, "-damaged.sav", err))
		return false;
	if (rename(path, aside) != 0)
		return error_from_errno(err) || error_prefix(err, "%s", path);
	notice_say("The save is damaged, and is kept as %s", strrchr(aside, '/') + 1);
	return true;
}

/* The copy is named by its content. */
static bool attach_copy(const struct loaded_rom *rom, struct slice image, struct run_setup *setup,
                        struct error *err)
{
	char sum[ROM_SHA1_TEXT_SIZE], name[sizeof sum + sizeof "saves/"], path[PATH_MAX];
	rom_sha1(&(struct rom){ .bytes = image.bytes, .size = image.len }, image.len, ERASED, sum);
	snprintf(name, sizeof name, "saves/%.12s", sum);
	if (!path_of(path, rom, name, err) ||
	    (access(path, F_OK) != 0 && !write_image(path, image.bytes, image.len, err)))
		return false;
	setup->save = savefile_read(rom->cartridge.game, path, NULL, err);
	return setup->save != NULL;
}

/* Fills `image` from the save at `path`, and says whether there was a sound one. Without one the image is
 * erased, and a damaged one is moved out of the way. */
static bool read_image(const struct loaded_rom *rom, const char *path, uint8_t *image, bool *found,
                       struct error *err)
{
	const struct game *game = rom->cartridge.game;
	size_t size = game->choices.save_size;
	bool exists = access(path, F_OK) == 0;
	*found = false;
	if (exists) {
		FILE *file = infile_open(path, err);
		if (!file)
			return error_prefix(err, "%s", path);
		size_t len = fread(image, 1, size, file);
		bool ok = !ferror(file) || error_from_errno(err) || error_prefix(err, "%s", path);
		infile_close(file);
		guard_forget_input(path);
		if (!ok)
			return false;
		*found = len == size && game->rules->save_is_sound((struct slice){ image, size });
	}
	if (!*found)
		memset(image, ERASED, size);
	return *found || !exists || move_aside(rom, path, err);
}

bool backup_attach(const struct loaded_rom *rom, struct run_setup *setup, struct error *err)
{
	size_t size = rom->cartridge.game->choices.save_size;
	char path[PATH_MAX];
	bool found;
	setup->save = NULL;
	if (!size)
		return true;
	uint8_t *image = malloc(size);
	if (!image)
		return error_from_errno(err);
	bool ok = path_of(path, rom, "game", err) && read_image(rom, path, image, &found, err) &&
	          (!found || attach_copy(rom, (struct slice){ image, size }, setup, err));
	free(image);
	return ok;
}

bool backup_store(const struct loaded_rom *rom, const struct timeline *run, struct error *err)
{
	size_t size = run->game->choices.save_size;
	char path[PATH_MAX];
	bool found;
	uint8_t *image = malloc(size);
	if (!image)
		return error_from_errno(err);
	bool ok = path_of(path, rom, "game", err) && read_image(rom, path, image, &found, err);
	if (ok) {
		run->game->rules->update_save(run->state, image);
		ok = write_image(path, image, size, err);
	}
	free(image);
	return ok;
}
