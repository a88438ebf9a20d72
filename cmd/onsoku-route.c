/* onsoku-route: searches for the fastest input that finishes an act. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/clock.h"
#include "base/endings.h"
#include "base/jobs.h"
#include "base/outfile.h"
#include "base/paths.h"
#include "base/progress.h"
#include "route/checkpoint.h"
#include "scan/cartridge.h"

enum { DEFAULT_SECONDS = 45, DEFAULT_MIB = 1024, MOST_SECONDS = 30 * 24 * 3600, MOST_PIXELS = INT16_MAX };
enum { MOST_WISHES = 3 * CONDITION_MAX_TERMS };

static const char help[] =
	"Continues an input file to the act's end, or improves one that gets there.\n"
	"With several input files, it starts from the fastest.\n"
	"  -o out      write that file in place of standard output\n"
	"  -t seconds  search for this long (45); 0 only picks the fastest file\n"
	"  -n steps    search for this many game frames, with the same result every time\n"
	"  -s seed     another seed gives another search (0)\n"
	"  -P x,y      reach this place, not the act's end\n"
	"  -r rings    arrive with at least this many rings\n"
	"  -u cond     reach a frame where this holds, such as x>=4000, not the act's end\n"
	"  -e cond     arrive with this holding\n"
	"  -k cond     keep this on every frame, such as rings>=50\n"
	"  -b field    arrive with the most of this field (the least, after a -), before time\n"
	"  -f n[-m]    change only frames n to m, and rejoin the rest\n"
	"  -x          join the faster parts of all the input files\n"
	"  -w keys     follow the path that this run takes\n"
	"  -c file     keep a checkpoint in this file, and go on from it if it is there\n"
	"  -H          press only what a hand can\n"
	"  -j threads  how many to use (one for each core)\n"
	"  -M mib      the most memory to use (1024)\n"
	"  -m map      a table map that overrides the scan\n"
	"  -v          report the search's speed\n";

/* Conditions are kept as text until the ROM has told the game. */
struct wish {
	int option;
	const char *text;
};

struct settings {
	struct route_options route;
	const struct game *game;
	const char *map, *model, *checkpoint, *out_path;
	struct outfile out; /* opened before the search, so that a bad name costs no time */
	struct wish wish[MOST_WISHES];
	size_t wish_count;
	bool joins, has_failed_to_save;
	int64_t seconds; /* below 0 for no limit */
	bool verbose;
	double started;
	uint64_t shown; /* of the progress meter's total */
};

static volatile sig_atomic_t interrupted;

static void interrupt(int number)
{
	(void)number;
	interrupted = 1;
}

static bool goes_on(void *context, struct route_progress progress)
{
	struct settings *settings = context;
	double elapsed = clock_seconds() - settings->started;
	uint64_t done = settings->seconds < 0 ? progress.steps : (uint64_t)(elapsed * 1000);
	char label[32] = "no route yet";
	if (progress.best.clock != ROUTE_NO_TIME)
		snprintf(label, sizeof label, "best %s", clock_text((uint32_t)progress.best.clock).text);
	progress_label(label);
	progress_add(done - settings->shown);
	settings->shown = done;
	return !interrupted && (settings->seconds < 0 || elapsed < (double)settings->seconds);
}

static bool save(void *context, const struct keys *run, struct route_progress progress, struct error *err)
{
	struct settings *settings = context;
	settings->has_failed_to_save =
		!route_checkpoint_save(settings->checkpoint, settings->game, run, progress, err);
	return !settings->has_failed_to_save;
}

static void parse_stretch(struct route_options *route, char *text)
{
	char *dash = strchr(text, '-');
	if (dash)
		*dash++ = '\0';
	route->first = *text || !dash ? (size_t)cli_number('f', text, 1, KEYS_MAX_KEPT_FRAMES) : 1;
	route->last = dash && *dash
	                      ? (size_t)cli_number('f', dash, (int64_t)route->first, KEYS_MAX_KEPT_FRAMES)
	                      : 0;
}

static void parse_place(struct route_goal *goal, int letter, char *text)
{
	char *comma = strchr(text, ',');
	if (!comma)
		exit(cli_misuse("-%c %s: a place is x,y in pixels", letter, text));
	*comma = '\0';
	goal->is_place = true;
	goal->x = (int)cli_number(letter, text, 0, MOST_PIXELS);
	goal->y = (int)cli_number(letter, comma + 1, 0, MOST_PIXELS);
}

static void parse_options(struct settings *settings, int argc, char *argv[])
{
	struct route_options *route = &settings->route;
	for (int opt; (opt = cli_option(argc, argv, "t:n:s:g:P:r:u:e:k:b:f:xw:c:Hj:M:m:o:v")) != -1;) {
		switch (opt) {
		case 't': settings->seconds = cli_number(opt, optarg, 0, MOST_SECONDS); break;
		case 'n': route->max_steps = cli_number(opt, optarg, 0, INT64_MAX); break;
		case 's': route->seed = (uint32_t)cli_number(opt, optarg, 0, UINT32_MAX); break;
		case 'g':
		case 'P': parse_place(&route->aim.goal, opt, optarg); break;
		case 'r': route->aim.goal.rings = (unsigned)cli_number(opt, optarg, 0, 999); break;
		case 'u':
		case 'e':
		case 'k':
		case 'b':
			if (settings->wish_count == MOST_WISHES)
				exit(cli_misuse("more than %d conditions", MOST_WISHES));
			settings->wish[settings->wish_count++] = (struct wish){ opt, optarg };
			break;
		case 'f': parse_stretch(route, optarg); break;
		case 'x': settings->joins = true; break;
		case 'w': settings->model = optarg; break;
		case 'c': settings->checkpoint = optarg; break;
		case 'H': route->by_hand = true; break;
		case 'j': route->threads = (unsigned)cli_number(opt, optarg, 1, JOBS_MAX_WORKERS); break;
		case 'M': route->max_memory = (size_t)cli_number(opt, optarg, 1, 1 << 20) << 20; break;
		case 'm': settings->map = optarg; break;
		case 'o': settings->out_path = optarg; break;
		default: settings->verbose = true; break;
		}
	}
	if (settings->checkpoint && strcmp(settings->checkpoint, "-") == 0)
		exit(cli_misuse("-c -: a checkpoint is read again, so it must be a file"));
	ending_require('c', settings->checkpoint, "", "a .keys file");
	ending_require('o', settings->out_path, "", "a .keys file, which onsoku-movie converts");
	if (route->first && argc - optind == 1)
		exit(cli_misuse("-f needs an input file, of which it improves a stretch"));
	if (settings->seconds < 0 && route->max_steps == UINT64_MAX)
		settings->seconds = DEFAULT_SECONDS;
}

static bool parse_prize(struct route_aim *aim, const struct dump_layout *layout, const char *text,
                        struct error *err)
{
	aim->prize_sign = *text == '-' ? -1 : 1;
	text += *text == '-';
	aim->prize_field = dump_field_named(layout, text, strlen(text));
	if (aim->prize_field < 0)
		return error_set(err, "unknown field '%s'; onsoku-dump(5) lists them", text);
	return layout->fields[aim->prize_field].role == DUMP_ROLE_STATE ||
	       error_set(err, "'%s' is no number of the game's state", text);
}

static bool parse_wish(struct route_aim *aim, const struct dump_layout *layout, struct wish wish,
                       struct error *err)
{
	if (wish.option == 'b')
		return parse_prize(aim, layout, wish.text, err);
	struct condition *condition = wish.option == 'u'   ? &aim->until
	                              : wish.option == 'e' ? &aim->arrival
	                                                   : &aim->keep;
	if (!condition_parse(condition, layout, wish.text, dump_sim_fields(layout), err))
		return false;
	int screen = dump_field_with(layout, DUMP_ROLE_SCREEN);
	return screen < 0 || !(condition->set & DUMP_BIT(screen)) ||
	       error_set(err, "the search draws no picture, so it has no field 'screen'");
}

/* All that the command line names beside the ROM. */
struct inputs {
	struct keys run, model, saved;
	const char *name;    /* of `run` */
	struct keys *others; /* kept only to be joined */
	size_t other_count;
};

static void free_inputs(struct inputs *in)
{
	keys_free(&in->run);
	keys_free(&in->model);
	keys_free(&in->saved);
	for (size_t i = 0; i < in->other_count; i++)
		keys_free(&in->others[i]);
	free(in->others);
}

/* Of several files, the run is the first of the best of those that get to the latest act. */
static int load_runs(struct inputs *in, const struct cartridge *c, const struct settings *settings,
                     char *paths[], int count)
{
	struct error err;
	in->others = calloc((size_t)count + 1, sizeof *in->others);
	if (!in->others) {
		error_write_errno(&err);
		return cli_fail(NULL, &err);
	}
	struct route_progress best = { .best = ROUTE_NO_SCORE };
	for (int i = 0; i < count; i++) {
		struct keys *next = &in->others[in->other_count++];
		struct route_progress time;
		if (!keys_load(next, c->game, paths[i], &err) ||
		    !route_time(c->game, c->data, &settings->route, next, &time, &err))
			return cli_fail(paths[i], &err);
		if (i == 0 || time.acts_before > best.acts_before ||
		    (time.acts_before == best.acts_before &&
		     route_beats(&settings->route.aim, time.best, best.best))) {
			struct keys former = in->run;
			in->run = *next;
			*next = former;
			in->name = paths[i];
			best = time;
		}
		if (i == 0 || !settings->joins)
			keys_free(&in->others[--in->other_count]);
	}
	return CLI_OK;
}

static int load_inputs(struct inputs *in, const struct cartridge *c, struct settings *settings, char *paths[],
                       int count)
{
	struct route_options *route = &settings->route;
	struct error err;
	for (const struct wish *wish = settings->wish; wish < settings->wish + settings->wish_count; wish++)
		if (!parse_wish(&route->aim, &c->game->dump, *wish, &err))
			return cli_misuse("-%c: %s", wish->option, err.text);
	if (settings->model && !keys_load(&in->model, c->game, settings->model, &err))
		return cli_fail(settings->model, &err);
	route->model = settings->model ? &in->model : NULL;
	int status = load_runs(in, c, settings, paths, count);
	route->others = in->others;
	route->other_count = in->other_count;
	if (status != CLI_OK || !settings->checkpoint)
		return status;

	bool is_there;
	if (!route_checkpoint_load(settings->checkpoint, c->game, &in->saved, &route->saved_rounds, &is_there,
	                           &err))
		return cli_fail(settings->checkpoint, &err);
	route->saved = is_there ? &in->saved : NULL;
	route->save = save;
	return CLI_OK;
}

static int write_route(struct settings *settings, const struct keys *run, const char *comment)
{
	struct error err;
	keys_write(settings->out.stream, settings->game, run, comment);
	if (settings->out.stream == stdout)
		return cli_flush_stdout();
	return outfile_commit(&settings->out, &err) ? CLI_OK : cli_fail(settings->out_path, &err);
}

static const char *why_none(const struct settings *settings)
{
	if (interrupted)
		return " before the interrupt";
	return settings->seconds == 0 ? "; with -t 0 an input file must reach the goal by itself"
	                              : "; try a longer search";
}

static int search(struct settings *settings, const struct cartridge *c, struct keys *run, const char *name)
{
	struct sigaction action = { .sa_handler = interrupt, .sa_flags = SA_RESTART };
	sigaction(SIGINT, &action, NULL);
	sigaction(SIGTERM, &action, NULL);

	struct route_progress result;
	struct error err;
	name = input_name(name);
	settings->started = clock_seconds();
	progress_begin("", settings->seconds < 0 ? settings->route.max_steps
	                                         : (uint64_t)settings->seconds * 1000);
	bool ok = route_search(c->game, c->data, &settings->route, run, &result, &err);
	progress_end();
	if (!ok)
		return cli_fail(settings->has_failed_to_save ? settings->checkpoint : name, &err);
	double seconds = clock_seconds() - settings->started;
	if (settings->verbose)
		cli_warn("%" PRIu64 " steps in %.2f s, %.0f a second", result.steps, seconds,
		         (double)result.steps / seconds);
	if (result.best.clock == ROUTE_NO_TIME && result.acts_before > 0) {
		cli_warn("%s: no route found through the act that it ends in, so the output stops there too",
		         name);
		return write_route(settings, run, NULL);
	}
	if (result.best.clock == ROUTE_NO_TIME) {
		cli_warn("%s: no route found%s", name, why_none(settings));
		return CLI_FAILED;
	}

	char comment[96];
	snprintf(comment, sizeof comment, "Arrives at %s, frame %" PRId32 " of the act's clock.",
	         clock_text((uint32_t)result.best.clock).text, result.best.clock);
	return write_route(settings, run, comment);
}

int main(int argc, char *argv[])
{
	static const cli_long_names names = {
		['c'] = "checkpoint", ['m'] = "map",     ['n'] = "frames", ['s'] = "seed",  ['t'] = "seconds",
		['u'] = "until",      ['v'] = "verbose", ['x'] = "cross",  ['o'] = "output"
	};
	cli_init("onsoku-route",
	         "[-Hvx] [-o out] [-t seconds] [-n steps] [-s seed] [-P x,y]\n"
	         "\t[-r rings] [-u cond] [-e cond] [-k cond] [-b field] [-f frames]\n"
	         "\t[-w keys] [-c file] [-j threads] [-M mib] [-m map] rom [keys ...]",
	         help);
	cli_name_options(names);
	struct settings settings = { .seconds = -1,
		                     .out_path = "-",
		                     .route = { .max_steps = UINT64_MAX,
		                                .max_memory = (size_t)DEFAULT_MIB << 20,
		                                .threads = jobs_cores(),
		                                .goes_on = goes_on,
		                                .context = &settings } };
	parse_options(&settings, argc, argv);
	if (optind == argc)
		return cli_usage();

	static struct cartridge c;
	struct error err;
	struct inputs in = { .run.setup = RUN_SETUP_DEFAULT, .name = argv[optind++] };
	bool loaded = cartridge_open(&c, in.name, settings.map, &err) &&
	              cartridge_offers(&c, c.game->search, "route search", &err) && cartridge_load(&c, &err);
	settings.game = c.game;
	int status =
		loaded ? load_inputs(&in, &c, &settings, argv + optind, argc - optind) : cli_fail(NULL, &err);
	if (status == CLI_OK && !outfile_open(&settings.out, settings.out_path, &err))
		status = cli_fail(output_name(settings.out_path), &err);
	if (status == CLI_OK)
		status = search(&settings, &c, &in.run, in.name);
	outfile_discard(&settings.out);
	free_inputs(&in);
	cartridge_close(&c);
	return status;
}
