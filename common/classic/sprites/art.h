/* The compressed art that objects are drawn with. Each stream is decoded once. */
#ifndef CLASSIC_SPRITES_ART_H
#define CLASSIC_SPRITES_ART_H

#include "classic/sprites/sprite.h"
#include "classic/sprites/trace.h"

enum { ART_MAX_STREAMS = 1024, ART_MAX_LAYERS = UINT8_MAX };

struct art_store {
	const struct rom *rom;
	struct art_stream {
		uint32_t at;
		uint8_t *tiles;
		size_t count;
	} stream[ART_MAX_STREAMS];
	size_t streams;
};

void art_store_free(struct art_store *store);

/* Streams in their places in video memory. Where two overlap, the later is in front. */
struct art_layers {
	struct art_layer {
		const uint8_t *tiles;
		size_t count;
		unsigned tile;
		bool is_plain; /* it lies in the ROM as it is */
	} layer[ART_MAX_LAYERS];
	size_t count;
};

/* A stream that is damaged is left out, so that its tiles are found missing. */
void art_add(struct art_layers *layers, struct art_store *store, struct art_load load);

/* The game loads one thing over another as an act goes on. A stream that starts at an object's own first tile
 * is taken to be meant for it, and is put in front of all. */
void art_lay(struct sprite *sprite, const struct art_layers *layers);

#endif
