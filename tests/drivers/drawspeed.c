/* usage: drawspeed rom keys width height [light]
 * Prints how many frames of the run are stepped and drawn in a second of CPU time: the best of a few passes.
 */
#include <stdlib.h>
#include <time.h>

#include "base/cli.h"
#include "io/keys.h"
#include "light/light.h"
#include "scan/cartridge.h"

enum { PASSES = 5 };

static struct light *light;
static struct light_choice choice;

static double time_pass(const struct cartridge *c, struct game_state *state, struct game_view *view,
                        const struct keys *keys)
{
	clock_t start = clock();
	size_t frame = 0;
	for (;
	     frame < keys->count && c->game->rules->step(state, c->data, keys->frames[frame]) == GAME_GOES_ON;
	     frame++)
		light_draw(light, view, state, choice, (uint32_t)frame);
	return (double)frame * CLOCKS_PER_SEC / (double)(clock() - start + 1);
}

static bool measure(const struct cartridge *c, const struct keys *keys, char *size[], struct error *err)
{
	const struct game_drawing *drawing = c->game->drawing;
	int width = (int)cli_number('w', size[0], c->console->width, drawing->max_width);
	int height = (int)cli_number('h', size[1], c->console->height, drawing->max_height);
	struct game_view *view = drawing->view_new(c->data, width, height, false);
	struct game_state *state = malloc(c->game->rules->state_size);
	double best = 0;
	light = light_new(drawing);
	bool ok = (view && state && light) || error_set(err, "out of memory");
	for (int pass = 0; ok && pass < PASSES; pass++) {
		ok = c->game->rules->start(state, c->data, &keys->setup, err);
		double rate = ok ? time_pass(c, state, view, keys) : 0;
		best = rate > best ? rate : best;
	}
	if (ok)
		printf("%.0f\n", best);
	light_free(light);
	free(state);
	drawing->view_free(view);
	return ok;
}

int main(int argc, char *argv[])
{
	cli_init("drawspeed", "rom keys width height [light]", "");
	if (argc != 5 && argc != 6)
		return cli_usage();
	static struct cartridge c;
	struct keys keys = { 0 };
	struct error err;
	bool ok = (argc == 5 || light_parse(&choice, argv[5], &err)) &&
	          cartridge_open(&c, argv[1], NULL, &err) && cartridge_load(&c, &err) &&
	          cartridge_offers(&c, c.game->drawing, "pictures", &err) &&
	          keys_load(&keys, c.game, argv[2], &err) && measure(&c, &keys, argv + 3, &err);
	keys_free(&keys);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
