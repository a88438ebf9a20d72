#include "options.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/endings.h"
#include "io/soundfiles.h"

enum { MAX_SCALE = 16, DEFAULT_SONG_FRAMES = 600 };

static const char synopsis[] = "[-Eevz] [-f field,...] [-w address:size] [-T frame] [-n frames]\n"
			       "\t[-p frame,... -o name [-s scale]] [-x mix] [-W tones] [-a wav] [-B sav]\n"
			       "\t[-P [-b save] | -K | -M | -l | -S song] rom [keys]";

static const char help[] =
	"Runs an input file (standard input without one) on the ROM's own code in an emulator, and prints "
	"its state.\n"
	"  -f fields   the dump's columns; `default` and `all` stand for several\n"
	"  -w place    add a column with the memory at address:size (0x03005a20:4)\n"
	"  -T frame    list that frame's tasks\n"
	"  -v          ... with the address of each one's routine\n"
	"  -n frames   stop after so many\n"
	"  -p frames   write those frames (10,20-30) as PNG files named by -o\n"
	"  -o name     ... shot.png gives shot-010.png and so on; - is standard output\n"
	"  -s scale    enlarge pictures, 1 to 16 times\n"
	"  -z          pin the values that the game leaves to chance, as onsoku-sim has them\n"
	"  -x mix      write the sound driver's 8-bit mix\n"
	"  -W tones    write the driver's stores to the tone channels' registers\n"
	"  -a wav      write the sound as mGBA plays it\n"
	"  -B sav      write the cartridge's save as the run leaves it\n"
	"  -S song     play that song from a fresh driver, and no act\n"
	"  -P          a plain emulator: each frame of the input is one refresh from power-on\n"
	"  -b save     ... with that file as the cartridge's save\n"
	"  -K          print the act's input, given one that counts refreshes from power-on\n"
	"  -M          the reverse of -K\n"
	"  -e          ... with controller reads in place of refreshes\n"
	"  -l          list where the game's routines and variables were found\n"
	"  -E          emulate every turn of the game's waiting loop; slower, with the same result\n";

static void insist(bool holds, const char *message)
{
	if (!holds)
		exit(cli_misuse("%s", message));
}

static void add_watches(struct options *o, const char *list)
{
	for (char *end = NULL; *list; list = end + (*end == ',')) {
		unsigned long long address = strtoull(list, &end, 16);
		bool has_address = end != list;
		unsigned long size = *end == ':' ? strtoul(end + 1, &end, 10) : 1;
		if (!has_address || (*end && *end != ',') || address > UINT32_MAX ||
		    (size != 1 && size != 2 && size != 4))
			exit(cli_misuse("-w: '%s' is not address:size, with a size of 1, 2 or 4", list));
		if (address % size != 0)
			exit(cli_misuse("-w: the address 0x%08llx is not a multiple of %lu", address, size));
		if (o->watch_count == ORIGINAL_MAX_WATCHES)
			exit(cli_misuse("-w: more than %d places", ORIGINAL_MAX_WATCHES));
		o->watches[o->watch_count++] = (struct original_watch){ (uint32_t)address, (unsigned)size };
	}
}

static void set_job(struct options *o, enum job job)
{
	insist(o->job == JOB_ACT || o->job == job, "only one of -K, -l, -M, -P and -S can be given");
	o->job = job;
}

static int count_dashes(const char *const paths[], size_t count)
{
	int dashes = 0;
	for (size_t i = 0; i < count; i++)
		dashes += paths[i] && strcmp(paths[i], "-") == 0;
	return dashes;
}

/* Decides whether the dump is printed, and how far the run has to go. */
static void settle(struct options *o, bool asks_for_dump)
{
	bool plays = o->job == JOB_ACT || o->job == JOB_PLAIN, sounds = o->mix || o->tones || o->audio;
	bool takes_keys = o->job != JOB_SONG && o->job != JOB_LANDMARKS;
	int to_stdout =
		count_dashes((const char *[]){ o->prefix, o->mix, o->tones, o->audio, o->last_save }, 5);
	sound_files_require_endings(o->audio, o->mix, o->tones);
	ending_require('o', o->prefix, "png", ".png files");
	ending_require('B', o->last_save, "sav", "a .sav file");
	insist(plays || !o->last_save, "-B does not go with -K, -l, -M or -S");
	insist(takes_keys || !o->keys, "-l and -S take no input file");
	if (takes_keys && !o->keys)
		o->keys = "-";
	insist(count_dashes((const char *[]){ o->rom, o->keys, o->save }, 3) <= 1,
	       "only one file can come from standard input");
	insist(!o->stills.count == !o->prefix,
	       "-p and -o go together: -p picks frames, and -o names their pictures");
	insist(!count_dashes(&o->prefix, 1) || o->stills.ranges[0].first == o->stills.last,
	       "-o - needs -p with one frame");
	insist(plays || !(asks_for_dump || o->task_frame || o->prefix),
	       "-f, -w, -T and -p do not go with -K, -l, -M or -S");
	insist(o->job == JOB_ACT || o->job == JOB_SONG || !sounds,
	       "-x, -W and -a do not go with -K, -l, -M or -P");
	insist(o->job != JOB_SONG || sounds, "-S needs -x, -W or -a");
	insist(o->job == JOB_FROM_MOVIE || o->job == JOB_TO_MOVIE || !o->by_reads, "-e needs -K or -M");
	insist(o->job == JOB_PLAIN || !o->save, "-b needs -P");
	insist(asks_for_dump + (o->task_frame != 0) + to_stdout <= 1,
	       "only one thing can go to standard output");
	insist(count_dashes((const char *[]){ o->prefix, o->mix, o->audio }, 3) == 0 ||
	               !isatty(STDOUT_FILENO),
	       "pictures and sound are not written to a terminal: name a file or add a pipe");

	o->dumps = plays && (asks_for_dump || !(sounds || o->last_save || o->task_frame || o->prefix));
	if (o->job == JOB_SONG && !o->last_frame)
		o->last_frame = DEFAULT_SONG_FRAMES;
	if (plays && !o->dumps && !sounds && !o->last_save && !o->last_frame)
		o->last_frame = o->task_frame > o->stills.last ? o->task_frame : o->stills.last;
}

bool options_choose_columns(struct options *o, const struct game *game, struct error *err)
{
	o->screen_field = dump_field_with(&game->dump, DUMP_ROLE_SCREEN);
	return dump_parse_columns(&o->columns, &game->dump, o->fields, dump_all_fields(&game->dump), err) ||
	       error_prefix(err, "-f");
}

/* A list that suits no game is refused before any file is read, in the default game's words. */
static void check_fields(struct options *o)
{
	struct error err;
	for (size_t i = 1; games[i]; i++)
		if (options_choose_columns(o, games[i], &err))
			return;
	if (!options_choose_columns(o, games[0], &err))
		exit(cli_misuse("%s", err.text));
}

void options_parse(struct options *o, int argc, char *argv[])
{
	struct error err;
	o->scale = 1;
	static const cli_long_names names = {
		['a'] = "audio",    ['f'] = "fields",   ['l'] = "list",  ['n'] = "frames", ['o'] = "output",
		['P'] = "power-on", ['p'] = "pictures", ['s'] = "scale", ['T'] = "tasks",  ['W'] = "tones",
		['v'] = "verbose",  ['w'] = "watch",    ['x'] = "mix"
	};
	cli_init("onsoku-ref", synopsis, help);
	cli_name_options(names);
	for (int opt; (opt = cli_option(argc, argv, "B:EKLMPS:T:W:a:b:ef:ln:o:p:s:t:vw:x:z")) != -1;) {
		switch (opt) {
		case 'B': o->last_save = optarg; break;
		case 'E': o->exhaustive = true; break;
		case 'K': set_job(o, JOB_FROM_MOVIE); break;
		case 'l':
		case 'L': set_job(o, JOB_LANDMARKS); break;
		case 'M': set_job(o, JOB_TO_MOVIE); break;
		case 'P': set_job(o, JOB_PLAIN); break;
		case 'S':
			set_job(o, JOB_SONG);
			o->song = (unsigned)cli_number(opt, optarg, 0, UINT16_MAX);
			break;
		case 'T': o->task_frame = (uint32_t)cli_number(opt, optarg, 1, INT32_MAX); break;
		case 'a': o->audio = optarg; break;
		case 'b': o->save = optarg; break;
		case 'e': o->by_reads = true; break;
		case 'f': o->fields = optarg; break;
		case 'n': o->last_frame = (uint32_t)cli_number(opt, optarg, 1, INT32_MAX); break;
		case 'o': o->prefix = optarg; break;
		case 'p':
			if (!frames_parse(&o->stills, optarg, &err))
				exit(cli_misuse("-p: %s", err.text));
			break;
		case 's': o->scale = (unsigned)cli_number(opt, optarg, 1, MAX_SCALE); break;
		case 't':
		case 'W': o->tones = optarg; break;
		case 'v': o->verbose = true; break;
		case 'w': add_watches(o, optarg); break;
		case 'x': o->mix = optarg; break;
		case 'z': o->pins = true; break;
		default: exit(cli_usage());
		}
	}
	if (optind == argc || argc - optind > 2)
		exit(cli_usage());
	o->rom = argv[optind];
	o->keys = argv[optind + 1];
	check_fields(o);
	settle(o, o->fields || o->watch_count);
}
