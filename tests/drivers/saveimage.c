/* usage: saveimage rom keys
 * Plays the run, and prints the cartridge's save memory as the run leaves it. */
#include <stdlib.h>
#include <string.h>

#include "base/cli.h"
#include "io/keys.h"
#include "scan/cartridge.h"

static bool play(const struct cartridge *c, const struct keys *keys, struct game_state *state, uint8_t *image,
                 struct error *err)
{
	const struct game_rules *rules = c->game->rules;
	memset(image, UINT8_MAX, c->game->choices.save_size);
	if (keys->setup.save)
		memcpy(image, keys->setup.save->bytes, keys->setup.save->len);
	if (!rules->start(state, c->data, &keys->setup, err))
		return false;
	enum game_end end = GAME_GOES_ON;
	for (size_t frame = 0; frame < keys->count && end == GAME_GOES_ON; frame++) {
		unsigned writes = rules->save_writes(state);
		end = rules->step(state, c->data, keys->frames[frame]);
		if (rules->save_writes(state) != writes)
			rules->update_save(state, image);
	}
	fwrite(image, 1, c->game->choices.save_size, stdout);
	return true;
}

int main(int argc, char *argv[])
{
	cli_init("saveimage", "rom keys", "");
	if (argc != 3)
		return cli_usage();
	static struct cartridge c;
	struct keys keys = { 0 };
	struct error err;
	bool ok = cartridge_open(&c, argv[1], NULL, &err) && cartridge_load(&c, &err) &&
	          cartridge_offers(&c, c.game->choices.save_size ? &c : NULL, "save", &err) &&
	          keys_load(&keys, c.game, argv[2], &err);
	struct game_state *state = ok ? calloc(1, c.game->rules->state_size) : NULL;
	uint8_t *image = ok ? malloc(c.game->choices.save_size) : NULL;
	ok = ok && ((state && image) || error_from_errno(&err)) && play(&c, &keys, state, image, &err);
	free(image);
	free(state);
	keys_free(&keys);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
