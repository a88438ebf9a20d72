/* What a game can say about a picture of an act, so that it can be lit. See docs/light.md. */
#ifndef GAME_LAYERS_H
#define GAME_LAYERS_H

#include "game/picture.h"

/* What a pixel shows, from the back. */
enum game_layer {
	GAME_LAYER_BACKGROUND,
	GAME_LAYER_TERRAIN,
	GAME_LAYER_SPRITE,
	GAME_LAYER_GLOW,   /* a sprite that gives light: a ring, fire, an explosion */
	GAME_LAYER_SCREEN, /* no part of the world: the HUD, a title card, a black border */
};

/* What an act's background is a picture of. The numbers are its rows, and all zeros are indoors. */
struct game_outlook {
	int16_t top, bottom; /* of the part that is out of doors */
	int16_t clear;       /* a row that is mostly bare sky, with only sky and cloud above it */
	int16_t horizon;     /* no sky shows from here down */
	int16_t smog;        /* in so many rows above that the sky fades out, where nothing else ends it */
	int16_t lake;        /* open water starts here, or 0 */
	bool is_night;       /* it is painted dark, and what is bright in it is a lamp */
	bool is_sunset;      /* all that is bright orange above the horizon is sky */
	bool has_lava;       /* pure reds and yellows of the terrain burn */
};

enum { GAME_ROW_SAMPLES = 256, GAME_FULL_FADE = UINT8_MAX };

struct game_layers {
	/* The caller provides these four, and the game fills them. The first three have an entry for each
	 * pixel.
	 */
	uint8_t *layer;    /* enum game_layer */
	uint32_t *colours; /* the picture as it would be with no fade */
	uint8_t *fade;     /* up to GAME_FULL_FADE; it is filled only if `fades` */
	int16_t *rows;     /* for each line, the row of the background that it shows */

	bool fades, fades_to_white;
	int water_line; /* the first that is under water, which may lie outside the picture */
	struct game_outlook outlook;
	int player_x, player_y; /* in the picture */

	const struct game_view *view;
	const struct game_state *state;
	/* Whether a pixel of the act is ground. */
	bool (*is_solid)(const struct game_layers *layers, int x, int y);
	/* The start of a row of the background, in the colours of `colours` above water. */
	void (*read_row)(const struct game_layers *layers, int row, uint32_t samples[GAME_ROW_SAMPLES]);
};

/* Provides the four arrays for pictures up to that size. False if memory is short; closing is safe then. */
bool game_layers_open(struct game_layers *layers, int width, int height);
void game_layers_close(struct game_layers *layers);

#endif
