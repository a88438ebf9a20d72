/* The objects' sheets as they are found, and sprites/index.tsv, which says where each is seen and whose art
 * was not found. */
#ifndef CLASSIC_SPRITES_INDEX_H
#define CLASSIC_SPRITES_INDEX_H

#include "classic/sprites/extractor.h"

enum { INDEX_MAX_SHEETS = 2048, INDEX_MAX_ROWS = 8192 };

struct sprite_index {
	struct index_sheet {
		char name[SPRITE_NAME_SIZE], object[SPRITE_NAME_SIZE]; /* which it is named after */
		uint32_t crc;
		bool written;
		bool incomplete[MAX_FRAMES];
		size_t frames;
	} sheet[INDEX_MAX_SHEETS];
	struct index_row {
		unsigned kind;
		uint32_t mappings; /* 0 if its code sets none */
		uint16_t art;
		const struct index_sheet *sheet; /* NULL if its tiles were not found */
		uint64_t acts;                   /* a bit for each */
		unsigned table;                  /* of objects, which the kind counts in */
		bool is_marker;                  /* only the game's debug mode shows it */
	} row[INDEX_MAX_ROWS];
	size_t sheets, rows;
};

/* The object's number and name, as its files start. */
void index_object_name(char name[SPRITE_NAME_SIZE], const struct sprite_source *from, size_t act,
                       unsigned kind);

/* The sheet that looks so; a new one is named after the object. NULL if there is no room. */
struct index_sheet *index_sheet_for(struct sprite_index *index, const char *object,
                                    const struct sprite *sprite, const struct sprite_survey *survey);

/* Rows that differ only in their acts become one. */
void index_add_row(struct sprite_index *index, struct index_row row);

void index_write(struct output *out, const struct sprite_index *index, const struct sprite_source *from);

#endif
