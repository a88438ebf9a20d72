/* A ROM of one of the games with its tables, and the two tables that all three read alike: the pattern load
 * cues and the palettes. */
#ifndef CLASSIC_LEVEL_SOURCE_H
#define CLASSIC_LEVEL_SOURCE_H

#include "classic/tables.h"
#include "md/colour.h"

struct classic_source {
	const struct classic_tables *game;
	const struct rom *rom;
	const struct table_map *tables;
};

static inline bool classic_has_table(const struct classic_source *source, unsigned id)
{
	return source->tables->row[id].how;
}

/* The `len` bytes that lie `offset` bytes into a table, or NULL with the cause. */
const uint8_t *classic_entry(const struct classic_source *source, unsigned id, size_t offset, size_t len,
                             struct error *err);

/* Where the entry `offset` bytes into a table leads: a pointer, whose top byte does not count, or a signed
 * word that is added to the table's own place. */
bool classic_follow_pointer(const struct classic_source *source, unsigned id, size_t offset, size_t *at,
                            struct error *err);
bool classic_follow_offset(const struct classic_source *source, unsigned id, size_t offset, size_t *at,
                           struct error *err);

enum { CLASSIC_ADDRESS_BITS = 0xFFFFFF, CLASSIC_MAX_CUE_ENTRIES = 32, CLASSIC_CUE_ENTRY_SIZE = 6 };

/* A list of Nemesis streams, each with its place in video memory. */
struct classic_cue {
	struct classic_cue_entry {
		size_t pointer, at; /* the file offsets of the entry and of its stream */
		unsigned tile;
	} entry[CLASSIC_MAX_CUE_ENTRIES];
	size_t count;
};

bool classic_cue_read(struct classic_cue *cue, const struct classic_source *source, unsigned number,
                      struct error *err);

/* Decodes all of a cue into video memory. */
bool classic_cue_load(uint8_t vram[MD_TILES * MD_TILE_BYTES], const struct classic_source *source,
                      unsigned number, struct error *err);

struct classic_palette {
	struct slice colours; /* in the ROM */
	unsigned first;       /* where they go among the console's 64; they end inside those */
};

bool classic_palette_read(struct classic_palette *palette, const struct classic_source *source,
                          unsigned number, struct error *err);

/* Puts a palette's colours in their places. */
bool classic_palette_load(uint16_t colours[MD_COLOURS], const struct classic_source *source, unsigned number,
                          struct error *err);

#endif
