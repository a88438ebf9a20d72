/* The readers of every console's movies. */
#include "fuzz.h"

#include "io/movie.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct slice file = { data, size };
	for (const struct console *console = NULL; (console = console_after(console));) {
		for (size_t i = 0; console->movies && i < console->movies->count; i++) {
			const struct movie_format *format = &console->movies->formats[i];
			struct movie movie = { 0 };
			struct error err;
			if (!format->claims || format->claims(file))
				format->read(&movie, file, &err);
			keys_free(&movie.input);
		}
	}
	return 0;
}
