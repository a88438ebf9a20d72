/* Reads a tilemap's files over what the base has, and puts the result in the image. */
#ifndef ADVANCE_PACK_TILEMAP_H
#define ADVANCE_PACK_TILEMAP_H

#include "advance/pack/packer.h"
#include "io/tilesheet.h"

enum { DRAFT_MAX_SIDE = 512 };

/* `tilemap` points into the base, or into these buffers where a file replaced that part. */
struct draft {
	unsigned number;
	struct adv_tilemap tilemap, base; /* the second has no cells if there is none */
	uint8_t palette[2 * 256];
	bool palette_is_untouched;
	struct sheet_recolouring recolouring; /* by the pictures that use the palette */
	uint8_t tiles[ADV_MAX_STORED_TILES * ADV_TILE_BYTES];
	uint8_t cells[2 * DRAFT_MAX_SIDE * DRAFT_MAX_SIDE];
};

struct draft_files {
	const char *cells, *tiles;
	const char *palette; /* NULL for a level's background, which is given the level's in `colours` */
	struct draft *colours;
};

void draft_start(struct draft *draft, const struct packer *p, unsigned number);
bool draft_read(struct draft *draft, const char *folder, const struct draft_files *files, struct error *err);

/* Copies what it still has of the base into its own buffers, to be changed there. */
void draft_own(struct draft *draft);

/* Once every picture that uses its palette is read. */
void draft_recolour(struct draft *draft);

/* The part that planes and pictures share. `header` starts as the old one, or as zeros. */
void draft_fill_header(const struct draft *draft, struct packer *p, uint8_t header[ADV_TILEMAP_HEADER]);

/* For one that is no plane. */
bool draft_put_picture(const struct draft *draft, struct packer *p, struct error *err);

#endif
