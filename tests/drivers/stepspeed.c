/* usage: stepspeed rom keys
 * Prints, each as the best of many passes in CPU time: steps a second, steps a second with the default dump
 * written, and the nanoseconds of a snapshot. */
#include <stdlib.h>
#include <time.h>

#include "base/cli.h"
#include "io/dump.h"
#include "io/keys.h"
#include "scan/cartridge.h"

enum { PASSES = 100, SNAPSHOTS = 2000 };

struct bench {
	const struct game_rules *rules;
	const struct game_data *data;
	struct keys keys;
	struct game_state *first, *state, *saved;
	struct dump_columns columns;
};

static double seconds_since(clock_t start)
{
	return (double)(clock() - start + 1) / CLOCKS_PER_SEC;
}

static double steps_a_second(struct bench *b, FILE *dump)
{
	clock_t start = clock();
	size_t frame = 0;
	game_copy(b->rules, b->state, b->first);
	for (; frame < b->keys.count &&
	       b->rules->step(b->state, b->data, b->keys.frames[frame]) == GAME_GOES_ON;
	     frame++) {
		if (!dump)
			continue;
		struct dump_row row;
		b->rules->dump(b->state, &row);
		dump_write_row(dump, &b->columns, &row);
	}
	return (double)frame / seconds_since(start);
}

/* At the run's end, when the most of the state is in use. */
static double snapshots_a_second(struct bench *b)
{
	clock_t start = clock();
	for (int i = 0; i < SNAPSHOTS; i += 2) {
		game_copy(b->rules, b->saved, b->state);
		game_copy(b->rules, b->state, b->saved);
	}
	return SNAPSHOTS / seconds_since(start);
}

static void measure(struct bench *b, FILE *sink)
{
	double best[3] = { 0 };
	for (int pass = 0; pass < PASSES; pass++) {
		double rate[] = { steps_a_second(b, NULL), steps_a_second(b, sink), snapshots_a_second(b) };
		for (size_t i = 0; i < COUNT_OF(best); i++)
			best[i] = rate[i] > best[i] ? rate[i] : best[i];
	}
	printf("%.0f %.0f %.0f %zu\n", best[0], best[1], 1e9 / best[2], b->rules->state_size);
}

static bool run(struct bench *b, struct error *err)
{
	b->first = malloc(b->rules->state_size);
	b->state = malloc(b->rules->state_size);
	b->saved = malloc(b->rules->state_size);
	FILE *sink = fopen("/dev/null", "w");
	bool ok = sink && b->first && b->state && b->saved
	                  ? b->rules->start(b->first, b->data, &b->keys.setup, err)
	                  : error_from_errno(err);
	if (ok)
		measure(b, sink);
	if (sink)
		fclose(sink);
	free(b->first);
	free(b->state);
	free(b->saved);
	return ok;
}

int main(int argc, char *argv[])
{
	cli_init("stepspeed", "rom keys", "");
	if (argc != 3)
		return cli_usage();
	static struct cartridge c;
	struct bench b = { 0 };
	struct error err;
	bool ok = cartridge_open(&c, argv[1], NULL, &err) && cartridge_load(&c, &err) &&
	          keys_load(&b.keys, c.game, argv[2], &err) &&
	          dump_parse_columns(&b.columns, &c.game->dump, NULL, dump_sim_fields(&c.game->dump), &err);
	if (ok) {
		b.rules = c.game->rules;
		b.data = c.data;
		ok = run(&b, &err);
	}
	keys_free(&b.keys);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
