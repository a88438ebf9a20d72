/* usage: stepspeed rom keys
 * Prints, each as the best of many passes in CPU time: steps a second, steps a second with the default dump
 * written, and the nanoseconds of a snapshot. */
#include <stdlib.h>
#include <time.h>

#include "base/cli.h"
#include "game.h"
#include "io/romfile.h"

enum { PASSES = 100, SNAPSHOTS = 2000 };

struct bench {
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
	game_copy(b->state, b->first);
	for (; frame < b->keys.count && game_step(b->state, b->data, b->keys.frames[frame]) == GAME_GOES_ON;
	     frame++) {
		if (!dump)
			continue;
		struct dump_row row;
		game_dump(b->state, &row);
		dump_write_row(dump, &b->columns, &row);
	}
	return (double)frame / seconds_since(start);
}

/* At the run's end, when the most of the state is in use. */
static double snapshots_a_second(struct bench *b)
{
	clock_t start = clock();
	for (int i = 0; i < SNAPSHOTS; i += 2) {
		game_copy(b->saved, b->state);
		game_copy(b->state, b->saved);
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
	printf("%.0f %.0f %.0f %zu\n", best[0], best[1], 1e9 / best[2], game_state_size());
}

int main(int argc, char *argv[])
{
	cli_init("stepspeed", "rom keys", "");
	if (argc != 3)
		return cli_usage();
	struct rom rom = { 0 };
	struct bench b = { .first = malloc(game_state_size()),
		           .state = malloc(game_state_size()),
		           .saved = malloc(game_state_size()) };
	struct error err = { "out of memory" };
	FILE *sink = fopen("/dev/null", "w");
	bool ok = sink && b.first && b.state && b.saved && rom_open(&rom, argv[1], &err) &&
	          keys_load(&b.keys, argv[2], &err) &&
	          dump_parse_columns(&b.columns, NULL, DUMP_SIM_FIELDS, &err);
	struct game_data *data = ok ? game_load(&rom, argv[1], NULL, &err) : NULL;
	b.data = data;
	ok = data && game_start(b.first, data, &b.keys.setup, &err);
	if (ok)
		measure(&b, sink);
	if (sink)
		fclose(sink);
	free(b.first);
	free(b.state);
	free(b.saved);
	game_unload(data);
	keys_free(&b.keys);
	rom_close(&rom);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
