/* Library code returns the cause of a failure and leaves reporting it to the tool. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at, args_at) __attribute__((format(printf, format_at, args_at)))

struct error {
	char text[1024]; /* "place: cause"; the tool puts its own name and the file's in front */
};

void error_write(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);
void error_write_prefix(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);
void error_write_errno(struct error *err);

/* A plain false after a comma would draw a warning wherever the value is not used. */
static inline bool error_failed(void)
{
	return false;
}

/* All three are false, in a way that compilers and analyzers can see, so that a failing function can end
 * with `return error_set(...)`. */
#define error_set(...) (error_write(__VA_ARGS__), error_failed())
/* Puts "place: " in front of the cause that `err` already holds. */
#define error_prefix(...) (error_write_prefix(__VA_ARGS__), error_failed())
/* The cause is errno's text. */
#define error_from_errno(err) (error_write_errno(err), error_failed())

#endif
