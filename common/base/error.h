/* Library code returns the cause of a failure and leaves reporting it to the tool. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at, args_at) __attribute__((format(printf, format_at, args_at)))

struct error {
	char text[1024]; /* "place: cause"; the tool puts its own name and the file's in front */
};

/* All three return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts "place: " in front of the cause that `err` already holds. */
bool error_prefix(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);
/* The cause is errno's text. */
bool error_from_errno(struct error *err);

#endif
