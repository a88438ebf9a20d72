#include "options.h"

#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/endings.h"
#include "io/view_options.h"
#include "light/light.h"
#include "notice.h"

static const char synopsis[] = "[-DeFrvx] [-b base] [-m map] [-c settings] [-s name=value] [-G ghost]\n"
			       "\t[-w watch,...] [-B rush] [-p frame] [-o keys] [-d dump]\n"
			       "\t[-g size] [-O overlay,...] [-L light,...] [rom | folder] [keys]";

static const char help[] =
	"Plays in a window, or replays an input file. Escape opens the menu.\n"
	"  -m map         take the ROM's tables from a map, as romscan prints it\n"
	"  -b base        lay the folder over this ROM, as rompack does\n"
	"  -c settings    use that settings file\n"
	"  -s name=value  change a setting for this once\n"
	"  -g size        the view, as WIDTHxHEIGHT, from the console's screen up\n"
	"  -F             the view follows a player who outruns the camera\n"
	"  -O overlays    draw collision, sensors, boxes, speeds, buttons, or all\n"
	"  -L light       dawn, day, dusk, night or cycle; rain, storm, snow or fog; no-flashes\n"
	"  -G ghost       race against that input file\n"
	"  -w watches     show fields of the dump and kinds of object, as in vx,spring\n"
	"  -e             edit the run in the piano roll\n"
	"  -B rush        take the boost's sprites and sound from that Sonic Rush ROM\n"
	"  -p frame       start paused, at that frame of the replay\n"
	"  -o keys        on exit, write the input of the last run\n"
	"  -d dump        on exit, write the state that it ended in\n"
	"  -D             show a file's fault in the window, as for a desktop's launcher\n"
	"  -r             remember this ROM in place of the one that is remembered\n"
	"  -x             exit when the replay or the game ends\n"
	"  -v             print what the window says on standard error\n";

static int is_dash(const char *path)
{
	return path && strcmp(path, "-") == 0;
}

static bool ends_with(const char *text, const char *ending)
{
	size_t len = strlen(text), tail = strlen(ending);
	return len >= tail && strcasecmp(text + len - tail, ending) == 0;
}

bool options_names_run(const char *path)
{
	return ends_with(path, ".keys") || ends_with(path, ".keys.gz");
}

bool options_names_folder(const char *path)
{
	struct stat status;
	return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void require(bool holds, const char *message)
{
	if (!holds)
		exit(cli_misuse("%s", message));
}

void options_parse(struct options *o, int argc, char *argv[])
{
	struct error err;
	o->pause_frame = -1;
	static const cli_long_names names = {
		['B'] = "rush", ['b'] = "base",   ['c'] = "settings", ['d'] = "dump",    ['G'] = "ghost",
		['m'] = "map",  ['o'] = "output", ['s'] = "set",      ['v'] = "verbose", ['w'] = "watch",
		['x'] = "exit", ['F'] = "follow", ['g'] = "size",     ['L'] = "light",   ['O'] = "overlays"
	};
	cli_init("onsoku-play", synopsis, help);
	cli_name_options(names);
	for (int opt; (opt = cli_option(argc, argv, "DeFrvxg:L:O:b:w:m:c:s:B:G:p:o:d:")) != -1;) {
		switch (opt) {
		case 'D': o->is_from_desktop = true; break;
		case 'e': o->edits = true; break;
		case 'F': o->follows = true; break;
		case 'g': o->size = optarg; break;
		case 'L': o->light = optarg; break;
		case 'O':
			if (!view_parse_overlays(&o->overlays, NULL, optarg, &err))
				exit(cli_misuse("-O: %s", err.text));
			break;
		case 'b': o->base = optarg; break;
		case 'w': o->watches = optarg; break;
		case 'r': o->remembers = true; break;
		case 'v': notice_echo(); break;
		case 'x': o->ends_with_run = true; break;
		case 'm': o->map = optarg; break;
		case 'c': o->settings_file = optarg; break;
		case 'B': o->lender = optarg; break;
		case 'G': o->ghost = optarg; break;
		case 'o': o->recording = optarg; break;
		case 'd': o->dump = optarg; break;
		case 'p': o->pause_frame = cli_number(opt, optarg, 0, KEYS_MAX_KEPT_FRAMES); break;
		case 's':
			require(o->setting_count < OPTIONS_MAX_SETTINGS, "-s is given too often");
			o->setting[o->setting_count++] = optarg;
			break;
		default: exit(cli_usage());
		}
	}
	if (argc - optind > 2)
		exit(cli_usage());
	bool has_rom = argc - optind == 2 || (argc - optind == 1 && !options_names_run(argv[optind]));
	o->rom = has_rom ? argv[optind++] : NULL;
	o->keys = optind < argc ? argv[optind] : NULL;
	ending_require('o', o->recording, "", "a .keys file, which onsoku-movie converts");
	ending_require('d', o->dump, "", "text with tabs, as .tsv");
	require(!o->keys || !options_names_folder(o->keys),
	        "a folder goes in place of the ROM, and its ROM after -b");
	require(o->rom || !o->remembers, "-r needs a ROM");
	require(o->rom || o->keys || !o->edits, "-e needs a ROM or an input file");
	require(!o->base || (o->rom && options_names_folder(o->rom) && !is_dash(o->base)),
	        "-b needs a file, and a folder to lay over it");
	require(o->rom || !o->map, "-m needs a ROM");
	require(o->keys || o->pause_frame <= 0, "-p needs an input file, for any frame but 0");
	require(!is_dash(o->settings_file) && !(o->settings_file && !*o->settings_file), "-c needs a file");
	require(is_dash(o->rom) + is_dash(o->keys) + is_dash(o->map) + is_dash(o->ghost) +
	                        is_dash(o->lender) <=
	                1,
	        "only one file can come from standard input");
	require(!o->recording || !o->dump || strcmp(o->recording, o->dump) != 0,
	        "-o and -d name the same file");
}

static void override(const struct options *o, struct settings *settings, bool of_game)
{
	for (int i = 0; i < o->setting_count; i++) {
		char line[LINES_MAX_LENGTH + 1];
		struct error err;
		snprintf(line, sizeof line, "%s", o->setting[i]);
		if (settings_line_is_of_game(line) == of_game &&
		    !settings_parse(settings, settings->game, line, &err))
			exit(cli_misuse("-s: %s", err.text));
	}
}

static void override_light(const char *text, int *value)
{
	struct light_choice light = { value[SETTING_LIGHT], value[SETTING_WEATHER], !value[SETTING_FLASHES] };
	struct error err;
	if (!light_parse(&light, text, &err))
		exit(cli_misuse("-L: %s", err.text));
	value[SETTING_LIGHT] = (int)light.time;
	value[SETTING_WEATHER] = (int)light.weather;
	value[SETTING_FLASHES] = !light.no_flashes;
}

void options_override(const struct options *o, struct settings *settings)
{
	if (o->ghost)
		settings->value[SETTING_GHOST] = true;
	require(!o->watches || settings_remember(settings, REMEMBERED_WATCH, o->watches),
	        "-w takes one list with commas");
	int *value = settings->value, scale = value[SETTING_SCALE];
	value[SETTING_SCALE] = 0;
	value[SETTING_FOLLOW] |= o->follows;
	for (unsigned i = 0; i < GAME_OVERLAY_COUNT; i++)
		value[SETTING_COLLISION + i] |= (o->overlays & GAME_OVERLAY_BIT(i)) != 0;
	if (o->light)
		override_light(o->light, value);
	override(o, settings, false);
	if (value[SETTING_SCALE]) /* it counts, whatever size the window was left at */
		value[SETTING_WINDOW_WIDTH] = value[SETTING_WINDOW_HEIGHT] = 0;
	else
		value[SETTING_SCALE] = scale;
}

void options_override_game(const struct options *o, struct settings *settings)
{
	int *value = settings->value;
	struct error err;
	if (o->size &&
	    !view_parse_size(&value[SETTING_WIDTH], &value[SETTING_HEIGHT], settings->game, o->size, &err))
		exit(cli_misuse("-g: %s", err.text));
	override(o, settings, true);
}
