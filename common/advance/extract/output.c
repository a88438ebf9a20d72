#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "advance/extract/extractor.h"

void extract_damaged(struct extractor *x, const struct error *err)
{
	x->incomplete = true;
	x->request->damaged(x->request->context, err);
}

void extract_failed(struct extractor *x, const char *path, struct error *err)
{
	if (path)
		error_prefix(err, "%s", path);
	x->incomplete = true;
	if (!atomic_exchange(&x->stopped, true))
		x->request->failed(x->request->context, err);
}

static void fail_by_errno(struct extractor *x, const char *path)
{
	struct error err;
	error_from_errno(&err);
	extract_failed(x, path, &err);
}

void *extract_allocate(struct extractor *x, size_t size)
{
	void *memory = calloc(1, size ? size : 1);
	if (!memory)
		fail_by_errno(x, NULL);
	return memory;
}

static bool make_folders(struct extractor *x, char *path)
{
	struct stat status;
	char *last = strrchr(path, '/');
	*last = '\0';
	bool ready = stat(path, &status) == 0;
	*last = '/';
	for (char *slash = path; !ready && (slash = strchr(slash + 1, '/'));) {
		*slash = '\0';
		if (mkdir(path, 0777) != 0 && errno != EEXIST) {
			fail_by_errno(x, path);
			return false;
		}
		*slash = '/';
	}
	return true;
}

bool output_file_name(struct output *out, struct extractor *x, const char *format, ...)
{
	char name[PATH_MAX / 4];
	va_list args;
	va_start(args, format);
	vsnprintf(name, sizeof name, format, args);
	va_end(args);
	out->x = x;
	if (x->request->list) {
		x->request->list(name);
		return false;
	}
	if (snprintf(out->path, sizeof out->path, "%s/%s", x->request->dir, name) >= (int)sizeof out->path) {
		errno = ENAMETOOLONG;
		fail_by_errno(x, name);
	}
	return !x->stopped && make_folders(x, out->path);
}

FILE *output_open(struct output *out)
{
	struct error err;
	if (outfile_open(&out->file, out->path, &err))
		return out->file.stream;
	extract_failed(out->x, out->path, &err);
	return NULL;
}

void output_close(struct output *out)
{
	struct error err;
	if (!outfile_commit(&out->file, &err))
		extract_failed(out->x, out->path, &err);
}

void output_image(struct output *out, const struct image *image)
{
	struct error err;
	if (!image_save(out->path, image, 1, &err))
		extract_failed(out->x, out->path, &err);
}

void output_json(struct output *out, json_t *root)
{
	char *text = json_dumps(root, JSON_INDENT(1));
	json_decref(root);
	FILE *stream = text ? output_open(out) : NULL;
	if (stream) {
		fprintf(stream, "%s\n", text);
		output_close(out);
	} else if (!text) {
		errno = ENOMEM;
		fail_by_errno(out->x, out->path);
	}
	free(text);
}
