/* Loads a damaged cartridge, then steps, draws and mixes it. The head of the input sets up the run. */
#include "fuzz.h"

#include "advance/game.h"
#include "damage.h"

enum {
	LEVEL,
	CHARACTER,
	START_X,
	START_Y = 4,
	STRETCH = 6,
	EXTRAS,
	BUTTONS,
	PRESSES = 16,
	HEAD = BUTTONS + 2 * PRESSES
};
enum { FRAMES_A_PRESS = 24, FRAMES_A_PICTURE = 64 };
enum { MIXED_FRAMES = 16 }; /* mixing costs hundreds of steps, so the input picks a stretch of the run */

static void play(struct game_state *state, const struct game_data *game, const uint8_t *head)
{
	bool wide = head[CHARACTER] & 8;
	struct game_view *view = adv_view_new(game, wide ? ADV_VIEW_WIDTH : GBA_WIDTH,
	                                      wide ? ADV_VIEW_HEIGHT : GBA_HEIGHT, wide);
	struct game_mixer *mixer = adv_mixer_create(game);
	if (!view || !mixer)
		abort();
	adv_mixer_feed(mixer, state, NULL, NULL);
	enum game_end end = GAME_GOES_ON;
	for (int frame = 0; frame < PRESSES * FRAMES_A_PRESS && end == GAME_GOES_ON; frame++) {
		struct dump_row row;
		end = adv_step(state, game,
		               le16(head + BUTTONS + frame / FRAMES_A_PRESS * 2) &
		                       (GBA_ALL_BUTTONS | BUTTON_BOOST));
		adv_dump(state, &row);
		if (frame / MIXED_FRAMES == head[STRETCH] % (PRESSES * FRAMES_A_PRESS / MIXED_FRAMES))
			adv_mixer_feed(mixer, state, NULL, NULL);
		if ((frame + head[STRETCH]) % FRAMES_A_PICTURE == 0) {
			struct game_picture *picture = adv_draw(view, state);
			adv_draw_ghost(view, state);
			adv_draw_overlays(picture, game, state, head[EXTRAS] & 0x80 ? GAME_ALL_OVERLAYS : 0);
		}
	}
	adv_mixer_destroy(mixer);
	adv_view_free(view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (size < HEAD)
		return 0;
	struct run_setup setup = RUN_SETUP_DEFAULT;
	setup.level = data[LEVEL] % adv_game.run_act_count;
	setup.character = data[CHARACTER] % CHARACTER_COUNT;
	setup.follower = setup.character == CHARACTER_SONIC && data[CHARACTER] & 4;
	setup.start_x = (int16_t)(le16(data + START_X) & 0x3FFF);
	setup.start_y = (int16_t)(le16(data + START_Y) & 0xFFF);
	setup.extras = data[EXTRAS] & (2 * EXTRA_ENDLESS_LIVES - 1);
	setup.has_start = setup.start_x != 0;

	struct error err;
	struct cartridge c = { .path = "rom",
		               .name = "rom",
		               .rom = damaged_cartridge(data + HEAD, size - HEAD)->rom,
		               .console = &gba_console };
	struct game_data *game =
		cartridge_identify(&c, NULL, TABLES_QUICKLY, &err) && cartridge_load(&c, &err) ? c.data
											       : NULL;
	struct game_state *state = malloc(adv_game.rules->state_size);
	if (game && state && adv_start(state, game, &setup, &err))
		play(state, game, data);
	free(state);
	if (game)
		adv_unload(game);
	return 0;
}
