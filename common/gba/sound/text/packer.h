/* What the parts of the packer share. */
#ifndef GBA_SOUND_TEXT_PACKER_H
#define GBA_SOUND_TEXT_PACKER_H

#include "gba/sound/text/words.h"
#include "io/lines.h"

enum { PACKER_MAX_WORDS = 512 };

/* The files of one kind, in the order of their names, and where each was put. */
struct packer_files {
	struct dirent **entry;
	uint32_t *at;
	size_t count;
};

struct packer {
	uint8_t *image;
	size_t size;
	bool full; /* checked after each file */
	struct packer_files samples, groups;
	size_t slot_count;
	uint8_t *slots;                       /* a song table; a slot that no file fills is zeros */
	uint8_t others[MP2K_SONG_ENTRY_SIZE]; /* for those slots, or zeros */
};

void packer_put(struct packer *p, const void *bytes, size_t len);
void packer_put_word(struct packer *p, uint32_t word);
/* Pads to a multiple of four bytes, and returns the pointer that the next byte will have. */
uint32_t packer_align(struct packer *p);
/* The pointer to the file called `stem`, less its ending, or 0. */
uint32_t packer_find(const struct packer_files *files, const char *stem);

/* A word as a number in a range; otherwise fails, naming the line and `what`. */
bool packer_number(const struct lines *in, const char *what, const char *word, int low, int high, int *out,
                   struct error *err);
/* "5" or "5-9", each end from 0 to `high`. */
bool packer_range(const struct lines *in, const char *what, char *word, int high, int range[2],
                  struct error *err);

bool packer_read_sample(struct packer *p, const char *path, struct error *err);
bool packer_read_group(struct packer *p, struct lines *in, uint8_t *group, struct error *err);
bool packer_read_songs(struct packer *p, struct lines *in, struct error *err);

#endif
