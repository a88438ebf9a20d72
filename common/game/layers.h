/* What a game can say about a picture of an act, so that it can be lit. */
#ifndef GAME_LAYERS_H
#define GAME_LAYERS_H

/* What a pixel shows, from the back. */
enum game_layer {
	GAME_LAYER_BACKGROUND,
	GAME_LAYER_TERRAIN,
	GAME_LAYER_SPRITE,
	GAME_LAYER_GLOW,   /* a sprite that gives light: a ring, fire, an explosion */
	GAME_LAYER_SCREEN, /* no part of the world: the HUD, a title card, a black border */
};

#endif
