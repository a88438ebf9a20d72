#include "options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cli.h"
#include "gba/sound/steps.h"
#include "gba/sound/text/words.h"

enum {
	LONGEST_SECONDS = 21600,
	DEFAULT_LIMIT = 3600,
	MOST_LOOPS = 10000,
	MOST_FRAMES = 60 * LONGEST_SECONDS
};

const char *const format_endings[] = { "wav", "flac", "ogg", "mid", "sf2", NULL };

static const char synopsis[] =
	"[-acs] [-b table] [-D mode] [-F format] [-f fade] [-M tracks] [-m map]\n"
	"                  [-n loops] [-r rate] [-S tracks] [-t seconds] -o out rom [song ...]\n"
	"       songrender [-b table] [-m map] -l rom [song ...]\n"
	"       songrender [-b table] [-m map] -x frames | -w frames rom song";

static const char help[] = "Renders the music and effects of a game that uses the MP2K sound driver.\n"
			   "A song is a number, or a part of a name that -l shows.\n"
			   "  -l  list the songs\n"
			   "  -o out  the file, - for standard output, or a folder for several files\n"
			   "  -F format  wav, flac, ogg, mid or sf2 (default: by the file's ending, or wav)\n"
			   "  -a  all songs\n"
			   "  -c  the clean sound in place of the console's\n"
			   "  -r rate  samples a second (default 48000)\n"
			   "  -n loops  passes of the loop (default 2; 0 is until -t)\n"
			   "  -f fade  seconds of fade after them (default 10)\n"
			   "  -t seconds  stop there at the latest (default 3600)\n"
			   "  -s  stems: a file for each track\n"
			   "  -M tracks  mute these, as in 1,4-6\n"
			   "  -S tracks  play only these\n"
			   "  -b table  which song table, where a ROM has several\n"
			   "  -D mode  the driver's mode word, in place of the ROM's\n"
			   "  -m map  a table map from romscan\n"
			   "  -x frames  write the driver's own 8-bit mix\n"
			   "  -w frames  print its writes to the tone channels' registers\n";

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
		int64_t low = cli_number(letter, first, 1, MP2K_TRACKS);
		int64_t high = last ? cli_number(letter, last, low, MP2K_TRACKS) : low;
		set |= (1u << high) - (1u << (low - 1));
	}
	return (uint16_t)set;
}

static void choose_format(struct options *o, const char *name)
{
	static const char *const unwritten[] = { "mp3", "m4a", "aac", "opus", NULL };
	const char *dot = o->to_folder ? NULL : strrchr(o->out, '.');
	int by_ending = !dot                            ? -1
	                : strcasecmp(dot, ".midi") == 0 ? FORMAT_MIDI
	                                                : mp2k_word_index(format_endings, dot + 1);
	int named = name ? mp2k_word_index(format_endings, name) : by_ending;
	if (name && named < 0)
		MISUSE("-F takes wav, flac, ogg, mid or sf2, not \"%s\"", name);
	bool needs_ending = named == FORMAT_FLAC || named == FORMAT_OGG;
	if (!o->to_folder && named != by_ending && (needs_ending || by_ending >= 0))
		MISUSE("-F %s needs a file that ends in .%s", name, format_endings[named]);
	if (dot && mp2k_word_index(unwritten, dot + 1) >= 0)
		MISUSE("cannot write %s; use .ogg, or pipe -o - to an encoder", dot);
	o->format = named < 0 ? FORMAT_WAV : (enum format)named;
	if (o->stems && o->format == FORMAT_SOUNDFONT)
		MISUSE("a SoundFont has no stems");
}

/* A name that is a folder takes even one song, and one that looks like a file takes no more than one. */
static void choose_folder(struct options *o)
{
	struct stat status;
	const char *dot = strrchr(o->out, '.');
	bool piped = strcmp(o->out, "-") == 0;
	if (!piped && ((stat(o->out, &status) == 0 && S_ISDIR(status.st_mode)) ||
	               (o->out[0] && o->out[strlen(o->out) - 1] == '/')))
		o->to_folder = true;
	else if (o->to_folder && (piped || (dot && mp2k_word_index(format_endings, dot + 1) >= 0)))
		MISUSE("several files need a folder after -o; -F chooses their format");
}

static void check(struct options *o, const char *format)
{
	bool raw = o->format != FORMAT_WAV;
	if (o->list && (raw || o->out))
		MISUSE("-l goes with none of -o, -w and -x");
	if (o->list)
		return;
	if (o->all == (o->song_count > 0))
		MISUSE("%s", o->all ? "-a takes no song" : "name a song, or give -a; -l lists them");
	o->to_folder = o->all || o->stems || o->song_count > 1;
	if (raw && (o->to_folder || format))
		MISUSE("-w and -x take one song, and no -F or -s");
	if (!o->out && !raw)
		MISUSE("-o is needed: a file, a folder for several, or - for standard output");
	if (!o->out)
		o->out = "-";
	if (!raw)
		choose_folder(o);
	if (strcmp(o->out, "-") == 0 && o->format != FORMAT_WRITES && isatty(STDOUT_FILENO))
		MISUSE("will not write sound to a terminal");
	if (o->loops == 0 && !o->has_limit)
		MISUSE("-n 0 needs -t");
	if (!raw)
		choose_format(o, format);
}

void options_parse(struct options *o, int argc, char *argv[])
{
	const char *format = NULL;
	uint16_t solo = 0, muted = 0;

	*o = (struct options){ .rate = 48000, .loops = 2, .fade = 10, .limit = DEFAULT_LIMIT };
	cli_init("songrender", synopsis, help);
	for (int opt; (opt = cli_option(argc, argv, "ab:cD:F:f:lM:m:n:o:r:S:st:w:x:")) != -1;) {
		switch (opt) {
		case 'a': o->all = true; break;
		case 'b': o->table = (unsigned)cli_number(opt, optarg, 1, UINT8_MAX); break;
		case 'c': o->clean = true; break;
		case 'D': o->mode = (uint32_t)cli_number(opt, optarg, 1, 0xFFFFFF); break;
		case 'F': format = optarg; break;
		case 'f': o->fade = seconds(opt, optarg); break;
		case 'l': o->list = true; break;
		case 'M': muted |= track_set(opt, optarg); break;
		case 'm': o->map = optarg; break;
		case 'n': o->loops = (unsigned)cli_number(opt, optarg, 0, MOST_LOOPS); break;
		case 'o': o->out = optarg; break;
		case 'r': o->rate = (unsigned)cli_number(opt, optarg, STEPS_MIN_RATE, STEPS_MAX_RATE); break;
		case 'S': solo |= track_set(opt, optarg); break;
		case 's': o->stems = true; break;
		case 't': o->limit = seconds(opt, optarg); break;
		default:
			o->format = opt == 'x' ? FORMAT_MIX : FORMAT_WRITES;
			o->frames = (uint32_t)cli_number(opt, optarg, 0, MOST_FRAMES);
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
	check(o, format);
}
