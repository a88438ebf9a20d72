#include "head.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

#include "io/lines.h"

void head_read(const char *path, head_reader *read, void *context)
{
	struct stat status;
	struct error unused;
	struct lines in;
	if (strcmp(path, "-") == 0 || strncmp(path, "/dev/", strlen("/dev/")) == 0 ||
	    stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !lines_open(&in, path, &unused))
		return;
	while (lines_next(&in, &unused) == READ_OK &&
	       !isdigit((unsigned char)in.text[strspn(in.text, " \t\"")])) {
		char *comment = in.text + strcspn(in.text, "#");
		if (*comment)
			*comment++ = '\0';
		read(context, in.text, comment);
	}
	lines_close(&in);
}
