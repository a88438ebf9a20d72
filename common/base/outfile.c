#include "base/outfile.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool outfile_open(struct outfile *out, const char *path, struct error *err)
{
	*out = (struct outfile){ 0 };
	struct stat old;
	if (strcmp(path, "-") == 0) {
		out->stream = stdout;
	} else if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
		out->stream = fopen(path, "wb");
	} else {
		size_t size = strlen(path) + 32;
		out->path = strdup(path);
		out->temporary = malloc(size);
		if (out->path && out->temporary) {
			snprintf(out->temporary, size, "%s.%ld.part", path, (long)getpid());
			out->stream = fopen(out->temporary, "wbx");
		}
	}
	if (out->stream)
		return true;
	error_from_errno(err);
	free(out->path);
	free(out->temporary);
	*out = (struct outfile){ 0 };
	return false;
}

void outfile_discard(struct outfile *out)
{
	if (out->stream && out->stream != stdout)
		fclose(out->stream);
	if (out->temporary)
		unlink(out->temporary);
	free(out->path);
	free(out->temporary);
	*out = (struct outfile){ 0 };
}

bool outfile_commit(struct outfile *out, struct error *err)
{
	bool ok = fflush(out->stream) == 0 && !ferror(out->stream);
	if (ok && out->temporary)
		ok = rename(out->temporary, out->path) == 0;
	if (!ok)
		error_from_errno(err);
	outfile_discard(out);
	return ok;
}

bool outfile_save(const char *path, const void *bytes, size_t len, struct error *err)
{
	struct outfile out;
	if (!outfile_open(&out, path, err))
		return false;
	fwrite(bytes, 1, len, out.stream);
	return outfile_commit(&out, err);
}
