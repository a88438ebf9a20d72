#include "scan/folder_game.h"

#include <limits.h>
#include <strings.h>
#include <unistd.h>

#include "io/source.h"
#include "io/sourcetext.h"

static bool read_game_line(struct text *text, void *context)
{
	const struct game **named = context;
	if (!text_is(text, "game"))
		return text_unknown(text);
	for (const struct game *const *game = games; *game && text->count == 2; game++)
		if (strcasecmp((*game)->id, text->word[1]) == 0)
			*named = *game;
	return *named || error_set(text->err, "it names no game that onsoku knows");
}

bool game_of_folder(const struct game **named, const char *dir, struct error *err)
{
	char path[PATH_MAX];
	for (const struct game *const *game = games; (*named = *game); game++)
		if ((*game)->packing && (*game)->packing->claims && (*game)->packing->claims(dir))
			return true;
	snprintf(path, sizeof path, "%s/", dir);
	if (access(path, F_OK) != 0) /* the packer says what is wrong with it */
		return true;
	return !source_exists(path, dir, "/game.txt") || text_read(path, read_game_line, named, err);
}
