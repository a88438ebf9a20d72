/* usage: drawspeed rom keys width height
 * Prints how many frames of the run are stepped and drawn in a second of CPU time: the best of a few passes.
 */
#include <stdlib.h>
#include <time.h>

#include "base/cli.h"
#include "game_picture.h"
#include "io/romfile.h"

enum { PASSES = 5 };

static double time_pass(struct game_state *state, const struct game_data *data, struct game_view *view,
                        const struct keys *keys)
{
	clock_t start = clock();
	size_t frame = 0;
	for (; frame < keys->count && game_step(state, data, keys->frames[frame]) == GAME_GOES_ON; frame++)
		game_draw(view, state);
	return (double)frame * CLOCKS_PER_SEC / (double)(clock() - start + 1);
}

int main(int argc, char *argv[])
{
	cli_init("drawspeed", "rom keys width height", "");
	if (argc != 5)
		return cli_usage();
	int width = (int)cli_number('w', argv[3], GAME_WIDTH, GAME_MAX_WIDTH);
	int height = (int)cli_number('h', argv[4], GAME_HEIGHT, GAME_MAX_HEIGHT);
	struct rom rom = { 0 };
	struct keys keys = { 0 };
	struct error err = { "out of memory" };
	bool ok = rom_open(&rom, argv[1], &err) && keys_load(&keys, argv[2], &err);
	struct game_data *data = ok ? game_load(&rom, argv[1], NULL, &err) : NULL;
	struct game_view *view = data ? game_view_new(data, width, height, false) : NULL;
	struct game_state *state = malloc(game_state_size());
	double best = 0;
	ok = view && state;
	for (int pass = 0; ok && pass < PASSES; pass++) {
		ok = game_start(state, data, &keys.setup, &err);
		double rate = ok ? time_pass(state, data, view, &keys) : 0;
		best = rate > best ? rate : best;
	}
	if (ok)
		printf("%.0f\n", best);
	free(state);
	game_view_free(view);
	game_unload(data);
	keys_free(&keys);
	rom_close(&rom);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
