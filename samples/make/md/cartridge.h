/* A Mega Drive cartridge in Sonic 1's formats: named tables, one after the other. */
#ifndef SAMPLE_MD_CARTRIDGE_H
#define SAMPLE_MD_CARTRIDGE_H

#include "../canvas.h"
#include "base/builder.h"
#include "base/codec.h"

/* The console's four lines of colours are the palette rows from FIRST_LINE on. */
enum { FIRST_LINE = 40, LINES = 4, NAME_SIZE = 44, TILE_PIXELS = TILE * TILE, PACKED_TILE = TILE_PIXELS / 2 };

struct table_entry {
	char name[NAME_SIZE];
	size_t at, len;
	size_t gap_start, gap_end; /* the bytes between these are the game's code */
	bool in_place;             /* over the game, it takes the place of the game's */
	bool stands_in;
};

extern struct builder cartridge;
extern const struct command table_commands[], sheet_commands[], zone_commands[];

/* table.c: what is added between these two is a table. A later one of the same name wins. */
struct table_entry *table_begin(const char *name, bool in_place);
void table_end(void);
void table_of(const char *name, bool in_place, const void *bytes, size_t len);
void table_encoded(const char *name, codec_encoder *encode, const void *bytes, size_t len);
struct table_entry *table_find(const char *name);
/* The result lasts until the next call. */
const char *numbered(const char *name, int count);

void add_byte(int value);
void add_word(int value);
/* The table may come later. */
void add_address(const char *name, int top_byte);
void resolve_addresses(void);
/* Aims a word of the open table's index at what is added next. */
void aim_index(size_t word);

/* sheet.c */
void sheets_finish(void);
/* The nearest colour in a line to one of a palette row, and adds the error to `*distance`. */
uint8_t nearest_colour(int line, int row, int index, int *distance);
void pack_tile(uint8_t packed[PACKED_TILE], const uint8_t pixels[TILE_PIXELS]);

/* zone.c */
void zones_finish(void);

/* stand_in.c */
void add_stand_ins(void);

/* image.c: the first path is a ROM of the game to put the data over, or NULL. */
void image_start(const char *path);
void image_finish(const char *path);
void image_set_revision(const struct call *call);

#endif
