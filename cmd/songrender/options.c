#include "options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/endings.h"
#include "base/plain.h"
#include "usage.h"

enum {
	LONGEST_SECONDS = 21600,
	DEFAULT_LIMIT = 3600,
	MOST_LOOPS = 10000,
	LONGEST_TAG = 255,
	MOST_FRAMES = 60 * LONGEST_SECONDS
};

#define MISUSE(...) exit(cli_misuse(__VA_ARGS__))

static double seconds(int letter, const char *text)
{
	char *end;
	double value = strtod(text, &end);
	if (end == text || *end || !(value >= 0 && value <= LONGEST_SECONDS))
		MISUSE("-%c takes seconds from 0 to %d, not \"%s\"", letter, LONGEST_SECONDS, text);
	return value;
}

static uint16_t track_set(int letter, char *list)
{
	unsigned set = 0;
	while (list) {
		char *last = strsep(&list, ","), *first = strsep(&last, "-");
		int64_t low = cli_number(letter, first, 1, MUSIC_MAX_TRACKS);
		int64_t high = last ? cli_number(letter, last, low, MUSIC_MAX_TRACKS) : low;
		set |= (1u << high) - (1u << (low - 1));
	}
	return (uint16_t)set;
}

static unsigned bits(const char *text)
{
	if (strcmp(text, "16") != 0 && strcmp(text, "24") != 0)
		MISUSE("-d takes 16 or 24, not \"%s\"", text);
	return text[0] == '1' ? 16 : 24;
}

static void take_tag(struct options *o, char *text)
{
	const char *name = text;
	strsep(&text, "=");
	const char **tag = strcasecmp(name, "album") == 0    ? &o->album
	                   : strcasecmp(name, "artist") == 0 ? &o->artist
	                                                     : NULL;
	if (!tag || !text || !*text)
		MISUSE("-T takes album=NAME or artist=NAME");
	if (strlen(text) > LONGEST_TAG)
		MISUSE("-T: the %s is longer than the limit of %d bytes", name, LONGEST_TAG);
	*tag = plain_text(text);
}

/* A word such as 12-26 or 81-8f may be a range, and only the ROM's driver can tell. */
static bool may_be_range(const char *word)
{
	const char *hyphen = strchr(word, '-');
	return hyphen && hyphen != word && hyphen[1] && !word[strspn(word, "0123456789abcdefABCDEFxX$-")];
}

/* -1 if it is not among `words`, which end with NULL. */
static int word_index(const char *const *words, const char *word)
{
	for (int i = 0; words[i]; i++)
		if (strcasecmp(word, words[i]) == 0)
			return i;
	return -1;
}

static void choose_format(struct options *o, const struct drivers *all, const char *name)
{
	static const char *const need_ending[] = { "flac", "ogg", NULL };
	const char *dot = o->to_folder ? NULL : strrchr(o->out, '.');
	const struct music_format *by_ending = dot ? drivers_format(all, dot + 1) : NULL;
	const struct music_format *named = name ? drivers_format(all, name) : by_ending;
	struct word_list formats = { 0 };
	list_formats(&formats, all);
	if (name && !named)
		MISUSE("--format takes %s, not \"%s\"", list_text(&formats, " or "), name);
	if (name && !o->to_folder && named != by_ending &&
	    (by_ending || word_index(need_ending, named->ending) >= 0))
		MISUSE("--format %s needs a file that ends in .%s", name, named->ending);
	if (dot && !by_ending)
		ending_require('o', o->out, "", list_text(&formats, " or "));
	o->format = named ? named : drivers_format(all, o->is_album ? "flac" : "wav");
	if ((o->is_album || o->album || o->artist) && word_index(need_ending, o->format->ending) < 0)
		MISUSE("%s needs FLAC or Ogg, which have tags", o->is_album ? "-A" : "-T");
	if (o->bits != 16 && (o->format->write || strcmp(o->format->ending, "ogg") == 0))
		MISUSE("-d needs WAV or FLAC");
	if (o->stems && !o->format->has_stems)
		MISUSE("%s has no stems", o->format->name);
}

/* A name that is a folder takes even one song, and one that looks like a file takes no more than one. */
static void choose_folder(struct options *o, const struct drivers *all)
{
	struct stat status;
	const char *dot = strrchr(o->out, '.');
	bool piped = strcmp(o->out, "-") == 0;
	if (!piped && ((stat(o->out, &status) == 0 && S_ISDIR(status.st_mode)) ||
	               (o->out[0] && o->out[strlen(o->out) - 1] == '/')))
		o->to_folder = true;
	else if (!piped && !(dot && drivers_format(all, dot + 1)))
		o->to_folder |= o->song_count == 1 && may_be_range(o->songs[0]);
	else if (o->to_folder)
		MISUSE("several files need a folder after -o; %s",
		       o->song_count > 1 && !isdigit((unsigned char)o->songs[0][0])
		               ? "for one song, put its name in quotes"
		               : "--format chooses their format");
}

static void check(struct options *o, const struct drivers *all, const char *format)
{
	struct word_list letters = { 0 };
	if (o->list && (o->log || o->out)) {
		list_word(&letters, "-o");
		list_logs(&letters, all);
		MISUSE("-l goes with none of %s", list_text(&letters, " and "));
	}
	if (o->list)
		return;
	if (o->all == (o->song_count > 0))
		MISUSE("%s", o->all ? "-a takes no song" : "name a song, or give -a; -l lists them");
	if (o->is_album && o->stems)
		MISUSE("-A does not go with -s");
	o->to_folder = o->all || o->stems || o->is_album || o->song_count > 1;
	if (o->log && (o->to_folder || format)) {
		list_logs(&letters, all);
		MISUSE("%s take one song, and no --format or -s", list_text(&letters, " and "));
	}
	const struct music_format *named = format ? drivers_format(all, format) : NULL;
	o->to_folder |= named && named->part_name;
	if (!o->out && !o->log)
		MISUSE("-o is needed: a file, a folder for several, or - for standard output");
	if (!o->out)
		o->out = "-";
	if (!o->log)
		choose_folder(o, all);
	if (strcmp(o->out, "-") == 0 && !(o->log && o->log->is_text) && isatty(STDOUT_FILENO))
		MISUSE("will not write sound to a terminal");
	if (o->loops == 0 && !o->has_limit)
		MISUSE("-n 0 needs -t");
	if (o->log)
		ending_require('o', o->out, "", "the driver's log here, as .raw or .tsv");
	else
		choose_format(o, all, format);
}

static void take_for_driver(struct options *o, const struct drivers *all, int letter, const char *value)
{
	const struct music_option *option = drivers_option(all, letter);
	o->for_driver[letter] = option && !option->value_name ? "" : value;
	if (option)
		return;
	o->log = drivers_log(all, letter);
	o->frames = (uint32_t)cli_number(letter, value, 0, MOST_FRAMES);
}

void options_parse(struct options *o, int argc, char *argv[])
{
	struct drivers all = drivers_all();
	const char *letters = usage_init(&all), *format = NULL;
	uint16_t solo = 0, muted = 0;

	*o = (struct options){ .rate = 48000, .loops = 2, .bits = 16, .fade = 10, .limit = DEFAULT_LIMIT };
	for (int opt; (opt = cli_option(argc, argv, letters)) != -1;) {
		switch (opt) {
		case 'A': o->is_album = true; break;
		case 'd': o->bits = bits(optarg); break;
		case 'T': take_tag(o, optarg); break;
		case 'a': o->all = true; break;
		case 'F':
		case 'X': format = optarg; break;
		case 'w': take_for_driver(o, &all, 'W', optarg); break;
		case 'f': o->fade = seconds(opt, optarg); break;
		case 'l': o->list = true; break;
		case 'M': muted |= track_set(opt, optarg); break;
		case 'm': o->map = optarg; break;
		case 'n': o->loops = (unsigned)cli_number(opt, optarg, 0, MOST_LOOPS); break;
		case 'o': o->out = optarg; break;
		case 'r': o->rate = (unsigned)cli_number(opt, optarg, MUSIC_MIN_RATE, MUSIC_MAX_RATE); break;
		case 'S': solo |= track_set(opt, optarg); break;
		case 's': o->stems = true; break;
		case 't': o->limit = seconds(opt, optarg); break;
		default: take_for_driver(o, &all, opt, optarg);
		}
		o->has_fade |= opt == 'f';
		o->has_limit |= opt == 't';
	}
	if (optind == argc)
		exit(cli_usage());
	o->rom = argv[optind];
	o->songs = argv + optind + 1;
	o->song_count = (size_t)(argc - optind - 1);
	o->tracks = (solo ? solo : UINT16_MAX) & ~muted;
	check(o, &all, format);
}

static void refuse_foreign_options(const struct options *o, const struct drivers *own)
{
	for (int letter = 0; letter <= UCHAR_MAX; letter++) {
		if (!o->for_driver[letter] || drivers_option(own, letter) || drivers_log(own, letter))
			continue;
		struct word_list letters = { 0 };
		list_options(&letters, own);
		list_logs(&letters, own);
		MISUSE("%s: the %s sound driver has no -%c; it has %s", o->rom, own->driver[0]->name, letter,
		       letters.count ? list_text(&letters, " and ") : "no options of its own");
	}
}

static void fit_format(struct options *o, const struct drivers *own)
{
	const char *ending = o->format->ending;
	o->format = drivers_format(own, ending);
	if (!o->format) {
		struct word_list formats = { 0 };
		list_formats(&formats, own);
		MISUSE("%s: the %s sound driver gives %s, not %s", o->rom, own->driver[0]->name,
		       list_text(&formats, " or "), ending);
	}
	if (o->format->part_name && !o->to_folder)
		MISUSE("each %s is a file of its own; give --format %s, and a folder after -o",
		       o->format->part_name, ending);
}

static int64_t value_of(const struct music_option *option, const char *text)
{
	if (!option->value_name)
		return 1;
	if (!option->words)
		return cli_number(option->letter, text, option->low, option->high);
	int index = word_index(option->words, text);
	if (index < 0) {
		struct word_list words = { 0 };
		for (const char *const *word = option->words; *word; word++)
			list_word(&words, *word);
		MISUSE("-%c takes %s, not \"%s\"", option->letter, list_text(&words, " or "), text);
	}
	return index + 1;
}

void options_fit(struct options *o, const struct music_driver *driver, int64_t value[MUSIC_MAX_OPTIONS])
{
	const struct drivers own = { { driver }, 1 };
	refuse_foreign_options(o, &own);
	if (o->format)
		fit_format(o, &own);
	if (o->log)
		o->log = drivers_log(&own, o->log->letter);
	for (size_t i = 0; i < driver->option_count; i++) {
		const char *text = o->for_driver[(unsigned char)driver->options[i].letter];
		value[i] = text ? value_of(&driver->options[i], text) : 0;
	}
}
