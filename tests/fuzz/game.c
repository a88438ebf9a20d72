/* Loads a damaged cartridge, then steps, draws and mixes it. The head of the input sets up the run. */
#include "fuzz.h"

#include "damage.h"
#include "game.h"
#include "game_overlay.h"
#include "game_sound.h"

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
	struct game_view *view = game_view_new(game, wide ? GAME_MAX_WIDTH : GAME_WIDTH,
	                                       wide ? GAME_MAX_HEIGHT : GAME_HEIGHT, wide);
	struct game_mixer *mixer = game_mixer_create(game);
	if (!view || !mixer)
		abort();
	game_mixer_feed(mixer, state, NULL, NULL);
	enum game_end end = GAME_GOES_ON;
	for (int frame = 0; frame < PRESSES * FRAMES_A_PRESS && end == GAME_GOES_ON; frame++) {
		struct dump_row row;
		end = game_step(state, game,
		                le16(head + BUTTONS + frame / FRAMES_A_PRESS * 2) &
		                        (KEYS_CONSOLE_BUTTONS | BUTTON_BOOST));
		game_dump(state, &row);
		if (frame / MIXED_FRAMES == head[STRETCH] % (PRESSES * FRAMES_A_PRESS / MIXED_FRAMES))
			game_mixer_feed(mixer, state, NULL, NULL);
		if ((frame + head[STRETCH]) % FRAMES_A_PICTURE == 0) {
			struct game_picture *picture = game_draw(view, state);
			game_draw_ghost(view, state);
			game_draw_overlays(picture, game, state, head[EXTRAS] & 0x80 ? GAME_ALL_OVERLAYS : 0);
		}
	}
	game_mixer_destroy(mixer);
	game_view_free(view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (size < HEAD)
		return 0;
	struct run_setup setup = RUN_SETUP_DEFAULT;
	setup.level = data[LEVEL] % KEYS_LEVEL_COUNT;
	setup.character = data[CHARACTER] % CHARACTER_COUNT;
	setup.follower = setup.character == CHARACTER_SONIC && data[CHARACTER] & 4;
	setup.start_x = (int16_t)(le16(data + START_X) & 0x3FFF);
	setup.start_y = (int16_t)(le16(data + START_Y) & 0xFFF);
	setup.extras = data[EXTRAS] & (2 * EXTRA_ENDLESS_LIVES - 1);
	setup.has_start = setup.start_x != 0;

	struct error err;
	struct game_data *game =
		game_load(&damaged_cartridge(data + HEAD, size - HEAD)->rom, "rom", NULL, &err);
	struct game_state *state = malloc(game_state_size());
	if (game && state && game_start(state, game, &setup, &err))
		play(state, game, data);
	free(state);
	if (game)
		game_unload(game);
	return 0;
}
