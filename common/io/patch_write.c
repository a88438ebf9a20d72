/* A BPS patch is meant to be passed on, so bytes that the source holds anywhere are copied, not carried. */
#include <stdlib.h>
#include <zlib.h>

#include "base/outfile.h"
#include "io/patch.h"
#include "io/patch_format.h"

enum {
	INDEX_BITS = 22,
	INDEX_STEP = 4, /* assets lie on word boundaries */
	KEY_SIZE = 8,   /* also the shortest copy that is worth its action */
};

struct writer {
	FILE *stream;
	uLong crc;
	struct slice source, target;
	uint32_t *index;  /* by hash of KEY_SIZE bytes: a place in the source that may hold them */
	size_t cursor[4]; /* by action, for the two copies */
};

struct match {
	enum bps_action action;
	size_t from, len;
};

static void put_bytes(struct writer *w, const uint8_t *bytes, size_t len)
{
	fwrite(bytes, 1, len, w->stream);
	w->crc = crc32_z(w->crc, bytes, len);
}

static void put_number(struct writer *w, uint64_t value)
{
	uint8_t bytes[10];
	size_t len = 0;
	for (; value >= 0x80; value = (value >> 7) - 1)
		bytes[len++] = value & 0x7F;
	bytes[len++] = (uint8_t)(value | 0x80);
	put_bytes(w, bytes, len);
}

static void put_crc(struct writer *w, uLong crc)
{
	uint8_t bytes[4];
	put_le32(bytes, (uint32_t)crc);
	put_bytes(w, bytes, sizeof bytes);
}

static void put_match(struct writer *w, struct match match)
{
	if (match.len == 0)
		return;
	put_number(w, (uint64_t)(match.len - 1) << 2 | match.action);
	size_t *cursor = &w->cursor[match.action];
	if (match.action == BPS_TARGET_READ)
		put_bytes(w, w->target.bytes + match.from, match.len);
	else if (match.action != BPS_SOURCE_READ)
		put_number(w, match.from < *cursor ? (*cursor - match.from) << 1 | 1
		                                   : (match.from - *cursor) << 1);
	*cursor = match.from + match.len;
}

static size_t hash(const uint8_t *key)
{
	return (size_t)(((uint64_t)le32(key + 4) << 32 | le32(key)) * 0x9E3779B97F4A7C15U >>
	                (64 - INDEX_BITS));
}

static void try_match(struct match *best, const struct writer *w, size_t at, enum bps_action action,
                      size_t from)
{
	struct slice origin = action == BPS_TARGET_COPY ? w->target : w->source;
	size_t len = 0;
	while (at + len < w->target.len && from + len < origin.len &&
	       origin.bytes[from + len] == w->target.bytes[at + len])
		len++;
	if (len > best->len)
		*best = (struct match){ action, from, len };
}

static struct match best_match(const struct writer *w, size_t at)
{
	struct match best = { 0 };
	try_match(&best, w, at, BPS_SOURCE_READ, at);
	if (at > 0)
		try_match(&best, w, at, BPS_TARGET_COPY, at - 1);
	if (at + KEY_SIZE <= w->target.len)
		try_match(&best, w, at, BPS_SOURCE_COPY, w->index[hash(w->target.bytes + at)]);
	return best;
}

static void put_patch(struct writer *w)
{
	for (size_t at = 0; at + KEY_SIZE <= w->source.len; at += INDEX_STEP)
		w->index[hash(w->source.bytes + at)] = (uint32_t)at;
	put_bytes(w, (const uint8_t *)"BPS1", PATCH_MAGIC_SIZE);
	put_number(w, w->source.len);
	put_number(w, w->target.len);
	put_number(w, 0); /* no metadata */

	struct match fresh = { BPS_TARGET_READ, 0, 0 };
	for (size_t at = 0; at < w->target.len; at = fresh.from + fresh.len) {
		struct match match = best_match(w, at);
		if (match.len < KEY_SIZE) {
			fresh.len++;
			continue;
		}
		put_match(w, fresh);
		put_match(w, match);
		fresh = (struct match){ BPS_TARGET_READ, at + match.len, 0 };
	}
	put_match(w, fresh);
	put_crc(w, crc32_z(0, w->source.bytes, w->source.len));
	put_crc(w, crc32_z(0, w->target.bytes, w->target.len));
	put_crc(w, w->crc);
}

bool patch_save_bps(const char *path, struct slice source, struct slice target, struct error *err)
{
	struct writer w = { .source = source, .target = target };
	w.index = calloc((size_t)1 << INDEX_BITS, sizeof *w.index);
	if (!w.index)
		return error_from_errno(err);
	struct outfile out;
	bool ok = outfile_open(&out, path, err);
	if (ok) {
		w.stream = out.stream;
		put_patch(&w);
		ok = outfile_commit(&out, err);
	}
	free(w.index);
	return ok;
}
