#include "nds/rom/files.h"

#include "nds/rom/fields.h"

enum { NAMES_AT = 0x40, PLACES_AT = 0x48, ENTRY_SIZE = 8, IS_FOLDER = 0x80 };
enum { MOST_FOLDERS = 0x1000, MOST_FILES = 0xF000 }; /* as many as the ids can number */

struct walk {
	struct slice names, places;
	nds_file_visitor *visit;
	void *context;
	struct nds_file file;
	unsigned file_count;
	bool entered[MOST_FOLDERS];
};

static bool visit_file(struct walk *w, unsigned id, struct error *err)
{
	struct slice place = nds_part(w->places, (uint64_t)ENTRY_SIZE * id, ENTRY_SIZE);
	if (!place.bytes || le32(place.bytes) > le32(place.bytes + 4))
		return error_set(err, "%s has no place in the table of files", w->file.path);
	if (++w->file_count > MOST_FILES)
		return error_set(err, "more than the limit of %d files", MOST_FILES);
	w->file.at = le32(place.bytes);
	w->file.size = le32(place.bytes + 4) - w->file.at;
	w->visit(w->context, &w->file);
	return true;
}

/* The folder's own path takes the first `used` bytes. Its length bounds the depth. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool walk_folder(struct walk *w, unsigned folder, size_t used, struct error *err)
{
	struct slice entry = nds_part(w->names, (uint64_t)ENTRY_SIZE * folder, ENTRY_SIZE);
	if (!entry.bytes || w->entered[folder])
		return error_set(err, "folder %u is %s", folder, entry.bytes ? "listed twice" : "missing");
	w->entered[folder] = true;

	unsigned id = le16(entry.bytes + 4);
	for (uint64_t at = le32(entry.bytes);;) {
		unsigned head = nds_field(w->names, at, 1), length = head % IS_FOLDER;
		struct slice name = nds_part(w->names, at + 1, length + (head & IS_FOLDER ? 2 : 0));
		if (!name.bytes)
			return error_set(err, "the names of folder %u run past the end of their table",
			                 folder);
		if (head == 0)
			return true;
		if (used + length + 2 > NDS_PATH_SIZE)
			return error_set(err, "a path is longer than the limit of %d bytes",
			                 NDS_PATH_SIZE - 2);
		at += 1 + name.len;
		rom_text(w->file.path + used, length + 1, &(struct rom){ name.bytes, length }, 0);
		if (head & IS_FOLDER)
			w->file.path[used + length] = '/';
		if (head & IS_FOLDER ? !walk_folder(w, le16(name.bytes + length) % MOST_FOLDERS,
		                                    used + length + 1, err)
		                     : !visit_file(w, id++, err))
			return false;
	}
}

static bool table_at(const struct rom *rom, const char *what, size_t field, struct slice *table,
                     struct error *err)
{
	struct slice whole = { rom->bytes, rom->size };
	return rom_slice(rom, what, nds_field(whole, field, 4), nds_field(whole, field + 4, 4), table, err);
}

bool nds_walk_files(const struct rom *rom, nds_file_visitor *visit, void *context, struct error *err)
{
	struct walk w = { .visit = visit, .context = context };
	bool ok = table_at(rom, "table of names", NAMES_AT, &w.names, err) &&
	          table_at(rom, "table of files", PLACES_AT, &w.places, err) &&
	          (w.names.len == 0 || walk_folder(&w, 0, 0, err));
	return ok || error_prefix(err, "file system");
}

uint16_t nds_crc16(struct slice data)
{
	unsigned sum = 0xFFFF;
	for (size_t i = 0; i < data.len; i++) {
		sum ^= data.bytes[i];
		for (int bit = 0; bit < 8; bit++)
			sum = sum >> 1 ^ (sum & 1 ? 0xA001 : 0);
	}
	return (uint16_t)sum;
}
