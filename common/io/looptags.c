#include "io/looptags.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"

enum { OGG_CHECKSUM_AT = 22, OGG_SEGMENTS_AT = 26, OGG_HEADER_SIZE = 27, OGG_POLYNOMIAL = 0x04C11DB7 };

static const struct stand_in {
	int field;
	const char *theirs, *ours; /* ours is no shorter; what is left of it starts the value */
} stand_ins[] = {
	{ SF_STR_COPYRIGHT, "copyright=", "LOOPSTART=" },
	{ SF_STR_LICENSE, "license=", "LOOPLENGTH=" },
};

void loop_tags_reserve(SNDFILE *sound, uint32_t start, uint32_t length)
{
	const uint32_t values[] = { start, length };
	for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
		const struct stand_in *tag = &stand_ins[i];
		char text[32];
		snprintf(text, sizeof text, "%s%u", tag->ours + strlen(tag->theirs), values[i]);
		sf_set_string(sound, tag->field, text);
	}
}

/* 0 unless a whole page lies there. */
static size_t ogg_page_size(const uint8_t *page, size_t room)
{
	if (room < OGG_HEADER_SIZE || memcmp(page, "OggS", 4) != 0)
		return 0;
	size_t size = OGG_HEADER_SIZE + page[OGG_SEGMENTS_AT];
	for (size_t i = 0; i < page[OGG_SEGMENTS_AT] && size <= room; i++)
		size += page[OGG_HEADER_SIZE + i];
	return size <= room ? size : 0;
}

static void seal_ogg_page(uint8_t *page, size_t size)
{
	uint32_t sum = 0;
	put_le32(page + OGG_CHECKSUM_AT, 0);
	for (size_t i = 0; i < size; i++) {
		sum ^= (uint32_t)page[i] << 24;
		for (int bit = 0; bit < 8; bit++)
			sum = sum << 1 ^ (sum >> 31 ? OGG_POLYNOMIAL : 0);
	}
	put_le32(page + OGG_CHECKSUM_AT, sum);
}

/* A comment follows the last byte of its length, which is 0 and so no part of a title. */
static void rename_tag(uint8_t *head, size_t len, const struct stand_in *tag)
{
	size_t name_len = strlen(tag->theirs);
	for (size_t at = 1; at + name_len <= len; at++) {
		if (head[at - 1] == 0 && strncasecmp((const char *)head + at, tag->theirs, name_len) == 0) {
			memcpy(head + at, tag->ours, name_len);
			return;
		}
	}
}

void loop_tags_rename(uint8_t *head, size_t len)
{
	for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
		rename_tag(head, len, &stand_ins[i]);
	for (size_t at = 0, size; (size = ogg_page_size(head + at, len - at)); at += size)
		seal_ogg_page(head + at, size);
}
