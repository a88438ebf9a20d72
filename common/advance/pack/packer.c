#include "advance/pack/packer.h"

#include <string.h>

static const uint8_t *target_of(const struct packer *p, const uint8_t *pointer, size_t len)
{
	const struct rom so_far = builder_rom(&p->image);
	size_t at = le32(pointer) - ROM_BASE;
	return rom_holds(&so_far, at, len) ? p->image.bytes + at : NULL;
}

void packer_place(struct packer *p, uint8_t *pointer, const void *bytes, size_t len)
{
	const uint8_t *old = target_of(p, pointer, len);
	if (!old || memcmp(old, bytes, len) != 0)
		put_le32(pointer, ROM_BASE + (uint32_t)builder_append(&p->image, bytes, len));
}

void packer_old_header(const struct packer *p, const uint8_t *pointer, uint8_t *header, size_t len)
{
	const uint8_t *old = target_of(p, pointer, len);
	if (old)
		memcpy(header, old, len);
}

static void make_table(struct packer *p, enum adv_table_id id)
{
	const struct table_row *row = adv_table_row(id);
	size_t count = id == ADV_TABLE_TILEMAPS ? PACKER_TILEMAPS : row->count;
	size_t size = count * row->entry_size;
	p->tables.row[id] = (struct table){ builder_append(&p->image, NULL, size), count, "packed" };
}

uint8_t *packer_table(struct packer *p, enum adv_table_id id, size_t offset, size_t len, struct error *err)
{
	struct slice unused;
	if (p->base && !adv_table_bytes(&p->tables, p->base, id, offset + len, &unused, err)) {
		error_prefix(err, "the base ROM");
		return NULL;
	}
	if (!p->tables.row[id].how)
		make_table(p, id);
	return p->image.bytes + p->tables.row[id].at + offset;
}

bool packer_each(struct packer *p, const char *subfolder, const char *const *endings, size_t limit,
                 entry_packer *pack, struct error *err)
{
	struct listing listing;
	bool ok = listing_read(&listing, p->dir, subfolder, endings, limit, err);
	for (unsigned i = 0; ok && i < listing.count; i++)
		ok = !listing.path[i] || pack(p, i, listing.path[i], err);
	p->entries += listing.count;
	listing_free(&listing);
	return ok;
}
