/* The work of packing a folder over a ROM of one of the games. The files of each zone and act are read over a
 * copy of what the base has. What then differs is gathered, and written last. */
#ifndef CLASSIC_PACK_PACKER_H
#define CLASSIC_PACK_PACKER_H

#include "base/builder.h"
#include "base/codec.h"
#include "classic/pack/pack.h"
#include "io/sourcetext.h"
#include "io/spill.h"

enum { CLASSIC_MAX_PIECES = 64, CLASSIC_MAX_LISTS = 256, CLASSIC_LARGEST_PIECE = 0x10000 };
enum { CLASSIC_MOST_BLOCKS = 0x300 }; /* each game has that much room in its work RAM */

/* A part of a zone. Other zones may share it. */
struct classic_piece {
	const struct classic_part *part;
	const char *unit_name; /* "tile" */
	size_t unit;           /* in bytes; two zones may change different units */
	bool is_of_sprites;
};

struct classic_changed_piece {
	struct classic_part part;
	uint8_t bytes[CLASSIC_LARGEST_PIECE];
	bool unit_changed[CLASSIC_LARGEST_PIECE];
	size_t len;
	bool is_of_sprites;
	struct encoded packed;
	enum { PIECE_IN_PLACE, PIECE_MOVED, PIECE_WAITING /* for room */ } place;
};

/* The layouts, or the lists of objects or of rings. Each is found by a word that is added to its table's
 * place, or in Sonic 3 by a pointer. */
struct classic_lists {
	struct encoded
		changed[CLASSIC_MAX_LISTS]; /* by the number of that word; with no bytes if it is not */
};

struct classic_packer {
	const struct classic_packing *game;
	struct classic_source base;
	struct builder image;
	struct table_map moved; /* the base's tables, where the image has them */
	struct error *err;
	const char *dir;
	struct classic_changed_piece *pieces[CLASSIC_MAX_PIECES];
	size_t piece_count;
	struct classic_lists layouts, objects, rings;
	unsigned
		chunk_count[CLASSIC_MAX_LISTS]; /* by the first act of each zone that the folder gives more */
	bool palettes_are_touched;              /* some file of palettes/ is not as it was extracted */
	uint8_t scratch[4][CLASSIC_LARGEST_PIECE], owner[CLASSIC_LARGEST_PIECE];
};

/* A zone or an act, as the base has it and as the folder does. */
struct classic_edit {
	struct classic_packer *p;
	const char *dir; /* its folder */
	const struct classic_level *before;
	struct classic_level *edited;
	unsigned *chunk_count; /* its zone's, in the packer */
	/* By an act's number, its folder if it is of the same zone; else NULL. */
	const char *act_dir[CLASSIC_MAX_LISTS];
};

static inline size_t classic_act_index(const struct classic_packer *p, struct classic_place place)
{
	return (size_t)place.zone * p->game->acts_in_zone + place.act;
}

/* Each of these reads some of the files, notes what they change, and names the file if it fails. */
bool classic_pack_palettes(struct classic_packer *p, const char *dir); /* tables.c: at once, into the image */
bool classic_pack_shapes(struct classic_packer *p, const char *dir);   /* the same */
bool classic_pack_zone(const struct classic_edit *e);                  /* zone.c */
bool classic_pack_map(const struct classic_edit *e);                   /* map.c */
bool classic_paint_shapes(const struct classic_edit *e);               /* shapes.c: into `edited` */
bool classic_pack_sheets(struct classic_packer *p);                    /* sheets.c */
bool classic_pack_songs(struct classic_packer *p, const char *dir);    /* songs.c: at once, into the image */

/* frames.c: the first is NULL for a sprite that cannot grow. The second writes into the image at once. */
const struct classic_character *classic_character_of(const struct classic_packer *p, size_t mappings);
bool classic_grow_frames(struct classic_packer *p, const struct spills *spills);

/* tiles.c: the first raises `*count` to take in the last tile that is painted. */
bool classic_read_tiles(const struct classic_edit *e, unsigned *count);
void classic_store_tile(uint8_t stored[MD_TILE_BYTES], const uint8_t pixel[SHEET_TILE_PIXELS]);
struct sheet_palette classic_sheet_palette(const struct classic_packer *p,
                                           const uint16_t colours[MD_COLOURS]);
bool classic_open_sheet(const struct classic_packer *p, struct tile_sheet *sheet, const char *path,
                        const uint16_t colours[MD_COLOURS]);
void classic_finish_sheet(const struct classic_edit *e, const struct tile_sheet *sheet);

/* room.c: the tiles that an act's load cues and animations fill, and how many its zone may have. */
void classic_find_other_art(const struct classic_edit *e, bool is_taken[MD_TILES]);
unsigned classic_room_for_tiles(const struct classic_edit *e);

/* cut.c: takes into a zone what was painted on the pictures in the folder of one of its acts. */
bool classic_cut_pictures(const struct classic_edit *e, const char *folder, struct classic_place place,
                          unsigned *tile_count);

/* tables.c: gives the palettes that have these colours those that a picture sets. False if none takes any. */
bool classic_recolour(struct classic_packer *p, const uint16_t colours[MD_COLOURS],
                      const struct sheet_recolouring *recolouring);

/* placement.c: these note what the edited level has. */
bool classic_note_layouts(const struct classic_edit *e);
bool classic_note_objects(const struct classic_edit *e);
bool classic_note_rings(const struct classic_edit *e);

/* pieces.c */
/* `before` and `edited` are all of the act's data of that role, as the game has it in memory. */
bool classic_change_parts(const struct classic_edit *e, enum classic_role role, const char *unit_name,
                          size_t unit, struct slice before, struct slice edited);
bool classic_change_piece(const struct classic_edit *e, struct classic_piece piece, struct slice before,
                          struct slice edited);
bool classic_write_pieces(struct classic_packer *p);

/* slide.c: stores the pieces that are waiting. */
bool classic_slide_streams(struct classic_packer *p);

/* lists.c */
enum { SONIC1_LAYOUT_WORDS = 3, SONIC1_OBJECT_WORDS = 2 }; /* in an act's entry; the later games have one */
bool classic_change_list(struct classic_packer *p, struct classic_lists *lists, size_t word,
                         struct slice edited);
bool classic_write_lists(struct classic_packer *p);

/* image.c */
/* Finds a new place for data, and puts it there. */
bool classic_store(struct classic_packer *p, struct slice bytes, size_t *at);
/* Whether `len` bytes should move away sooner than `other`, where `excess` are too many. The smallest that is
 * enough goes first, or else the largest. */
bool classic_leaves_sooner(size_t len, size_t other, size_t excess);
/* The lowest address from `low` to `high` that an instruction loads, or 0. */
size_t classic_first_loaded(const struct classic_packer *p, size_t low, size_t high);
/* Makes the instructions that load the address `from` load `to`, and returns how many there are. */
size_t classic_repoint_code(struct classic_packer *p, size_t from, size_t to);
/* The same for those that put it in an object's slot as well. */
size_t classic_repoint_fields(struct classic_packer *p, size_t from, size_t to);
/* The same, but only for those that add it to an offset. */
size_t classic_repoint_sums(struct classic_packer *p, size_t from, size_t to);
/* The same for the level headers, load cues and collision pointers as well. */
void classic_repoint(struct classic_packer *p, size_t from, size_t to);
/* The same for whatever looks like a load cue's entry, since objects have lists of their own in no table. */
void classic_repoint_loads(struct classic_packer *p, size_t from, size_t to);
/* Mends the cartridge's header, unless nothing has changed. */
bool classic_finish_image(struct classic_packer *p);

/* Reads a text file. One with nothing in it, as a failed save leaves, is refused. */
bool classic_read_text(const char *path, text_handler *handle, void *context, struct error *err);

#endif
