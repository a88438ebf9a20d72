/* What the parts of the packer share: the growing image. */
#ifndef ADVANCE_PACK_PACKER_H
#define ADVANCE_PACK_PACKER_H

#include "advance/data/level.h"
#include "advance/data/origin.h"
#include "base/builder.h"
#include "io/source.h"
#include "io/spill.h"

enum { PACKER_TILEMAPS = 90 /* entries in an image that stands alone */ };

struct packer {
	const char *dir;
	const struct rom *base; /* or NULL */
	struct builder image;
	struct table_map tables;
	size_t entries;           /* how many were read from the folder */
	struct adv_origin origin; /* what the folder says of its release */
	bool fits_any_release;
	struct spills spills; /* from the sheets, for the sprites */
};

/* Makes the stored `pointer` lead to these bytes, appending them unless it already does. */
void packer_place(struct packer *p, uint8_t *pointer, const void *bytes, size_t len);

/* `len` bytes at `offset` in a table. An image that stands alone gets the table on first use. */
uint8_t *packer_table(struct packer *p, enum adv_table_id id, size_t offset, size_t len, struct error *err);

/* Fills `header` with what the stored `pointer` leads to, if anything. */
void packer_old_header(const struct packer *p, const uint8_t *pointer, uint8_t *header, size_t len);

/* Calls `pack` for each entry of a subfolder; see listing_read. */
typedef bool entry_packer(struct packer *p, unsigned number, const char *path, struct error *err);
bool packer_each(struct packer *p, const char *subfolder, const char *const *endings, size_t limit,
                 entry_packer *pack, struct error *err);

/* release.c. The last two fail for what came from another release than the base. */
bool packer_read_origin(struct packer *p, struct error *err);
bool packer_table_fits_base(const struct packer *p, enum adv_table_id id, const uint8_t *ours,
                            const uint8_t *base, size_t size, struct error *err);
bool packer_animation_fits_base(const struct packer *p, unsigned anim, const char *stem, size_t anim_count,
                                struct error *err);

bool pack_levels(struct packer *p, struct error *err);
bool pack_tilemaps(struct packer *p, struct error *err);
bool pack_sheets(struct packer *p, struct error *err); /* before the sprites */
bool pack_sprites(struct packer *p, struct error *err);
bool pack_ui(struct packer *p, struct error *err);
bool pack_plain_tables(struct packer *p, struct error *err);

#endif
