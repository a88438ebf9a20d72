#include "sample.h"

#include <sys/stat.h>

#include "base/paths.h"
#include "io/romfile.h"

static const struct sample samples[] = {
	{ "sample.gba", "Lantern Lake", (const char *const[]){ "kaze", "tobi", "goro", "mido" } },
	{ "sample.md", "Kite Coast", NULL },
};

const struct sample *sample_of(const struct game *game)
{
	for (size_t i = 0; game->sample && i < COUNT_OF(samples); i++)
		if (strcmp(samples[i].file, game->sample) == 0)
			return &samples[i];
	return NULL;
}

const struct sample *sample_in(const struct cartridge *c)
{
	const struct sample *sample = sample_of(c->game);
	char path[PATH_MAX];
	struct stat status;
	struct error unused;
	struct rom ours;
	if (!sample || !path_of_data(path, sample->file, &unused) || stat(path, &status) != 0 ||
	    (size_t)status.st_size != c->rom.size || !rom_open(&ours, path, &unused))
		return NULL;
	bool is_same = ours.size == c->rom.size && memcmp(ours.bytes, c->rom.bytes, ours.size) == 0;
	rom_close(&ours);
	return is_same ? sample : NULL;
}
