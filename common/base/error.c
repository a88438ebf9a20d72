#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_write(struct error *err, const char *format, ...)
{
	va_list args;
	va_start(args, format);
	vsnprintf(err->text, sizeof err->text, format, args);
	va_end(args);
}

void error_write_prefix(struct error *err, const char *format, ...)
{
	struct error place;
	struct error cause = *err;
	va_list args;
	va_start(args, format);
	vsnprintf(place.text, sizeof place.text, format, args);
	va_end(args);
	error_write(err, "%s: %s", place.text, cause.text);
}

void error_write_errno(struct error *err)
{
	error_write(err, "%s", strerror(errno));
}
