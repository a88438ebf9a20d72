#include "scratch.h"

static bool failed(struct error *err)
{
	error_from_errno(err);
	return error_prefix(err, "a temporary file");
}

bool scratch_open(struct scratch *file, struct slice contents, struct error *err)
{
	file->stream = tmpfile();
	if (!file->stream)
		return failed(err);
	snprintf(file->path, sizeof file->path, "/dev/fd/%d", fileno(file->stream));
	if (contents.len > 0)
		fwrite(contents.bytes, 1, contents.len, file->stream);
	return scratch_rewind(file, err);
}

bool scratch_rewind(struct scratch *file, struct error *err)
{
	return (fflush(file->stream) == 0 && !ferror(file->stream) &&
	        fseek(file->stream, 0, SEEK_SET) == 0) ||
	       failed(err);
}

void scratch_close(struct scratch *file)
{
	if (file->stream)
		fclose(file->stream);
	file->stream = NULL;
}
