#include "io/comments.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { OGG_CHECKSUM_AT = 22, OGG_SEGMENTS_AT = 26, OGG_HEADER_SIZE = 27, OGG_POLYNOMIAL = 0x04C11DB7 };
enum { WORD = 4, FLAC_COMMENTS = 4 };

#define STAND_IN "comment="
#define VORBIS_COMMENTS "\3vorbis"

void comments_add(struct comments *comments, const char *format, ...)
{
	size_t room = sizeof comments->bytes - comments->size - WORD;
	va_list args;
	va_start(args, format);
	size_t len = (size_t)vsnprintf((char *)comments->bytes + comments->size + WORD, room, format, args);
	va_end(args);
	assert(len >= strlen(STAND_IN) && len + WORD < room);
	put_le32(comments->bytes + comments->size, (uint32_t)len);
	comments->size += WORD + (uint32_t)len;
	comments->count++;
}

void comments_reserve(const struct comments *comments, SNDFILE *sound)
{
	char filler[sizeof comments->bytes] = "";
	memset(filler, '-', comments->size - WORD - strlen(STAND_IN));
	sf_set_string(sound, SF_STR_COMMENT, filler);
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

/* Where the comments' header starts: in Ogg on the second page, and in FLAC in a block of its own. */
static size_t find_header(const uint8_t *head, size_t len)
{
	size_t at = ogg_page_size(head, len);
	if (at > 0)
		return ogg_page_size(head + at, len - at)
		               ? at + OGG_HEADER_SIZE + head[at + OGG_SEGMENTS_AT] + strlen(VORBIS_COMMENTS)
		               : len;
	for (at = WORD; at + WORD <= len && (head[at] & 0x7F) != FLAC_COMMENTS;)
		at += WORD + ((size_t)head[at + 1] << 16 | (size_t)head[at + 2] << 8 | head[at + 3]);
	return at + WORD;
}

/* Past the text whose length lies at `at`. */
static size_t after_text(const uint8_t *head, size_t len, size_t at)
{
	return at + WORD <= len ? at + WORD + le32(head + at) : len;
}

void comments_put_in(const struct comments *comments, uint8_t *head, size_t len)
{
	size_t count_at = after_text(head, len, find_header(head, len)); /* the encoder's name is first */
	for (size_t at = count_at + WORD; at + comments->size <= len; at = after_text(head, len, at)) {
		if (strncasecmp((const char *)head + at + WORD, STAND_IN, strlen(STAND_IN)) == 0) {
			memcpy(head + at, comments->bytes, comments->size);
			put_le32(head + count_at, le32(head + count_at) + comments->count - 1);
			break;
		}
	}
	for (size_t at = 0, size; (size = ogg_page_size(head + at, len - at)); at += size)
		seal_ogg_page(head + at, size);
}
