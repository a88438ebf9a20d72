#include "usage.h"

#include <stdarg.h>
#include <string.h>

#include "base/cli.h"

enum { TEXT_SIZE = 4096 };

static char letters[TEXT_SIZE], synopsis[TEXT_SIZE], help[TEXT_SIZE];

PRINTF_LIKE(2, 3) static void append(char text[TEXT_SIZE], const char *format, ...)
{
	size_t len = strlen(text);
	va_list args;
	va_start(args, format);
	vsnprintf(text + len, TEXT_SIZE - len, format, args);
	va_end(args);
}

static void add_option(char letter, const char *value_name, const char *meaning)
{
	append(letters, "%c%s", letter, value_name ? ":" : "");
	append(help, "  -%c%s%s  %s\n", letter, value_name ? " " : "", value_name ? value_name : "", meaning);
}

static void add_own_options(void)
{
	add_option('l', NULL, "list the songs");
	add_option('o', "out", "the file, - for standard output, or a folder for several files");
	add_option('X', "format", "one of those below (default: by the file's extension, or wav)");
	add_option('a', NULL, "all songs");
	add_option('A', NULL, "an album: numbered tracks with ReplayGain, and a playlist");
	add_option('T', "tag", "album=NAME or artist=NAME");
	add_option('d', "bits", "16 (the default) or 24");
	add_option('r', "rate", "samples a second (default 48000)");
	add_option('n', "loops", "passes of the loop (default 2; 0 is until -t)");
	add_option('f', "fade", "seconds of fade after them (default 10)");
	add_option('t', "seconds", "stop there at the latest (default 3600)");
	add_option('s', NULL, "stems: a file for each track");
	add_option('M', "tracks", "mute these, as in 1,4-6");
	add_option('S', "tracks", "play only these");
	add_option('m', "map", "a table map from romscan");
}

static void add_driver(const struct music_driver *driver)
{
	struct word_list formats = { 0 };
	list_formats(&formats, &(struct drivers){ { driver }, 1 });
	append(help, "A game with the %s sound driver gives %s, and takes these too:\n", driver->name,
	       list_text(&formats, " or "));
	for (size_t i = 0; i < driver->option_count; i++)
		add_option(driver->options[i].letter, driver->options[i].value_name, driver->options[i].help);
	for (size_t i = 0; i < driver->log_count; i++)
		add_option(driver->logs[i].letter, "frames", driver->logs[i].help);
}

static void write_synopsis(const struct drivers *all)
{
	struct word_list options = { 0 }, logs = { 0 };
	list_options(&options, all);
	list_logs(&logs, all);

	append(synopsis, "[-Aas] [-d bits] [-X format] [-f fade] [-M tracks] [-m map]\n"
	                 "                  [-n loops] [-r rate] [-S tracks] [-T tag] [-t seconds]\n"
	                 "                 ");
	for (size_t i = 0; i < options.count; i++) {
		const char *value_name = drivers_option(all, options.word[i][1])->value_name;
		append(synopsis, " [%s%s%s]", options.word[i], value_name ? " " : "",
		       value_name ? value_name : "");
	}
	append(synopsis, "\n                  -o out rom [song ...]\n"
	                 "       songrender [option ...] -l rom [song ...]");
	for (size_t i = 0; i < logs.count; i++)
		append(synopsis, "\n       songrender [option ...] %s frames rom song", logs.word[i]);
}

const char *usage_init(const struct drivers *all)
{
	append(help, "Renders the music and effects of a game.\n"
	             "A song is a number, a range such as 12-26, or a part of a name that -l shows.\n");
	add_own_options();
	for (size_t i = 0; i < all->count; i++)
		add_driver(all->driver[i]);
	write_synopsis(all);
	append(letters, "F:w:"); /* the older letters for -X and -W */
	static const cli_long_names names = {
		['c'] = "clean",  ['d'] = "bits",  ['X'] = "format",  ['l'] = "list",  ['m'] = "map",
		['o'] = "output", ['s'] = "stems", ['t'] = "seconds", ['W'] = "tones", ['x'] = "mix"
	};
	cli_init("songrender", synopsis, help);
	cli_name_options(names);
	return letters;
}
