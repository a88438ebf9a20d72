/* The work of packing a folder over a ROM of Sonic 1. The files of each zone and act are read over a copy
 * of what the base has. What then differs is gathered, and written last. */
#ifndef SONIC1_PACK_PACKER_H
#define SONIC1_PACK_PACKER_H

#include "base/builder.h"
#include "base/codec.h"
#include "io/sourcetext.h"
#include "sonic1/level/load.h"

enum { S1_MAX_PIECES = 64, S1_MAX_LISTS = 256, S1_LARGEST_PIECE = 0x10000 };

/* A part of a zone. Other zones may share it. */
struct s1_piece {
	const struct classic_part *part;
	const char *unit_name; /* "tile" */
	size_t unit;           /* in bytes; two zones may change different units */
};

struct s1_changed_piece {
	struct classic_part part;
	uint8_t bytes[S1_LARGEST_PIECE];
	bool unit_changed[S1_LARGEST_PIECE];
	size_t len;
};

enum { S1_LAYOUT_WORDS = 3, S1_OBJECT_WORDS = 2 }; /* in an act's entry of those tables */

/* The layouts, or the lists of objects: each is found by a signed word that is added to its table's place. */
struct s1_lists {
	struct encoded changed[S1_MAX_LISTS]; /* by the number of that word; with no bytes if it is not */
};

struct s1_packer {
	struct classic_source base;
	struct builder image;
	struct table_map moved; /* the base's tables, where the image has them */
	struct error *err;
	struct s1_changed_piece pieces[S1_MAX_PIECES];
	size_t piece_count;
	struct s1_lists layouts, objects;
	unsigned chunk_count[S1_ZONE_SCRAP_BRAIN + 1]; /* of each zone that the folder gives more */
	uint8_t scratch[2][S1_LARGEST_PIECE];
};

/* A zone or an act, as the base has it and as the folder does. */
struct s1_edit {
	struct s1_packer *p;
	const char *dir; /* its folder */
	const struct classic_level *before;
	struct classic_level *edited;
};

/* Each of these reads some of the files, notes what they change, and names the file if it fails. */
bool s1_pack_palettes(struct s1_packer *p, const char *dir); /* tables.c: at once, into the image */
bool s1_pack_shapes(struct s1_packer *p, const char *dir);   /* the same */
bool s1_pack_zone(const struct s1_edit *e);                  /* zone.c */
bool s1_pack_tiles(const struct s1_edit *e, unsigned count); /* tiles.c: at least `count` */
bool s1_pack_map(const struct s1_edit *e);                   /* map.c */

/* pieces.c */
bool s1_change_piece(const struct s1_edit *e, struct s1_piece piece, struct slice before,
                     struct slice edited);
bool s1_write_pieces(struct s1_packer *p);

/* lists.c */
bool s1_change_list(struct s1_packer *p, struct s1_lists *lists, size_t word, struct slice edited);
bool s1_write_lists(struct s1_packer *p);

/* image.c */
/* Makes the instructions that load the address `from` load `to`, and returns how many there are. */
size_t s1_repoint_code(struct s1_packer *p, size_t from, size_t to);
/* The same for the level headers, load cues and collision pointers as well. */
void s1_repoint(struct s1_packer *p, size_t from, size_t to);
/* Mends the cartridge's header, unless nothing has changed. */
bool s1_finish_image(struct s1_packer *p);

/* Reads a text file. One with nothing in it, as a failed save leaves, is refused. */
bool s1_read_text(const char *path, text_handler *handle, void *context, struct error *err);

#endif
