/* Packs tables/NAME.txt. */
#include <stdio.h>
#include <string.h>

#include "advance/pack/packer.h"
#include "io/sourcetext.h"

struct numbers {
	uint8_t bytes[1 << 17];
	size_t len, width;
};

static bool read_numbers(struct text *text, void *context)
{
	struct numbers *numbers = context;
	size_t first = text_is(text, "bytes") || text_is(text, "halfwords");
	if (first)
		numbers->width = text_is(text, "bytes") ? 1 : 2;
	int32_t range = numbers->width == 1 ? 1 << 8 : 1 << 16;
	for (size_t i = first; i < text->count; i++) {
		int32_t value;
		if (!text_number(text, i, -range / 2, range - 1, &value))
			return false;
		if (numbers->len + 2 > sizeof numbers->bytes)
			return error_set(text->err, "too many numbers");
		put_le16(numbers->bytes + numbers->len, (uint16_t)value);
		numbers->len += numbers->width;
	}
	return true;
}

bool pack_plain_tables(struct packer *p, struct error *err)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table_row *row = adv_table_row(id);
		size_t size = row->entry_size * row->count;
		char name[NAME_MAX];
		char path[PATH_MAX];
		snprintf(name, sizeof name, "/tables/%s.txt", adv_table_name(id));
		if (!row->plain.width || !source_exists(path, p->dir, name))
			continue;
		struct numbers numbers = { .width = 2 };
		if (!text_read(path, read_numbers, &numbers, err))
			return false;
		if (numbers.len != size)
			return error_set(err, "%s: its numbers make %zu bytes, but the table has %zu", path,
			                 numbers.len, size);
		uint8_t *table = packer_table(p, id, 0, size, err);
		if (!table || !packer_table_fits_base(p, id, numbers.bytes, table, size, err))
			return error_prefix(err, "%s", path);
		memcpy(table, numbers.bytes, p->base && row->plain.own_size ? row->plain.own_size : size);
		p->entries++;
	}
	return true;
}
