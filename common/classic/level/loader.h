/* The steps that the games' level loaders share. Each fails with its cause in the loader's `err`. */
#ifndef CLASSIC_LEVEL_LOADER_H
#define CLASSIC_LEVEL_LOADER_H

#include "classic/level/level.h"
#include "md/codec/codec.h"

struct classic_loader {
	struct classic_source source;
	struct classic_level *level;
	struct error *err;
};

/* Clears the level. */
void classic_load_begin(const struct classic_loader *l, struct classic_place place);

codec_decoder *classic_decoder(enum classic_form form); /* NULL for CLASSIC_PLAIN */
const char *classic_role_name(enum classic_role role);

/* Notes a part that is stored plainly. */
bool classic_load_plain(const struct classic_loader *l, enum classic_role role, size_t at, size_t len,
                        struct slice *bytes);

/* Decodes and notes a part, whose role, form, place and `first` are given, and completes it. `all` has `room`
 * bytes for the parts of that role. */
bool classic_load_part(const struct classic_loader *l, struct classic_part *part, uint8_t *all, size_t room);

/* Each of these adds a stream at the given byte of the tiles, blocks or chunks, and raises their count. */
bool classic_load_tiles(const struct classic_loader *l, enum classic_form form, size_t at, size_t first);
bool classic_load_blocks(const struct classic_loader *l, enum classic_form form, size_t at, size_t first);
bool classic_load_chunks(const struct classic_loader *l, size_t at, size_t first);

bool classic_load_cues(const struct classic_loader *l, uint8_t first, uint8_t second);
bool classic_load_shapes(const struct classic_loader *l);
/* `index` counts the table's entries. */
bool classic_load_start(const struct classic_loader *l, size_t index);
bool classic_load_bounds(const struct classic_loader *l, size_t offset);
/* Call it after the dry palette is loaded. */
bool classic_load_water(const struct classic_loader *l, size_t index, unsigned palette);
bool classic_load_objects(const struct classic_loader *l, size_t at);
bool classic_add_ring(const struct classic_loader *l, unsigned x, unsigned y);

#endif
