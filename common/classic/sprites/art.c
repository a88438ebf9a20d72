#include "classic/sprites/art.h"

#include <stdlib.h>

#include "classic/level/source.h"
#include "md/codec/codec.h"

void art_store_free(struct art_store *store)
{
	while (store->streams)
		free(store->stream[--store->streams].tiles);
}

static const struct art_stream *decode(struct art_store *store, codec_decoder *decoder, uint32_t at)
{
	for (size_t i = 0; i < store->streams; i++)
		if (store->stream[i].at == at)
			return &store->stream[i];
	if (store->streams == ART_MAX_STREAMS)
		return NULL;
	struct art_stream *stream = &store->stream[store->streams++];
	*stream = (struct art_stream){ .at = at };
	uint8_t tiles[MD_TILES * MD_TILE_BYTES];
	struct decoded got;
	struct error err;
	if (md_decode_at(decoder, store->rom, "art", at, tiles, sizeof tiles, &got, &err) && got.len)
		stream->tiles = malloc(got.len);
	if (stream->tiles) {
		memcpy(stream->tiles, tiles, got.len);
		stream->count = got.len / MD_TILE_BYTES;
		origins_add_store((struct origin_store){ stream->tiles, got.len, at, decoder });
	}
	return stream;
}

static void add_stream(struct art_layers *layers, struct art_store *store, codec_decoder *decoder,
                       uint32_t at, unsigned tile)
{
	const struct art_stream *stream = decode(store, decoder, at & CLASSIC_ADDRESS_BITS);
	if (stream && stream->count && layers->count < ART_MAX_LAYERS)
		layers->layer[layers->count++] =
			(struct art_layer){ stream->tiles, stream->count, tile, false };
}

void art_add(struct art_layers *layers, struct art_store *store, struct art_load load)
{
	const struct rom *rom = store->rom;
	bool is_nemesis = load.form == LOAD_CUE || load.form == LOAD_STREAM;
	codec_decoder *decoder = is_nemesis ? nemesis_decode : kosinski_moduled_decode;
	if (load.form == LOAD_PLAIN) {
		if (rom_holds(rom, load.at, load.count * MD_TILE_BYTES) && layers->count < ART_MAX_LAYERS)
			layers->layer[layers->count++] =
				(struct art_layer){ rom->bytes + load.at, load.count, load.tile, true };
		return;
	}
	if (load.form == LOAD_MODULES || load.form == LOAD_STREAM) {
		add_stream(layers, store, decoder, load.at, load.tile);
		return;
	}
	if (!rom_holds(rom, load.at, 2))
		return;
	size_t count = (uint16_t)(be16(rom->bytes + load.at) + 1);
	if (count > CLASSIC_MAX_CUE_ENTRIES || !rom_holds(rom, load.at + 2, count * CLASSIC_CUE_ENTRY_SIZE))
		return;
	for (size_t i = 0; i < count; i++) {
		const uint8_t *entry = rom->bytes + load.at + 2 + i * CLASSIC_CUE_ENTRY_SIZE;
		add_stream(layers, store, decoder, be32(entry), be16(entry + 4) / MD_TILE_BYTES);
	}
}

static void lay(struct sprite *sprite, const struct art_layers *layers, size_t index)
{
	const struct art_layer *layer = &layers->layer[index];
	for (size_t i = 0; i < layer->count && layer->tile + i < MD_TILES; i++) {
		sprite->tile[layer->tile + i] = layer->tiles + i * MD_TILE_BYTES;
		sprite->layer[layer->tile + i] = (uint8_t)(index + 1);
	}
}

void art_lay(struct sprite *sprite, const struct art_layers *layers)
{
	for (size_t i = 0; i < layers->count; i++)
		lay(sprite, layers, i);
	for (size_t i = 0; i < layers->count; i++)
		if (layers->layer[i].tile == (sprite->art & MD_CELL_TILE))
			lay(sprite, layers, i);
	/* The lightning shield loads its sparks past the tiles that its frames load. */
	for (size_t i = 0; sprite->dynamic.cues && i < layers->count; i++)
		if (layers->layer[i].is_plain && layers->layer[i].tile > (sprite->art & MD_CELL_TILE))
			lay(sprite, layers, i);
}
