/* Writes IPS patches, for the older patchers that know nothing else. */
#include "base/outfile.h"
#include "io/patch.h"

enum { LARGEST_TARGET = 1 << 24, LONGEST_RECORD = 0xFFFF, RECORD_HEAD = 5, END_MARK = 0x454F46 /* "EOF" */ };

static bool differs(struct slice source, struct slice target, size_t at)
{
	return at >= source.len || source.bytes[at] != target.bytes[at];
}

/* A record takes in equal bytes where that is shorter than the head of another. */
static size_t record_end(struct slice source, struct slice target, size_t from)
{
	size_t end = from + 1;
	for (size_t at = end; at < target.len && at - from < LONGEST_RECORD && at - end <= RECORD_HEAD; at++)
		if (differs(source, target, at))
			end = at + 1;
	return end;
}

bool patch_save_ips(const char *path, struct slice source, struct slice target, struct error *err)
{
	struct outfile out;
	if (target.len > LARGEST_TARGET || target.len < source.len)
		return error_set(err, "an IPS patch cannot make a ROM of this size; write BPS");
	if (!outfile_open(&out, path, err))
		return false;
	fputs("PATCH", out.stream);
	for (size_t at = 0; at < target.len;) {
		if (!differs(source, target, at)) {
			at++;
			continue;
		}
		at -= at == END_MARK; /* a patcher would take that offset for the patch's end */
		size_t len = record_end(source, target, at) - at;
		const uint8_t head[RECORD_HEAD] = { (uint8_t)(at >> 16), (uint8_t)(at >> 8), (uint8_t)at,
			                            (uint8_t)(len >> 8), (uint8_t)len };
		fwrite(head, sizeof head, 1, out.stream);
		fwrite(target.bytes + at, len, 1, out.stream);
		at += len;
	}
	fputs("EOF", out.stream);
	return outfile_commit(&out, err);
}
