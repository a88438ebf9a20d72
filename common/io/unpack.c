#include "io/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <zlib.h>

#include "base/rom.h"

enum { MAX_ARCHIVE_MIB = 256, MAX_UNPACKED_MIB = 1024, MAX_MEMBERS = 65536, NAME_SIZE = 256 };

/* A plain file or an archive's member, of which the head has been read. */
struct source {
	FILE *file;
	struct archive *archive;
	uint64_t size; /* as declared; 0 if unknown */
	uint8_t head[FILE_HEAD_SIZE];
	size_t head_len;
};

enum match { MATCH_NONE, MATCH_PART, MATCH_WHOLE };

struct search {
	enum file_class wanted;
	unpack_chooser *chooses; /* if not NULL, it stands in for `wanted` */
	const char *member;
	enum match best;
	size_t found;                /* files of the wanted class */
	size_t equals;               /* of them, those that match as well as the best */
	char names[3 * NAME_SIZE];   /* of all that were found */
	char other[NAME_SIZE + 160]; /* what the archive holds instead */
	struct slice bytes;
	const struct console *console;
};

static bool archive_failed(struct archive *archive, struct error *err)
{
	const char *cause = archive_error_string(archive);
	return error_set(err, "cannot unpack the archive: %s", cause ? cause : "it is damaged or cut short");
}

/* Adds to `*len` until it reaches `want` or the source ends. */
static bool read_up_to(struct source *in, uint8_t *bytes, size_t *len, size_t want, struct error *err)
{
	if (in->file) {
		*len += fread(bytes + *len, 1, want - *len, in->file);
		return !ferror(in->file) || error_from_errno(err);
	}
	for (la_ssize_t got = 1; got > 0 && *len < want; *len += (size_t)got)
		if ((got = archive_read_data(in->archive, bytes + *len, want - *len)) < 0)
			return archive_failed(in->archive, err);
	return true;
}

static bool read_head(struct source *in, struct file_kind *kind, struct error *err)
{
	if (!read_up_to(in, in->head, &in->head_len, sizeof in->head, err))
		return false;
	*kind = file_kind_of((struct slice){ in->head, in->head_len }, in->size);
	return true;
}

static bool read_all(struct source *in, size_t max_mib, struct slice *out, struct error *err)
{
	size_t max = max_mib << 20;
	size_t len = in->head_len;
	size_t room = (in->size > len ? in->size : len) + 1;
	uint8_t *bytes = NULL;
	bool ok = true;
	for (bool full = in->size <= max; ok && full && len <= max; room *= 2) {
		room = room > max ? max + 1 : room;
		uint8_t *grown = realloc(bytes, room);
		bytes = grown ? grown : bytes;
		ok = grown ? read_up_to(in, bytes, &len, room, err) : error_from_errno(err);
		full = len == room;
	}
	if (ok && (!bytes || len > max))
		ok = error_set(err, "larger than the limit of %zu MiB", max_mib);
	if (!ok) {
		free(bytes);
		return false;
	}
	memcpy(bytes, in->head, in->head_len);
	*out = (struct slice){ bytes, len };
	return true;
}

static size_t most_mib(struct file_kind kind)
{
	return kind.console && kind.console->most_mib ? kind.console->most_mib : ROM_MAX_SIZE >> 20;
}

static enum match match_of(const char *name, const char *member)
{
	const char *slash = strrchr(name, '/');
	if (!member || strcasecmp(name, member) == 0 || (slash && strcasecmp(slash + 1, member) == 0))
		return MATCH_WHOLE;
	for (; *name; name++)
		if (strncasecmp(name, member, strlen(member)) == 0)
			return MATCH_PART;
	return MATCH_NONE;
}

static void list_name(struct search *s, const char *name)
{
	size_t used = strlen(s->names);
	if (used < sizeof s->names - NAME_SIZE - 16)
		snprintf(s->names + used, sizeof s->names - used, "%s\"%.*s\"", used ? ", " : "", NAME_SIZE,
		         name);
	else if (s->names[used - 1] == '"')
		snprintf(s->names + used, sizeof s->names - used, " and more");
	s->found++;
}

/* A readme may start with the word PATCH. */
static bool is_readme(struct slice head, const char *name)
{
	const char *dot = strrchr(name, '.');
	return file_is_text(head) && !(dot && strcasecmp(dot, ".ips") == 0);
}

static bool consider(struct search *s, struct source *in, const char *name, struct error *err)
{
	struct file_kind kind;
	if (!read_head(in, &kind, err))
		return false;
	struct slice head = { in->head, in->head_len };
	if (kind.class == FILE_PATCH && is_readme(head, name))
		kind = (struct file_kind){ .class = FILE_OTHER, .name = "a text file" };
	if (s->chooses ? !s->chooses(name, head) : kind.class != s->wanted) {
		const char *advice = file_kind_advice(kind);
		if (kind.name && in->head_len && (!s->other[0] || strstr(kind.name, "ROM") || *advice))
			snprintf(s->other, sizeof s->other, "; \"%.*s\" is %s%s", NAME_SIZE, name, kind.name,
			         advice);
		return true;
	}
	list_name(s, name);
	enum match match = match_of(name, s->member);
	s->equals += match == s->best;
	if (match <= s->best)
		return true;
	s->best = match;
	s->console = kind.console;
	s->equals = 1;
	free((void *)s->bytes.bytes);
	s->bytes = (struct slice){ 0 };
	return read_all(in, most_mib(kind), &s->bytes, err) || error_prefix(err, "%s", name);
}

static bool search_members(struct search *s, struct archive *archive, struct error *err)
{
	uint64_t unpacked = 0;
	for (size_t members = 0; members <= MAX_MEMBERS; members++) {
		struct archive_entry *entry;
		int status = archive_read_next_header(archive, &entry);
		if (status == ARCHIVE_EOF)
			return true;
		if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
			return archive_failed(archive, err);
		if (archive_entry_is_encrypted(entry))
			return error_set(err, "the archive needs a password; unpack it first");
		struct source in = { .archive = archive, .size = (uint64_t)archive_entry_size(entry) };
		if (in.size > ((uint64_t)MAX_UNPACKED_MIB << 20) - unpacked)
			return error_set(err, "unpacks to more than the limit of %d MiB", MAX_UNPACKED_MIB);
		unpacked += in.size;
		const char *name = archive_entry_pathname(entry);
		if (archive_entry_filetype(entry) == AE_IFREG && !consider(s, &in, name ? name : "?", err))
			return false;
	}
	return error_set(err, "holds more than the limit of %d files", MAX_MEMBERS);
}

static bool search_archive(struct search *s, struct slice packed, struct error *err)
{
	struct archive *archive = archive_read_new();
	if (!archive)
		return error_from_errno(err);
	archive_read_support_filter_gzip(archive);
	archive_read_support_filter_bzip2(archive);
	archive_read_support_filter_xz(archive);
	archive_read_support_format_zip(archive);
	archive_read_support_format_7zip(archive);
	archive_read_support_format_rar(archive);
	archive_read_support_format_rar5(archive);
	archive_read_support_format_tar(archive);
	archive_read_support_format_raw(archive);

	/* libarchive gives names in the locale's encoding, and the C locale has none but ASCII. */
	locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
	locale_t before = uselocale(utf8);
	bool ok = archive_read_open_memory(archive, packed.bytes, packed.len) == ARCHIVE_OK
	                  ? search_members(s, archive, err)
	                  : archive_failed(archive, err);
	archive_read_free(archive);
	uselocale(before);
	if (utf8)
		freelocale(utf8);
	return ok;
}

/* libarchive checks the CRC of a zip or 7z member, but not that of a gzip file. */
static bool gzip_is_sound(struct slice packed, struct error *err)
{
	enum { GZIP_MAGIC = 0x8B1F, GZIP_WINDOW = 16 + MAX_WBITS };
	if (le16(packed.bytes) != GZIP_MAGIC)
		return true;
	uint8_t scratch[1 << 16];
	z_stream z = { .next_in = (Bytef *)packed.bytes, .avail_in = (uInt)packed.len };
	int status = inflateInit2(&z, GZIP_WINDOW);
	while (status == Z_OK && z.total_out >> 20 <= MAX_UNPACKED_MIB) {
		z.next_out = scratch;
		z.avail_out = sizeof scratch;
		status = inflate(&z, Z_NO_FLUSH);
	}
	inflateEnd(&z);
	return status == Z_STREAM_END ||
	       error_set(err, "cannot unpack the archive: it is damaged or cut short");
}

static bool chose_one(const struct search *s, const char *path, struct error *err)
{
	struct wordlist class = file_class_name(s->wanted);
	const char *what = class.text;
	if (s->found == 0)
		return error_set(err, "the archive holds no %s%s", what, s->other);
	if (s->best == MATCH_NONE)
		return error_set(err, "the archive holds no %s named \"%s\", but %s", what, s->member,
		                 s->names);
	if (s->equals > 1)
		return error_set(
			err,
			"the archive holds %zu %s: %s; choose one by its name or a part of it, as in %s:NAME",
			s->found, s->wanted == FILE_PATCH ? "patches" : "ROMs", s->names, path);
	return true;
}

static bool refuse(struct file_kind kind, enum file_class wanted, const char *path, struct error *err)
{
	const char *article = wanted == FILE_PATCH ? "an" : "a";
	if (kind.class == FILE_PATCH)
		return error_set(err, "this is %s, not a ROM; apply it to one, as in game.gba+%s", kind.name,
		                 path);
	if (kind.name)
		return error_set(err, "this is %s, not %s %s%s", kind.name, article,
		                 file_class_name(wanted).text, file_kind_advice(kind));
	return error_set(err, "not %s %s: it has no such header", article, file_class_name(wanted).text);
}

bool unpack_chosen(struct slice *out, struct slice packed, unpack_chooser *chooses, struct error *err)
{
	struct search search = { .chooses = chooses };
	struct slice head = { packed.bytes, packed.len < FILE_HEAD_SIZE ? packed.len : FILE_HEAD_SIZE };
	*out = (struct slice){ 0 };
	if (file_kind_of(head, packed.len).class != FILE_ARCHIVE)
		return true;
	bool ok = search_archive(&search, packed, err);
	if (search.found == 0)
		return true;
	if (ok && search.found > 1)
		ok = error_set(err, "the archive holds %s; unpack the one that you mean", search.names);
	ok = ok && gzip_is_sound(packed, err);
	if (ok)
		*out = search.bytes;
	else
		free((void *)search.bytes.bytes);
	return ok;
}

bool unpack_file(struct unpacked *out, FILE *file, const char *path, enum file_class wanted,
                 const char *member, struct error *err)
{
	struct stat status;
	struct source in = { .file = file };
	if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
		in.size = (uint64_t)status.st_size;
	struct file_kind kind;
	if (!read_head(&in, &kind, err))
		return false;
	if (in.head_len == 0)
		return error_set(err, "the file is empty");
	if (kind.class == wanted && member)
		return error_set(err, "this is %s, not an archive to take \"%s\" from", kind.name, member);
	out->console = kind.console;
	if (kind.class == wanted)
		return read_all(&in, most_mib(kind), &out->bytes, err);
	if (kind.class != FILE_ARCHIVE)
		return refuse(kind, wanted, path, err);

	struct slice packed = { 0 };
	struct search search = { .wanted = wanted, .member = member };
	bool ok = read_all(&in, MAX_ARCHIVE_MIB, &packed, err) && search_archive(&search, packed, err) &&
	          chose_one(&search, path, err) && gzip_is_sound(packed, err);
	free((void *)packed.bytes);
	if (ok)
		*out = (struct unpacked){ search.bytes, search.console };
	else
		free((void *)search.bytes.bytes);
	return ok;
}
