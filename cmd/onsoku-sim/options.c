#include "options.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/endings.h"
#include "film.h"
#include "io/soundfiles.h"
#include "io/view_options.h"

enum { MAX_SCALE = 16, FILM_SCALE = 4 };

static const char synopsis[] = "[-eFv] [-m map] [-f field,...] [-w watch,...] [-u condition]\n"
			       "\t[-c expected] [-T frame] [-p frame,... -o name [-d png]]\n"
			       "\t[-r video] [-g size] [-s scale] [-O overlay,...] [-G ghost]\n"
			       "\t[-L light,...] [-a audio] [-x mix] [-W tones] [-B rush] rom [keys]";

static const char help[] =
	"Steps an input file (standard input without one) and prints the game's state.\n"
	"  -m map       take the ROM's tables from a map, as romscan prints it\n"
	"  -f fields    the dump's columns; `default` and `all` stand for several\n"
	"  -w watches   add columns for fields and for kinds of object, or show them on pictures\n"
	"  -u condition stop after the first frame in which it holds, such as 'x>=4000'\n"
	"  -c expected  print only where the run first differs from that dump\n"
	"  -e           ... and a dump that ends early differs too\n"
	"  -T frame     list that frame's tasks\n"
	"  -v           ... with their names; twice, with their positions and phases too\n"
	"  -p frames    write those frames (10,20-30) as PNG files named by -o\n"
	"  -o name      ... shot.png gives shot-010.png and so on; - is standard output\n"
	"  -d png       set the frame beside that picture and their difference\n"
	"  -r video     write a video with sound (.mp4, .mkv, .mov, .webm), or raw rgb24 frames\n"
	"  -g size      the view, as WIDTHxHEIGHT, from the console's screen up\n"
	"  -F           the view follows a player who outruns the camera\n"
	"  -O overlays  draw collision, sensors, boxes, speeds, buttons, or all; and timer\n"
	"  -G ghost     draw the player of that input file too\n"
	"  -B rush      take the boost's sprites and sound from that Sonic Rush ROM\n"
	"  -L light     dawn, day, dusk, night or cycle; rain, storm, snow or fog; no-flashes\n"
	"  -s scale     enlarge pictures and video, 1 to 16 times\n"
	"  -a audio     write the sound as WAV, FLAC or Ogg, in step with -r\n"
	"  -x mix       write the sound driver's own 8-bit mix\n"
	"  -W tones     list its writes to the tone channels' registers\n";

static int is_dash(const char *path)
{
	return path && strcmp(path, "-") == 0;
}

static void require(bool holds, const char *message)
{
	if (!holds)
		exit(cli_misuse("%s", message));
}

static void check(const struct options *o)
{
	bool one_still = frames_is_one(&o->stills);
	int binaries = is_dash(o->prefix) + is_dash(o->video) + is_dash(o->audio) + is_dash(o->mix);
	sound_files_require_endings(o->audio, o->mix, o->tones);
	ending_require('r', o->video, FILM_ENDINGS, ".mp4, .mkv, .mov, .webm, or raw rgb24 video as .rgb");
	ending_require('o', o->prefix, "png", ".png files");
	require(!o->exact_end || o->expected, "-e needs -c");
	require(!o->stills.count == !o->prefix,
	        "-p and -o go together: -p picks frames, and -o names their pictures");
	require(!o->expected || !(o->watch_list || o->until_text), "-c does not go with -w or -u");
	require(!(o->overlays || o->timer || o->ghost) || o->prefix || o->video,
	        "-O and -G need -p or -r, which write pictures or a video");
	require(!light_is_on(o->light) || o->prefix || o->video,
	        "-L needs -p or -r, which write pictures or a video");
	require(!o->original || one_still, "-d needs -p with one frame");
	require(!is_dash(o->prefix) || one_still, "-o - needs -p with one frame");
	require(is_dash(o->rom) + is_dash(o->keys) + is_dash(o->map) + is_dash(o->expected) +
	                        is_dash(o->original) + is_dash(o->ghost) + is_dash(o->lender) <=
	                1,
	        "only one file can come from standard input");
	require((o->fields || o->expected) + (o->task_frame != 0) + binaries + is_dash(o->tones) <= 1,
	        "only one of the dump, -T and the files named - can go to standard output");
	require(!binaries || !isatty(STDOUT_FILENO),
	        "pictures and sound are not written to a terminal: name a file or add a pipe");
}

void options_parse(struct options *o, int argc, char *argv[])
{
	struct error err;
	static const cli_long_names names = {
		['a'] = "audio",  ['B'] = "rush",     ['c'] = "compare", ['d'] = "difference",
		['F'] = "follow", ['f'] = "fields",   ['G'] = "ghost",   ['m'] = "map",
		['o'] = "output", ['p'] = "pictures", ['s'] = "scale",   ['T'] = "tasks",
		['W'] = "tones",  ['u'] = "until",    ['v'] = "verbose", ['w'] = "watch",
		['x'] = "mix",    ['g'] = "size",     ['L'] = "light",   ['O'] = "overlays"
	};
	cli_init("onsoku-sim", synopsis, help);
	cli_name_options(names);
	for (int opt; (opt = cli_option(argc, argv, "eFvB:m:f:w:u:c:T:p:o:d:r:g:O:G:L:s:a:x:t:W:")) != -1;) {
		switch (opt) {
		case 'e': o->exact_end = true; break;
		case 'F': o->follows = true; break;
		case 'v': o->detail++; break;
		case 'm': o->map = optarg; break;
		case 'f': o->fields = optarg; break;
		case 'w': o->watch_list = optarg; break;
		case 'u': o->until_text = optarg; break;
		case 'c': o->expected = optarg; break;
		case 'T': o->task_frame = (uint32_t)cli_number(opt, optarg, 1, INT32_MAX); break;
		case 'o': o->prefix = optarg; break;
		case 'd': o->original = optarg; break;
		case 'r': o->video = optarg; break;
		case 'a': o->audio = optarg; break;
		case 'x': o->mix = optarg; break;
		case 't':
		case 'W': o->tones = optarg; break;
		case 'g': o->size = optarg; break;
		case 'O':
			if (!view_parse_overlays(&o->overlays, &o->timer, optarg, &err))
				exit(cli_misuse("-O: %s", err.text));
			break;
		case 'B': o->lender = optarg; break;
		case 'G': o->ghost = optarg; break;
		case 'L':
			if (!light_parse(&o->light, optarg, &err))
				exit(cli_misuse("-L: %s", err.text));
			break;
		case 's': o->scale = (int)cli_number(opt, optarg, 1, MAX_SCALE); break;
		case 'p':
			if (!frames_parse(&o->stills, optarg, &err))
				exit(cli_misuse("-p: %s", err.text));
			break;
		default: exit(cli_usage());
		}
	}
	if (argc - optind < 1 || argc - optind > 2)
		exit(cli_usage());
	o->rom = argv[optind];
	o->keys = argc - optind == 2 ? argv[optind + 1] : "-";
	check(o);
	if (!o->scale)
		o->scale = film_is_named(o->video) && !o->prefix ? FILM_SCALE : 1;

	bool whole_run = o->expected || o->video || o->audio || o->mix || o->tones;
	o->dumps = !o->expected && (o->fields || !(whole_run || o->task_frame || o->prefix));
	if (!whole_run && !o->dumps && !o->until_text)
		o->last_frame = o->task_frame > o->stills.last ? o->task_frame : o->stills.last;
}

void options_fit(struct options *o, const struct game *game)
{
	struct error err;
	uint64_t available = dump_sim_fields(&game->dump);
	const char *fields = o->watch_list && !o->fields ? "frame" : o->fields;
	if (!dump_parse_columns(&o->columns, &game->dump, fields, available, &err))
		exit(cli_misuse("-f: %s", err.text));
	if (o->watch_list && !watches_parse(&o->watches, game, o->watch_list, &err))
		exit(cli_misuse("-w: %s", err.text));
	if (o->until_text && !condition_parse(&o->until, &game->dump, o->until_text, available, &err))
		exit(cli_misuse("-u: %s", err.text));
	o->width = game->console->width;
	o->height = game->console->height;
	if (o->size && game->drawing && !view_parse_size(&o->width, &o->height, game, o->size, &err))
		exit(cli_misuse("-g: %s", err.text));
}
