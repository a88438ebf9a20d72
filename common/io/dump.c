#include "io/dump.h"

#include <string.h>
#include <strings.h>

static const struct {
	const char *name;
	uint8_t hex_digits;
} fields[DUMP_FIELD_COUNT] = {
	[DUMP_FRAME] = { "frame", 0 },   [DUMP_KEYS] = { "keys", 3 },     [DUMP_X] = { "x", 0 },
	[DUMP_Y] = { "y", 0 },           [DUMP_VX] = { "vx", 0 },         [DUMP_VY] = { "vy", 0 },
	[DUMP_SPEED] = { "speed", 0 },   [DUMP_ANGLE] = { "angle", 0 },   [DUMP_FLAGS] = { "flags", 8 },
	[DUMP_STATE] = { "state", 0 },   [DUMP_ANIM] = { "anim", 0 },     [DUMP_VARIANT] = { "variant", 0 },
	[DUMP_LAYER] = { "layer", 0 },   [DUMP_CAMX] = { "camx", 0 },     [DUMP_CAMY] = { "camy", 0 },
	[DUMP_RINGS] = { "rings", 0 },   [DUMP_LIVES] = { "lives", 0 },   [DUMP_SCORE] = { "score", 0 },
	[DUMP_TIME] = { "time", 0 },     [DUMP_RNG] = { "rng", 8 },       [DUMP_TASKS] = { "tasks", 0 },
	[DUMP_SCREEN] = { "screen", 8 }, [DUMP_SONGS] = { "songs", 0 },   [DUMP_LAG] = { "lag", 0 },
	[DUMP_TORN] = { "torn", 0 },     [DUMP_X2] = { "x2", 0 },         [DUMP_Y2] = { "y2", 0 },
	[DUMP_VX2] = { "vx2", 0 },       [DUMP_VY2] = { "vy2", 0 },       [DUMP_SPEED2] = { "speed2", 0 },
	[DUMP_FLAGS2] = { "flags2", 8 }, [DUMP_STATE2] = { "state2", 0 },
};

const char *dump_field_name(enum dump_field field)
{
	return fields[field].name;
}

static bool is_named(const char *text, size_t len, const char *name)
{
	return strlen(name) == len && strncasecmp(text, name, len) == 0;
}

enum dump_field dump_field_named(const char *name, size_t len)
{
	enum dump_field field = DUMP_FRAME;
	while (field < DUMP_FIELD_COUNT && !is_named(name, len, fields[field].name))
		field++;
	return field;
}

int dump_hex_digits(enum dump_field field)
{
	return fields[field].hex_digits;
}

static bool add_columns(struct dump_columns *columns, uint64_t set, struct error *err)
{
	for (int field = 0; field < DUMP_FIELD_COUNT; field++) {
		if (!(set & DUMP_BIT(field)))
			continue;
		if (columns->count == DUMP_MAX_COLUMNS)
			return error_set(err, "more than %d fields", DUMP_MAX_COLUMNS);
		columns->field[columns->count++] = (uint8_t)field;
	}
	columns->set |= set;
	return true;
}

static bool add_named(struct dump_columns *columns, const char *name, size_t len, uint64_t available,
                      struct error *err)
{
	if (is_named(name, len, "default"))
		return add_columns(columns, DUMP_BIT(DUMP_TASKS + 1) - 1, err);
	if (is_named(name, len, "all"))
		return add_columns(columns, available, err);
	enum dump_field field = dump_field_named(name, len);
	if (field == DUMP_FIELD_COUNT)
		return error_set(err, "unknown field '%.*s'; onsoku-dump(5) lists them", (int)len, name);
	if (!(available & DUMP_BIT(field)))
		return error_set(err, "only onsoku-ref has the field '%s'", fields[field].name);
	return add_columns(columns, DUMP_BIT(field), err);
}

bool dump_parse_columns(struct dump_columns *columns, const char *list, uint64_t available, struct error *err)
{
	static const char separators[] = ", \t";
	*columns = (struct dump_columns){ 0 };
	for (const char *at = list ? list : "default"; *(at += strspn(at, separators));) {
		size_t len = strcspn(at, separators);
		if (!add_named(columns, at, len, available, err))
			return false;
		at += len;
	}
	return columns->count > 0 || error_set(err, "the list of fields is empty");
}

/* Rows are written by the million, and printf would take longer than the game does. */
static inline char *format_decimal(char *out, int32_t value)
{
	uint32_t rest = (uint32_t)value;
	if (value < 0) {
		*out++ = '-';
		rest = -rest;
	}
	char *end = out + 1;
	for (uint64_t limit = 10; rest >= limit; limit *= 10)
		end++;
	for (char *digit = end; digit > out; rest /= 10)
		*--digit = (char)('0' + rest % 10);
	return end;
}

static inline char *format_hex(char *out, uint32_t value, int digits)
{
	for (int i = digits - 1; i >= 0; i--, value >>= 4)
		out[i] = "0123456789abcdef"[value & 15];
	return out + digits;
}

static char *format_songs(char *out, const struct dump_row *row)
{
	if (row->value[DUMP_SONGS] == 0)
		*out++ = '-';
	for (int i = 0; i < row->value[DUMP_SONGS] && i < DUMP_MAX_SONGS; i++) {
		if (i > 0)
			*out++ = '+';
		out = format_decimal(out, row->songs[i]);
	}
	return out;
}

char *dump_format_cell(char *out, const struct dump_row *row, enum dump_field field)
{
	if (fields[field].hex_digits)
		return format_hex(out, (uint32_t)row->value[field], fields[field].hex_digits);
	return field == DUMP_SONGS ? format_songs(out, row) : format_decimal(out, row->value[field]);
}

char *dump_format_row(char *out, const struct dump_columns *columns, const struct dump_row *row)
{
	for (size_t i = 0; i < columns->count; i++) {
		if (i > 0)
			*out++ = '\t';
		out = dump_format_cell(out, row, columns->field[i]);
	}
	return out;
}

char *dump_format_header(char *out, const struct dump_columns *columns)
{
	for (size_t i = 0; i < columns->count; i++) {
		if (i > 0)
			*out++ = '\t';
		out = stpcpy(out, fields[columns->field[i]].name);
	}
	return out;
}

static bool write_line(FILE *out, char *line, char *end)
{
	*end++ = '\n';
	return fwrite(line, (size_t)(end - line), 1, out) == 1;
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
