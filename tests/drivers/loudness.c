/* usage: loudness rom keys music effects
 * Prints the root mean square of a run's sound at those volumes. */
#include <math.h>
#include <stdlib.h>

#include "base/cli.h"
#include "game/sound.h"
#include "io/keys.h"
#include "scan/cartridge.h"

struct meter {
	double squares;
	size_t count;
};

static void listen(void *context, const struct game_sound_run *run)
{
	struct meter *meter = context;
	for (size_t i = 0; i < 2 * run->sample_count; i++, meter->count++)
		meter->squares += run->samples[i] * run->samples[i];
}

static bool measure(const struct cartridge *c, const struct keys *keys, unsigned music, unsigned effects,
                    struct error *err)
{
	const struct game_rules *rules = c->game->rules;
	const struct game_mixing *mixing = c->game->mixing;
	struct game_state *state = malloc(rules->state_size);
	struct game_mixer *mixer = mixing->create(c->data);
	bool ok = state && mixer ? rules->start(state, c->data, &keys->setup, err) : error_from_errno(err);
	if (ok) {
		struct meter meter = { 0 };
		mixing->set_volumes(mixer, music, effects);
		mixing->feed(mixer, state, listen, &meter);
		for (size_t i = 0; i < keys->count; i++) {
			rules->step(state, c->data, keys->frames[i]);
			mixing->feed(mixer, state, listen, &meter);
		}
		printf("%.0f\n", sqrt(meter.squares / (double)meter.count));
	}
	mixing->destroy(mixer);
	free(state);
	return ok;
}

int main(int argc, char *argv[])
{
	cli_init("loudness", "rom keys music effects", "");
	if (argc != 5)
		return cli_usage();
	unsigned music = (unsigned)cli_number('m', argv[3], 0, GAME_SOUND_FULL_VOLUME);
	unsigned effects = (unsigned)cli_number('e', argv[4], 0, GAME_SOUND_FULL_VOLUME);
	static struct cartridge c;
	struct keys keys = { .setup = RUN_SETUP_DEFAULT };
	struct error err;
	bool ok = cartridge_open(&c, argv[1], NULL, &err) && cartridge_load(&c, &err) &&
	          keys_load(&keys, c.game, argv[2], &err) && measure(&c, &keys, music, effects, &err);
	keys_free(&keys);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
