#include "cart.h"

#include <stdlib.h>

#include "base/cli.h"
#include "scan/pattern.h"

enum { OPERAND_BITS = 0x3F, RELATIVE = 0x3A, RELATIVE_INDEXED = 0x3B, RTS = 0x4E75 };

size_t cart_reserve(struct cart *c, size_t len)
{
	size_t at = c->end;
	if (len > CART_SIZE - at)
		exit(cli_fail(NULL, &(struct error){ "the cartridge is full" }));
	c->end += len + len % 2;
	return at;
}

size_t cart_bytes(struct cart *c, const void *bytes, size_t len)
{
	size_t at = cart_reserve(c, len);
	memcpy(c->bytes + at, bytes, len);
	return at;
}

size_t cart_words(struct cart *c, const uint16_t *words, size_t count)
{
	size_t at = cart_reserve(c, 2 * count);
	for (size_t i = 0; i < count; i++)
		put_be16(c->bytes + at + 2 * i, words[i]);
	return at;
}

size_t cart_encode(struct cart *c, codec_encoder *encode, const void *bytes, size_t len)
{
	struct encoded stream;
	struct error err;
	if (!encode((struct slice){ bytes, len }, &stream, &err))
		exit(cli_fail(NULL, &err));
	size_t at = cart_bytes(c, stream.bytes, stream.len);
	free(stream.bytes);
	return at;
}

size_t cart_encode_words(struct cart *c, codec_encoder *encode, const uint16_t *words, size_t count)
{
	static uint8_t plain[CART_SIZE];
	for (size_t i = 0; i < count; i++)
		put_be16(plain + 2 * i, words[i]);
	return cart_encode(c, encode, plain, 2 * count);
}

void cart_aim(struct cart *c, size_t site, size_t target)
{
	uint8_t *operand = c->bytes + site + 2;
	switch (c->bytes[site + 1] & OPERAND_BITS) {
	case RELATIVE: put_be16(operand, (uint16_t)(target - site - 2)); break;
	case RELATIVE_INDEXED: operand[1] = (uint8_t)(target - site - 2); break;
	default: put_be32(operand, (uint32_t)target); break;
	}
}

size_t cart_other_lead(struct cart *c, unsigned id, size_t number)
{
	const struct table_lead *lead = &c->game->rows.row[id].lead[number];
	struct pattern pattern;
	struct error err;
	if (!pattern_parse(&pattern, c->game->rows.processor, lead->pattern, &err))
		exit(cli_fail(NULL, &err));
	size_t site = c->end + 2 * pattern.load;
	for (size_t i = 0; i < pattern.count; i++)
		CART_WORDS(c, pattern.word[i].bits);
	CART_WORDS(c, RTS);
	cart_aim(c, site, c->end + (size_t)lead->offset);
	if (lead->kind == LEAD_INDIRECT) {
		size_t table = c->end + 4;
		CART_WORDS(c, (uint16_t)(table >> 16), (uint16_t)table);
	}
	c->table[id] = c->end;
	return site;
}

size_t cart_lead(struct cart *c, unsigned id)
{
	return cart_other_lead(c, id, 0);
}

size_t cart_table(struct cart *c, unsigned id)
{
	const struct table_row *row = &c->game->rows.row[id];
	cart_lead(c, id);
	return cart_reserve(c, row->entry_size * row->count);
}

void cart_fill_word(struct cart *c, unsigned id, size_t offset, size_t value)
{
	const struct table_row *row = &c->game->rows.row[id];
	for (size_t i = 0; i < row->count; i++)
		put_be16(c->bytes + c->table[id] + i * row->entry_size + offset, (uint16_t)value);
}

void cart_fill_pointer(struct cart *c, unsigned id, size_t offset, size_t value)
{
	cart_fill_word(c, id, offset, value >> 16);
	cart_fill_word(c, id, offset + 2, value);
}

void cart_fill_offset(struct cart *c, unsigned id, size_t offset, size_t target)
{
	cart_fill_word(c, id, offset, target - c->table[id]);
}
