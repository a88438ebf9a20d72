/* What the parts of the bank's packer share. */
#ifndef GBA_SOUND_TEXT_PACKER_H
#define GBA_SOUND_TEXT_PACKER_H

#include "base/builder.h"
#include "gba/sound/text/words.h"
#include "io/lines.h"
#include "io/source.h"

enum { MP2K_MAX_WORDS = 512 };

/* The files of one kind, in the order of their names, and where each was put. */
struct mp2k_files {
	char folder[PATH_MAX];
	struct dirent **entry;
	uint32_t *at;
	size_t count;
	struct mp2k_file {
		const char *name;
		size_t index; /* in `entry` and `at` */
	} * sorted;
};

struct mp2k_statement {
	char *word[MP2K_MAX_WORDS + 1]; /* NULL follows the last */
	size_t count;
};

/* Each sample, wave, group and song that was put in the image is a piece. */
struct mp2k_pieces {
	struct mp2k_piece {
		uint32_t at, kept_at; /* the second is 0 until it is kept */
		uint32_t len;         /* without its padding, or 0 if it has none */
	} * piece;
	size_t count, room;
	uint8_t *pointers; /* a bit for each byte of the image at which a pointer to a piece starts */
	uint8_t *bytes;    /* what the image had from `start` to `end`, once that is lifted out of it */
	size_t start, end;
};

struct mp2k_packer {
	struct builder *image; /* whether it is full is checked after each file */
	struct mp2k_files samples, groups;
	struct mp2k_pieces pieces;
	uint32_t silence; /* the group that the empty slots of the others lead to */
	size_t slot_count;
	uint8_t *slots;                       /* a song table; a slot that no file fills is zeros */
	uint8_t others[MP2K_SONG_ENTRY_SIZE]; /* for those slots, or zeros */
};

/* Cuts the next statement off `*text`, which becomes NULL after the line's last. What stands in double quotes
 * is one word. */
bool mp2k_split(const struct lines *in, char **text, bool semicolons, struct mp2k_statement *out,
                struct error *err);

void mp2k_sort_files(struct mp2k_files *files);
/* The pointer to the file whose name, less its ending, is the `*count` words with a space between them;
 * failing that the first word alone, and then `*count` becomes 1; failing that 0. `stem` gets the joined
 * words. */
uint32_t mp2k_find_file(const struct mp2k_files *files, char *const *words, size_t *count,
                        char stem[NAME_MAX + 1]);

/* A word as a number in a range; otherwise fails, naming the line and `what`. */
bool mp2k_parse_number(const struct lines *in, const char *what, const char *word, int low, int high,
                       int *out, struct error *err);
/* "5" or "5-9", each end from 0 to `high`. */
bool mp2k_parse_range(const struct lines *in, const char *what, char *word, int high, int range[2],
                      struct error *err);

/* pieces.c. The first aligns the image and gives the pointer to its end. */
uint32_t mp2k_begin_piece(struct mp2k_packer *p);
void mp2k_mark_pointer(struct mp2k_packer *p, size_t at, bool is_pointer);
/* Cuts the image back to the base. Fails for want of memory. */
bool mp2k_lift_pieces(struct mp2k_packer *p, size_t base_size);
/* Puts back the piece that a pointer led into, with all that it leads to, and gives the new pointer. */
uint32_t mp2k_keep_piece(struct mp2k_packer *p, uint32_t pointer);
void mp2k_free_pieces(struct mp2k_pieces *pieces);

/* overlay.c. The caller checks whether the image is full. */
bool mp2k_lay_over(struct mp2k_packer *p, const struct mp2k_bank *base, size_t base_size, struct error *err);

bool mp2k_pack_sample(struct mp2k_packer *p, const char *path, struct error *err);
bool mp2k_pack_group(struct mp2k_packer *p, struct lines *in, uint8_t *group, struct error *err);
bool mp2k_pack_songs(struct mp2k_packer *p, struct lines *in, struct error *err);

#endif
