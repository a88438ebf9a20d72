/* An SDAT sound archive. Its sounds are numbered in one series: the sequences, and then the entries of each
 * sequence archive in turn. */
#ifndef NDS_SOUND_ARCHIVE_H
#define NDS_SOUND_ARCHIVE_H

#include "base/bytes.h"
#include "base/error.h"

enum { SDAT_MAX_SOUNDS = 4096, SDAT_WAVE_ARCHIVES = 4, SDAT_NAME_SIZE = 48, SDAT_SEQUENCE = -1 };

struct sdat {
	struct slice file, info, places, symbols;
	unsigned count;
	struct sdat_entry {
		int group; /* the sequence archive, or SDAT_SEQUENCE */
		unsigned index;
		char name[SDAT_NAME_SIZE]; /* empty if the archive has none for it */
	} entry[SDAT_MAX_SOUNDS];
};

/* All that is needed to play one sound. */
struct sdat_sound {
	struct slice commands; /* with no bytes for an empty slot */
	uint32_t start;
	struct slice bank, waves[SDAT_WAVE_ARCHIVES];
	uint8_t volume, priority;
	uint16_t channels; /* a bit for each that its player may use */
};

bool sdat_open(struct sdat *archive, struct slice file, struct error *err);
bool sdat_read_sound(const struct sdat *archive, unsigned number, struct sdat_sound *sound,
                     struct error *err);

#endif
