#include "io/dump.h"

#include <endian.h>
#include <string.h>
#include <strings.h>

uint64_t dump_all_fields(const struct dump_layout *layout)
{
	return DUMP_BIT(layout->count) - 1;
}

uint64_t dump_sim_fields(const struct dump_layout *layout)
{
	uint64_t set = 0;
	for (size_t i = 0; i < layout->count; i++)
		if (layout->fields[i].role != DUMP_ROLE_EMULATOR && layout->fields[i].role != DUMP_ROLE_TORN)
			set |= DUMP_BIT(i);
	return set;
}

static bool is_named(const char *text, size_t len, const char *name)
{
	return strlen(name) == len && strncasecmp(text, name, len) == 0;
}

int dump_field_named(const struct dump_layout *layout, const char *name, size_t len)
{
	for (size_t i = 0; i < layout->count; i++)
		if (is_named(name, len, layout->fields[i].name))
			return (int)i;
	return -1;
}

int dump_field_with(const struct dump_layout *layout, enum dump_role role)
{
	for (size_t i = 0; i < layout->count; i++)
		if (layout->fields[i].role == role)
			return (int)i;
	return -1;
}

static bool add_columns(struct dump_columns *columns, uint64_t set, struct error *err)
{
	for (int field = 0; field < DUMP_MAX_FIELDS; field++) {
		if (!(set & DUMP_BIT(field)))
			continue;
		if (columns->count == DUMP_MAX_COLUMNS)
			return error_set(err, "more than %d fields", DUMP_MAX_COLUMNS);
		columns->field[columns->count++] = (uint8_t)field;
		const struct dump_field *form = &columns->layout->fields[field];
		if (form->role != DUMP_ROLE_SONGS && !form->optional && !form->word && !form->hex_digits)
			columns->decimal |= DUMP_BIT(field);
	}
	columns->set |= set;
	return true;
}

static bool add_named(struct dump_columns *columns, const char *name, size_t len, uint64_t available,
                      struct error *err)
{
	if (is_named(name, len, "default"))
		return add_columns(columns, DUMP_BIT(columns->layout->default_count) - 1, err);
	if (is_named(name, len, "all"))
		return add_columns(columns, available, err);
	int field = dump_field_named(columns->layout, name, len);
	if (field < 0)
		return error_set(err, "unknown field '%.*s'; onsoku-dump(5) lists them", (int)len, name);
	if (!(available & DUMP_BIT(field)))
		return error_set(err, "only onsoku-ref has the field '%s'",
		                 columns->layout->fields[field].name);
	return add_columns(columns, DUMP_BIT(field), err);
}

bool dump_parse_columns(struct dump_columns *columns, const struct dump_layout *layout, const char *list,
                        uint64_t available, struct error *err)
{
	static const char separators[] = ", \t";
	*columns = (struct dump_columns){ .layout = layout };
	for (const char *at = list ? list : "default"; *(at += strspn(at, separators));) {
		size_t len = strcspn(at, separators);
		if (!add_named(columns, at, len, available, err))
			return false;
		at += len;
	}
	return columns->count > 0 || error_set(err, "the list of fields is empty");
}

static const char digit_pairs[] = "00010203040506070809101112131415161718192021222324"
				  "25262728293031323334353637383940414243444546474849"
				  "50515253545556575859606162636465666768697071727374"
				  "75767778798081828384858687888990919293949596979899";

/* Rows are written by the million, and printf would take longer than the game does. */
static inline char *format_decimal(char *out, int32_t value)
{
	uint32_t rest = (uint32_t)value;
	if (value < 0) {
		*out++ = '-';
		rest = -rest;
	}
	if (rest < 10) {
		*out = (char)('0' + rest);
		return out + 1;
	}
	char *end = out + 2;
	for (uint64_t limit = 100; rest >= limit; limit *= 10)
		end++;
	char *digit = end;
	for (; rest >= 10; rest /= 100)
		memcpy(digit -= 2, digit_pairs + 2 * (size_t)(rest % 100), 2);
	if (digit > out)
		*out = (char)('0' + rest);
	return end;
}

static inline char *format_hex(char *out, uint32_t value, int digits)
{
	/* All eight digits at once, a byte each. Those past `digits` are written over, or cut off. */
	const uint64_t ones = 0x0101010101010101;
	uint64_t spread = value << (32 - 4 * digits);
	spread = (spread | spread << 16) & 0x0000FFFF0000FFFF;
	spread = (spread | spread << 8) & 0x00FF00FF00FF00FF;
	spread = (spread | spread << 4) & 15 * ones;
	spread = htobe64(spread + '0' * ones + ((spread + 6 * ones) >> 4 & ones) * ('a' - '0' - 10));
	memcpy(out, &spread, sizeof spread);
	return out + digits;
}

static inline char *format_number(char *out, int32_t value, int hex_digits)
{
	return hex_digits ? format_hex(out, (uint32_t)value, hex_digits) : format_decimal(out, value);
}

static char *format_songs(char *out, const struct dump_row *row, int count, int hex_digits)
{
	if (count == 0)
		*out++ = '-';
	for (int i = 0; i < count && i < DUMP_MAX_SONGS; i++) {
		if (i > 0)
			*out++ = '+';
		out = format_number(out, row->songs[i], hex_digits);
	}
	return out;
}

static inline char *format_cell(char *out, const struct dump_field *form, const struct dump_row *row,
                                int field)
{
	if (form->role == DUMP_ROLE_SONGS)
		return format_songs(out, row, row->value[field], form->hex_digits);
	if (row->value[field] == DUMP_ABSENT && form->optional)
		return stpcpy(out, "-");
	if (form->word) {
		const char *word = form->word((unsigned)row->value[field]);
		return stpcpy(out, word ? word : "-");
	}
	return format_number(out, row->value[field], form->hex_digits);
}

char *dump_format_cell(char *out, const struct dump_layout *layout, const struct dump_row *row, int field)
{
	return format_cell(out, &layout->fields[field], row, field);
}

char *dump_format_row(char *out, const struct dump_columns *columns, const struct dump_row *row)
{
	/* Read once: as far as the compiler knows, each character that is written could change them. */
	const struct dump_field *fields = columns->layout->fields;
	size_t count = columns->count;
	uint64_t decimal = columns->decimal;
	for (size_t i = 0; i < count; i++) {
		int field = columns->field[i];
		if (i > 0)
			*out++ = '\t';
		out = decimal & DUMP_BIT(field) ? format_decimal(out, row->value[field])
		                                : format_cell(out, &fields[field], row, field);
	}
	return out;
}

char *dump_format_header(char *out, const struct dump_columns *columns)
{
	for (size_t i = 0; i < columns->count; i++) {
		if (i > 0)
			*out++ = '\t';
		out = stpcpy(out, columns->layout->fields[columns->field[i]].name);
	}
	return out;
}

static bool write_line(FILE *out, char *line, char *end)
{
	*end++ = '\n';
	return fwrite_unlocked(line, (size_t)(end - line), 1, out) == 1;
}

bool dump_write_header(FILE *out, const struct dump_columns *columns)
{
	char line[DUMP_ROW_SIZE];
	return write_line(out, line, dump_format_header(line, columns));
}

bool dump_write_row(FILE *out, const struct dump_columns *columns, const struct dump_row *row)
{
	char line[DUMP_ROW_SIZE];
	return write_line(out, line, dump_format_row(line, columns, row));
}

void dump_write_task(FILE *out, size_t position, unsigned priority, const char *detail)
{
	fprintf(out, "%zu\t%04x%s%s\n", position, priority, detail ? "\t" : "", detail ? detail : "");
}
