#include "advance/pack/packer.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "advance/data/ui.h"
#include "advance/scan/shapes.h"

size_t packer_append(struct packer *p, const void *bytes, size_t len)
{
	size_t at = (p->size + 3) & ~(size_t)3;
	if (len > ROM_MAX_SIZE - at) {
		p->full = true;
		return 0;
	}
	if (bytes)
		memcpy(p->image + at, bytes, len);
	p->size = at + len;
	return at;
}

static const uint8_t *target_of(const struct packer *p, const uint8_t *pointer, size_t len)
{
	const struct rom so_far = { p->image, p->size };
	size_t at = le32(pointer) - ROM_BASE;
	return rom_holds(&so_far, at, len) ? p->image + at : NULL;
}

void packer_place(struct packer *p, uint8_t *pointer, const void *bytes, size_t len)
{
	const uint8_t *old = target_of(p, pointer, len);
	if (!old || memcmp(old, bytes, len) != 0)
		put_le32(pointer, ROM_BASE + (uint32_t)packer_append(p, bytes, len));
}

void packer_old_header(const struct packer *p, const uint8_t *pointer, uint8_t *header, size_t len)
{
	const uint8_t *old = target_of(p, pointer, len);
	if (old)
		memcpy(header, old, len);
}

static void make_table(struct packer *p, enum adv_table_id id)
{
	size_t count = adv_shape_of(id)->count;
	size_t size = adv_shape_of(id)->size;
	if (id == ADV_TABLE_TILEMAPS) {
		count = PACKER_TILEMAPS;
		size = 4 * count;
	} else if (id == ADV_TABLE_UIGRAPHICS) {
		size = count * ADV_UI_ENTRY_BYTES;
	}
	p->tables.row[id] = (struct adv_table){ packer_append(p, NULL, size), count, "packed" };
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
	return p->image + p->tables.row[id].at + offset;
}

bool source_exists(char path[PATH_MAX], const char *start, const char *end)
{
	struct stat status;
	snprintf(path, PATH_MAX, "%s%s", start, end);
	return stat(path, &status) == 0 || errno != ENOENT;
}

static bool add_entry(struct listing *listing, const char *folder, const char *name, const char *suffix,
                      struct error *err)
{
	size_t len = strlen(name);
	size_t stem = len - strlen(suffix);
	char path[PATH_MAX + NAME_MAX + 2];
	struct stat status;
	snprintf(path, sizeof path, "%s/%s", folder, name);
	if (!isdigit((unsigned char)name[0]) || stem > len || strcmp(name + stem, suffix) != 0 ||
	    (!suffix[0] && stat(path, &status) == 0 && !S_ISDIR(status.st_mode)))
		return true;
	unsigned long number = strtoul(name, NULL, 10);
	if (number >= listing->limit)
		return error_set(err, "%s: the last number is %zu", path, listing->limit - 1);
	if (listing->path[number])
		return error_set(err, "%s: %s%s has the same number", path, listing->path[number], suffix);
	listing->path[number] = strndup(path, strlen(path) - strlen(suffix));
	if (number >= listing->count)
		listing->count = number + 1;
	return listing->path[number] || error_from_errno(err);
}

bool listing_read(struct listing *listing, struct packer *p, const char *subfolder, const char *suffix,
                  size_t limit, struct error *err)
{
	char folder[PATH_MAX];
	*listing = (struct listing){ .path = calloc(limit + 1, sizeof *listing->path), .limit = limit };
	if (!listing->path)
		return error_from_errno(err);
	if (!source_exists(folder, p->dir, subfolder))
		return true;
	struct dirent **names;
	int count = scandir(folder, &names, NULL, alphasort);
	if (count < 0) {
		error_from_errno(err);
		return error_prefix(err, "%s", folder);
	}
	bool ok = true;
	for (int i = 0; i < count; i++) {
		ok = ok && add_entry(listing, folder, names[i]->d_name, suffix, err);
		free(names[i]);
	}
	free(names);
	p->entries += listing->count > 0;
	return ok;
}

void listing_free(struct listing *listing)
{
	for (size_t i = 0; i < listing->count; i++)
		free(listing->path[i]);
	free(listing->path);
	*listing = (struct listing){ 0 };
}
