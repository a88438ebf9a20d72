/* onsoku-route: searches for the fastest input that finishes an act. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/clock.h"
#include "base/jobs.h"
#include "base/progress.h"
#include "route/route.h"
#include "scan/cartridge.h"

enum { DEFAULT_SECONDS = 45, DEFAULT_MIB = 1024, MOST_SECONDS = 30 * 24 * 3600, MOST_PIXELS = INT16_MAX };

static const char help[] = "Continues an input file to the act's end, or improves one that gets there.\n"
			   "With several input files, it starts from the fastest.\n"
			   "  -t seconds  search for this long (45); 0 only picks the fastest file\n"
			   "  -n steps    search for this many game frames, with the same result every time\n"
			   "  -s seed     another seed gives another search (0)\n"
			   "  -g x,y      reach this place, not the act's end\n"
			   "  -r rings    arrive with at least this many rings\n"
			   "  -H          press only what a hand can\n"
			   "  -j threads  (all cores)\n"
			   "  -M mib      the most memory to use (1024)\n"
			   "  -m map      a table map that overrides the scan\n"
			   "  -v          report the search's speed\n";

struct settings {
	struct route_options route;
	const char *map;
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
	if (progress.best != ROUTE_NO_TIME)
		snprintf(label, sizeof label, "best %s", clock_text((uint32_t)progress.best).text);
	progress_label(label);
	progress_add(done - settings->shown);
	settings->shown = done;
	return !interrupted && (settings->seconds < 0 || elapsed < (double)settings->seconds);
}

static void parse_place(struct route_goal *goal, char *text)
{
	char *comma = strchr(text, ',');
	if (!comma)
		exit(cli_misuse("-g %s: a place is x,y in pixels", text));
	*comma = '\0';
	goal->is_place = true;
	goal->x = (int)cli_number('g', text, 0, MOST_PIXELS);
	goal->y = (int)cli_number('g', comma + 1, 0, MOST_PIXELS);
}

static void parse_options(struct settings *settings, int argc, char *argv[])
{
	struct route_options *route = &settings->route;
	for (int opt; (opt = cli_option(argc, argv, "t:n:s:g:r:Hj:M:m:v")) != -1;) {
		switch (opt) {
		case 't': settings->seconds = cli_number(opt, optarg, 0, MOST_SECONDS); break;
		case 'n': route->max_steps = cli_number(opt, optarg, 0, INT64_MAX); break;
		case 's': route->seed = (uint32_t)cli_number(opt, optarg, 0, UINT32_MAX); break;
		case 'g': parse_place(&route->goal, optarg); break;
		case 'r': route->goal.rings = (unsigned)cli_number(opt, optarg, 0, 999); break;
		case 'H': route->by_hand = true; break;
		case 'j': route->threads = (unsigned)cli_number(opt, optarg, 1, JOBS_MAX_WORKERS); break;
		case 'M': route->max_memory = (size_t)cli_number(opt, optarg, 1, 1 << 20) << 20; break;
		case 'm': settings->map = optarg; break;
		default: settings->verbose = true; break;
		}
	}
	if (settings->seconds < 0 && route->max_steps == UINT64_MAX)
		settings->seconds = DEFAULT_SECONDS;
}

/* Of several files, the first of the fastest of those that get to the latest act. Gives its name, or NULL
 * after reporting a failure. */
static const char *load_fastest(struct keys *fastest, const struct cartridge *c,
                                const struct route_goal *goal, char *paths[], int count)
{
	const char *name = NULL;
	struct route_progress least = { .best = ROUTE_NO_TIME };
	for (int i = 0; i < count; i++) {
		struct keys run = { .setup = RUN_SETUP_DEFAULT };
		struct error err;
		struct route_progress time = { .best = ROUTE_NO_TIME };
		if (!keys_load(&run, c->game, paths[i], &err) ||
		    !route_time(c->game, c->data, goal, &run, &time, &err)) {
			keys_free(&run);
			cli_fail(paths[i], &err);
			return NULL;
		}
		bool is_better = time.acts_before != least.acts_before ? time.acts_before > least.acts_before
		                                                       : time.best < least.best;
		if (name && !is_better) {
			keys_free(&run);
			continue;
		}
		keys_free(fastest);
		*fastest = run;
		name = paths[i];
		least = time;
	}
	return name;
}

static int search(struct settings *settings, const struct cartridge *c, struct keys *run, const char *name)
{
	struct sigaction action = { .sa_handler = interrupt, .sa_flags = SA_RESTART };
	sigaction(SIGINT, &action, NULL);
	sigaction(SIGTERM, &action, NULL);

	struct route_progress result;
	struct error err;
	settings->started = clock_seconds();
	progress_begin("", settings->seconds < 0 ? settings->route.max_steps
	                                         : (uint64_t)settings->seconds * 1000);
	bool ok = route_search(c->game, c->data, &settings->route, run, &result, &err);
	progress_end();
	if (!ok)
		return cli_fail(name, &err);
	double seconds = clock_seconds() - settings->started;
	if (settings->verbose)
		cli_warn("%" PRIu64 " steps in %.2f s, %.0f a second", result.steps, seconds,
		         (double)result.steps / seconds);
	if (result.best == ROUTE_NO_TIME && result.acts_before > 0) {
		cli_warn("%s: no route found through the act that it ends in, so the output stops there too",
		         name);
		keys_write(stdout, c->game, run, NULL);
		return cli_flush_stdout();
	}
	if (result.best == ROUTE_NO_TIME) {
		cli_warn("%s: no route found%s", name,
		         interrupted ? " before the interrupt" : "; try a longer search");
		return CLI_FAILED;
	}

	char comment[96];
	snprintf(comment, sizeof comment, "Arrives at %s, frame %" PRId32 " of the act's clock.",
	         clock_text((uint32_t)result.best).text, result.best);
	keys_write(stdout, c->game, run, comment);
	return cli_flush_stdout();
}

int main(int argc, char *argv[])
{
	cli_init("onsoku-route",
	         "[-Hv] [-t seconds] [-n steps] [-s seed] [-g x,y] [-r rings] [-j threads] [-M mib] [-m map] "
	         "rom "
	         "[keys ...]",
	         help);
	struct settings settings = { .seconds = -1,
		                     .route = { .max_steps = UINT64_MAX,
		                                .max_memory = (size_t)DEFAULT_MIB << 20,
		                                .threads = jobs_cores(),
		                                .goes_on = goes_on,
		                                .context = &settings } };
	parse_options(&settings, argc, argv);
	if (optind == argc)
		return cli_usage();

	const char *name = argv[optind++];
	static struct cartridge c;
	struct error err;
	struct keys run = { .setup = RUN_SETUP_DEFAULT };
	bool loaded = cartridge_open(&c, name, settings.map, &err) &&
	              cartridge_offers(&c, c.game->search, "route search", &err) && cartridge_load(&c, &err);
	if (!loaded)
		cli_fail(NULL, &err);
	else if (optind < argc)
		name = load_fastest(&run, &c, &settings.route.goal, argv + optind, argc - optind);
	int status = loaded && name ? search(&settings, &c, &run, name) : CLI_FAILED;
	keys_free(&run);
	cartridge_close(&c);
	return status;
}
