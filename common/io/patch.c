#include "io/patch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "io/patch_format.h"

enum { IPS_END = 0x454F46 /* "EOF" */, IPS_END_SIZE = 3, IPS_MAX_END = 0xFFFFFF + 0xFFFF };
enum { DOS_END_OF_FILE = 0x1A };

struct reader {
	struct slice patch;
	size_t at;
	bool ran_out; /* reads past the end give 0 */
};

struct image {
	uint8_t *bytes;
	size_t size;
};

static const uint8_t *take(struct reader *in, size_t len)
{
	if (len > in->patch.len - in->at) {
		in->at = in->patch.len;
		in->ran_out = true;
		return NULL;
	}
	in->at += len;
	return in->patch.bytes + in->at - len;
}

static size_t take_big_endian(struct reader *in, size_t len)
{
	const uint8_t *bytes = take(in, len);
	size_t value = 0;
	for (size_t i = 0; bytes && i < len; i++)
		value = value << 8 | bytes[i];
	return value;
}

/* UPS and BPS: seven bits a byte, lowest first; the top bit ends it, and each further byte adds one. */
static uint64_t take_number(struct reader *in)
{
	uint64_t value = 0;
	for (unsigned shift = 0; shift < 56 && !in->ran_out; shift += 7) {
		uint64_t byte = take_big_endian(in, 1);
		value += (byte & 0x7F) << shift;
		if (byte & 0x80)
			return value;
		value += (uint64_t)0x80 << shift;
	}
	in->ran_out = true;
	return 0;
}

static bool damaged(const struct reader *in, struct error *err)
{
	return error_set(err, "the patch is %s at byte %zu", in->ran_out ? "cut short" : "damaged", in->at);
}

/* A copy of the ROM, cut or filled up to `size`. */
static bool image_from(struct image *image, const struct rom *rom, uint64_t size, int fill, struct error *err)
{
	if (size == 0 || size > ROM_MAX_SIZE)
		return error_set(err, "the patch is for a ROM of %llu bytes; a cartridge holds up to 32 MiB",
		                 (unsigned long long)size);
	free(image->bytes);
	*image = (struct image){ malloc(size), size };
	if (!image->bytes)
		return error_from_errno(err);
	size_t kept = size < rom->size ? size : rom->size;
	memcpy(image->bytes, rom->bytes, kept);
	memset(image->bytes + kept, fill, size - kept);
	return true;
}

/* Where the text or padding starts that some programs put behind a patch; its length if there is none. */
static size_t start_of_trailer(struct slice patch)
{
	size_t at = patch.len;
	if (memcmp(patch.bytes + at - IPS_END_SIZE, "EOF", IPS_END_SIZE) == 0)
		return at;
	while (at > 0 && (patch.bytes[at - 1] == 0 || patch.bytes[at - 1] == DOS_END_OF_FILE))
		at--;
	while (at > 0 && (patch.bytes[at - 1] >= ' ' || isspace(patch.bytes[at - 1])))
		at--;
	return at;
}

/* The offset 0x454F46 reads "EOF". It ends the patch only where no record can follow. */
static bool ends_ips(const struct reader *in, size_t offset, size_t trailer)
{
	return offset == IPS_END && (in->at >= trailer || in->patch.len - in->at <= IPS_END_SIZE);
}

/* Without `bytes`, only finds how far the records reach. */
static bool run_ips(struct reader in, uint8_t *bytes, size_t *size, struct error *err)
{
	size_t written = 0, trailer = start_of_trailer(in.patch), doubtful = 0;
	for (size_t at = take_big_endian(&in, 3); !ends_ips(&in, at, trailer); at = take_big_endian(&in, 3)) {
		if (at == IPS_END)
			doubtful = in.at - IPS_END_SIZE;
		size_t len = take_big_endian(&in, 2);
		const uint8_t *data = len ? take(&in, len) : NULL;
		size_t fill = 0;
		if (len == 0) {
			len = take_big_endian(&in, 2);
			fill = take_big_endian(&in, 1);
		}
		written += len;
		if (in.ran_out && doubtful)
			return error_set(err,
			                 "the patch is damaged or cut short: \"EOF\" at byte %zu is neither "
			                 "its end nor the start of whole records at 0x454F46",
			                 doubtful);
		if (in.ran_out || written > (size_t)8 * IPS_MAX_END)
			return damaged(&in, err);
		if (bytes && data)
			memcpy(bytes + at, data, len);
		else if (bytes)
			memset(bytes + at, (int)fill, len);
		if (at + len > *size)
			*size = at + len;
	}
	if (bytes && in.patch.len - in.at == 3) { /* Lunar IPS's extension: the size to cut the result to */
		size_t cut = take_big_endian(&in, 3);
		*size = cut && cut < *size ? cut : *size;
	}
	return true;
}

static bool apply_ips(struct image *target, const struct rom *rom, struct slice patch, struct error *err)
{
	struct reader in = { patch, 5, false };
	size_t size = rom->size;
	return run_ips(in, NULL, &size, err) && image_from(target, rom, size, 0, err) &&
	       run_ips(in, target->bytes, &target->size, err);
}

/* The ROM that the patch was made for, which ours may be with its padding trimmed or more dumped behind. */
static bool find_source(struct image *source, const struct rom *rom, uint64_t size, const uint8_t *footer,
                        struct error *err)
{
	static const uint8_t paddings[] = { 0xFF, 0x00 };
	for (size_t i = 0; i < (size > rom->size ? COUNT_OF(paddings) : 1); i++) {
		if (!image_from(source, rom, size, paddings[i], err))
			return false;
		if (crc32_z(0, source->bytes, source->size) == le32(footer))
			return true;
	}
	unsigned long ours = crc32_z(0, rom->bytes, rom->size);
	return error_set(err, "the patch is for a ROM with CRC-32 %08x, but this one has %08lx%s",
	                 le32(footer), ours, ours == le32(footer + 4) ? ": it is patched already" : "");
}

/* Skips and runs of bytes to XOR, each run closed by a zero. */
static bool run_ups(struct reader *in, const struct image *source, struct image *target)
{
	memcpy(target->bytes, source->bytes, source->size < target->size ? source->size : target->size);
	for (uint64_t at = 0; in->at < in->patch.len && at <= ROM_MAX_SIZE; at++) {
		at += take_number(in);
		for (size_t change; (change = take_big_endian(in, 1)) != 0; at++)
			if (at < target->size)
				target->bytes[at] ^= (uint8_t)change;
	}
	return !in->ran_out;
}

/* Moves a BPS copy's cursor by the signed number that follows. */
static uint64_t moved(struct reader *in, uint64_t cursor)
{
	uint64_t step = take_number(in);
	return step & 1 ? cursor - (step >> 1) : cursor + (step >> 1);
}

static const uint8_t *part_of(const struct image *image, uint64_t at, uint64_t len)
{
	return at <= image->size && len <= image->size - at ? image->bytes + at : NULL;
}

static bool run_bps(struct reader *in, const struct image *source, struct image *target)
{
	uint64_t source_at = 0;
	uint64_t target_at = 0;
	size_t done = 0;
	take(in, take_number(in)); /* metadata */
	while (in->at < in->patch.len) {
		uint64_t action = take_number(in);
		uint64_t len = (action >> 2) + 1;
		const uint8_t *from = NULL;
		switch (action & 3) {
		case BPS_SOURCE_READ: from = part_of(source, done, len); break;
		case BPS_TARGET_READ: from = take(in, len); break;
		case BPS_SOURCE_COPY:
			source_at = moved(in, source_at);
			from = part_of(source, source_at, len);
			source_at += len;
			break;
		default:
			target_at = moved(in, target_at);
			from = target_at < done ? target->bytes + target_at : NULL;
			target_at += len;
		}
		if (!from || in->ran_out || len > target->size - done)
			return false;
		for (size_t i = 0; i < len; i++) /* a copy may overlap itself, to repeat a pattern */
			target->bytes[done++] = from[i];
	}
	return done == target->size;
}

/* UPS and BPS share their frame: magic, the two sizes, the changes and three checksums. */
static bool apply_checked(struct image *target, const struct rom *rom, struct slice patch,
                          bool (*run)(struct reader *, const struct image *, struct image *),
                          struct error *err)
{
	if (patch.len < PATCH_MAGIC_SIZE + PATCH_FOOTER_SIZE ||
	    crc32_z(0, patch.bytes, patch.len - 4) != le32(patch.bytes + patch.len - 4))
		return error_set(err, "the patch is damaged or cut short: it fails its own checksum");
	struct reader in = { { patch.bytes, patch.len - PATCH_FOOTER_SIZE }, PATCH_MAGIC_SIZE, false };
	const uint8_t *footer = patch.bytes + in.patch.len;
	uint64_t source_size = take_number(&in);
	uint64_t target_size = take_number(&in);
	struct rom nothing = { rom->bytes, 0 };
	struct image source = { 0 };
	bool ok = find_source(&source, rom, source_size, footer, err) &&
	          image_from(target, &nothing, target_size, 0, err) &&
	          (run(&in, &source, target) || damaged(&in, err));
	free(source.bytes);
	if (ok && crc32_z(0, target->bytes, target->size) != le32(footer + 4))
		return error_set(err, "the patched ROM should have CRC-32 %08x, but has %08lx",
		                 le32(footer + 4), crc32_z(0, target->bytes, target->size));
	return ok;
}

static bool opens_with(struct slice patch, const char *magic)
{
	return patch.len >= strlen(magic) && memcmp(patch.bytes, magic, strlen(magic)) == 0;
}

bool patch_apply(struct rom *rom, struct slice patch, struct error *err)
{
	struct image target = { 0 };
	bool ok;
	if (opens_with(patch, "PATCH"))
		ok = apply_ips(&target, rom, patch, err);
	else if (opens_with(patch, "UPS1"))
		ok = apply_checked(&target, rom, patch, run_ups, err);
	else if (opens_with(patch, "BPS1"))
		ok = apply_checked(&target, rom, patch, run_bps, err);
	else
		ok = error_set(err, "not an IPS, UPS or BPS patch");
	if (!ok) {
		free(target.bytes);
		return false;
	}
	rom_close(rom);
	*rom = (struct rom){ target.bytes, target.size };
	return true;
}
