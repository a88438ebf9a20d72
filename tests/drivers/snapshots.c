/* usage: snapshots rom keys
 * Plays the input twice: straight on, and with the state moved before every frame, by a snapshot, into memory
 * that holds other bytes. Fails where the two differ. Prints for how many frames each pool was in use. */
#include <string.h>

#include "advance/state.h"
#include "base/cli.h"
#include "io/keys.h"
#include "scan/cartridge.h"

static bool are_alike(const struct game_state *a, const struct game_state *b)
{
	struct dump_row row_a = { 0 }, row_b = { 0 };
	adv_dump(a, &row_a);
	adv_dump(b, &row_b);
	bool alike =
		memcmp(&row_a, &row_b, sizeof row_a) == 0 && a->video.shown_count == b->video.shown_count;
	for (size_t i = 0; alike && i < a->video.shown_count; i++) {
		const struct adv_look *x = &a->video.shown[i], *y = &b->video.shown[i];
		alike = x->x == y->x && x->y == y->y && x->frame == y->frame && x->tile == y->tile;
	}
	return alike;
}

static bool run(const struct game_data *data, const struct keys *keys, struct error *err)
{
	static struct game_state straight, moved[2];
	unsigned lost_rings = 0, hearts = 0, wamus = 0;
	if (!adv_start(&straight, data, &keys->setup, err))
		return false;
	moved[0] = straight;
	for (size_t i = 0; i < keys->count && straight.end == GAME_GOES_ON; i++) {
		struct game_state *next = &moved[(i + 1) % 2];
		memset(next, (int)i, sizeof *next);
		adv_copy(next, &moved[i % 2]);
		adv_step(next, data, keys->frames[i]);
		adv_step(&straight, data, keys->frames[i]);
		if (!are_alike(next, &straight))
			return error_set(err, "frame %zu: play from a snapshot differs", i + 1);
		lost_rings += straight.items.lost_rings != 0;
		hearts += straight.effects.hearts != 0;
		wamus += straight.objects.wamus != 0;
	}
	printf("lost-rings %u hearts %u wamus %u\n", lost_rings, hearts, wamus);
	return true;
}

int main(int argc, char *argv[])
{
	cli_init("snapshots", "rom keys", "");
	if (argc != 3)
		return cli_usage();
	static struct cartridge c;
	struct keys keys = { 0 };
	struct error err;
	bool ok = cartridge_open(&c, argv[1], NULL, &err) && cartridge_load(&c, &err) &&
	          keys_load(&keys, &adv_game, argv[2], &err) && run(c.data, &keys, &err);
	keys_free(&keys);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}
