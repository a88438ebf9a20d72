#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(struct error *err, const char *format, ...)
{
	va_list args;
	va_start(args, format);
	vsnprintf(err->text, sizeof err->text, format, args);
	va_end(args);
	return false;
}

bool error_prefix(struct error *err, const char *format, ...)
{
	struct error place;
	struct error cause = *err;
	va_list args;
	va_start(args, format);
	vsnprintf(place.text, sizeof place.text, format, args);
	va_end(args);
	return error_set(err, "%s: %s", place.text, cause.text);
}

bool error_from_errno(struct error *err)
{
	return error_set(err, "%s", strerror(errno));
}
