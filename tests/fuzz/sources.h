/* Makes a folder for rompack from an input, in which a line "== name" starts each of the text files. */
#ifndef FUZZ_SOURCES_H
#define FUZZ_SOURCES_H

#include "fuzz.h"

#include <sys/stat.h>

#include "io/png.h"

enum { PICTURE_SIDE = 64 };

/* A file that an input may name, and the picture that is written with it. A list ends with NULLs. */
struct fuzz_source {
	const char *text, *picture;
};

static inline const char *make_path(char path[PATH_MAX], const char *folder, const char *name)
{
	if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX)
		abort();
	for (char *slash = path + strlen(folder); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		mkdir(path, 0777);
		*slash = '/';
	}
	return path;
}

/* Black, with clear pixels and two banks, which any palette can hold. */
static inline void save_picture(const char *path)
{
	uint8_t pixels[PICTURE_SIDE * PICTURE_SIDE];
	struct image image = { PICTURE_SIDE, PICTURE_SIDE, IMAGE_INDEXED, 256, .pixels = pixels };
	struct error err;
	for (size_t i = 0; i < sizeof pixels; i++)
		pixels[i] = (uint8_t)(i % (i < sizeof pixels / 2 ? 3 : 19));
	for (size_t i = 1; i < 3; i++)
		image.palette[i][3] = UINT8_MAX;
	if (!image_save(path, &image, 1, &err))
		abort();
}

static inline FILE *start_file(const char *folder, const struct fuzz_source *sources, const uint8_t *name,
                               size_t len)
{
	char path[PATH_MAX];
	for (size_t i = 0; sources[i].text; i++) {
		if (strlen(sources[i].text) != len || memcmp(sources[i].text, name, len) != 0)
			continue;
		if (sources[i].picture)
			save_picture(make_path(path, folder, sources[i].picture));
		return fopen(make_path(path, folder, sources[i].text), "wb");
	}
	return NULL;
}

static inline void write_folder(const char *folder, const struct fuzz_source *sources, const uint8_t *line,
                                const uint8_t *end)
{
	FILE *file = NULL;
	for (const uint8_t *stop; (stop = memchr(line, '\n', (size_t)(end - line))); line = stop + 1) {
		size_t len = (size_t)(stop - line);
		if (len > 3 && memcmp(line, "== ", 3) == 0) {
			if (file)
				fclose(file);
			file = start_file(folder, sources, line + 3, len - 3);
		} else if (file) {
			fwrite(line, 1, len + 1, file);
		}
	}
	if (file)
		fclose(file);
}

#endif
