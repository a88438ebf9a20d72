#include "gba/runlength.h"

#include <string.h>

enum { TYPE = 0x30, HEADER = 4, RUN = 0x80, SHORTEST_RUN = 3, LONGEST_RUN = 130, LONGEST_COPY = 128 };

bool runlength_size(struct slice packed, size_t *size, struct error *err)
{
	if (packed.len < HEADER || packed.bytes[0] != TYPE)
		return error_set(err, "not run-length data");
	*size = le32(packed.bytes) >> 8;
	return true;
}

bool runlength_unpack(struct slice packed, uint8_t *out, size_t *used, struct error *err)
{
	size_t left = 0;
	if (!runlength_size(packed, &left, err))
		return false;
	size_t at = HEADER;
	while (left) {
		if (at == packed.len)
			return error_set(err, "the run-length data is cut short");
		unsigned flag = packed.bytes[at++];
		size_t len = flag & RUN ? flag - RUN + SHORTEST_RUN : flag + 1;
		if (len > left)
			len = left;
		size_t taken = flag & RUN ? 1 : len;
		if (taken > packed.len - at)
			return error_set(err, "the run-length data is cut short");
		if (flag & RUN)
			memset(out, packed.bytes[at], len);
		else
			memcpy(out, packed.bytes + at, len);
		at += taken;
		out += len;
		left -= len;
	}
	*used = at;
	return true;
}

size_t runlength_bound(size_t size)
{
	return HEADER + size + size / LONGEST_COPY + 1;
}

static size_t run_at(struct slice plain, size_t at)
{
	size_t len = 1;
	while (len < LONGEST_RUN && at + len < plain.len && plain.bytes[at + len] == plain.bytes[at])
		len++;
	return len;
}

size_t runlength_pack(struct slice plain, uint8_t *out)
{
	put_le32(out, (uint32_t)plain.len << 8 | TYPE);
	size_t size = HEADER;
	for (size_t at = 0, len; at < plain.len; at += len) {
		len = run_at(plain, at);
		if (len >= SHORTEST_RUN) {
			out[size++] = (uint8_t)(RUN + len - SHORTEST_RUN);
			out[size++] = plain.bytes[at];
			continue;
		}
		while (len < LONGEST_COPY && at + len < plain.len && run_at(plain, at + len) < SHORTEST_RUN)
			len++;
		out[size++] = (uint8_t)(len - 1);
		memcpy(out + size, plain.bytes + at, len);
		size += len;
	}
	return size;
}
