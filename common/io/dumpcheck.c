#include "io/dumpcheck.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SPREADSHEET_DIGITS = 3 }; /* 1.23E+47 */

static const struct dump_field *form_of(const struct dump_check *check, int field)
{
	return &check->columns.layout->fields[field];
}

/* Whether a spreadsheet may have taken the field's hexadecimal for a number. */
static bool is_hex_number(const struct dump_check *check, int field)
{
	return form_of(check, field)->hex_digits && form_of(check, field)->role != DUMP_ROLE_SONGS;
}

/* Cuts the next cell off `*rest`, without the blanks and quotes around it. NULL after the last. */
static char *next_cell(char **rest, char separator)
{
	static const char padding[] = " \t\"'";
	if (!*rest)
		return NULL;
	if (separator == ' ')
		*rest += strspn(*rest, " ");
	char *cell = *rest, *end = strchr(cell, separator);
	*rest = end ? end + 1 : NULL;
	if (!end)
		end = cell + strlen(cell);
	while (end > cell && strchr(padding, end[-1]))
		end--;
	*end = '\0';
	return cell + strspn(cell, padding);
}

/* A spreadsheet writes rows of bare separators, and fills rows up with them. */
static bool is_empty(const char *rest)
{
	return !rest || rest[strspn(rest, " \t,;\"")] == '\0';
}

static enum read_result next_line(struct dump_check *check, struct error *err)
{
	enum read_result result;
	do
		result = lines_next(&check->lines, err);
	while (result == READ_OK && is_empty(check->lines.text));
	return result;
}

static bool read_header(struct dump_check *check, struct error *err)
{
	enum read_result result = next_line(check, err);
	if (result != READ_OK)
		return result == READ_END && error_set(err, "is empty; a dump starts with a header row");

	char *rest = check->lines.text;
	const char *separator = strpbrk(rest, "\t,;");
	check->separator = *(separator ? separator : strchr(rest, ' ') ? " " : "\t");
	while (!is_empty(rest)) {
		const char *name = next_cell(&rest, check->separator);
		int field = dump_field_named(check->columns.layout, name, strlen(name));
		if (field < 0)
			return lines_fail(&check->lines, err, "unknown field '%.40s' in the header row",
			                  name);
		if (check->columns.count == DUMP_MAX_COLUMNS)
			return lines_fail(&check->lines, err, "more than %d fields", DUMP_MAX_COLUMNS);
		check->columns.field[check->columns.count++] = (uint8_t)field;
		check->columns.set |= DUMP_BIT(field);
	}
	return true;
}

bool dump_check_open(struct dump_check *check, const struct dump_layout *layout, const char *path,
                     uint64_t wanted, struct error *err)
{
	*check = (struct dump_check){ .columns.layout = layout,
		                      .screen = dump_field_with(layout, DUMP_ROLE_SCREEN),
		                      .torn = dump_field_with(layout, DUMP_ROLE_TORN) };
	if (lines_open(&check->lines, path, err) && read_header(check, err)) {
		check->compared = check->columns.set & wanted;
		if (check->compared)
			return true;
		error_set(err, "has none of the fields that are to be compared");
	}
	dump_check_close(check);
	return false;
}

void dump_check_close(struct dump_check *check)
{
	lines_close(&check->lines);
}

static bool parse_songs(struct dump_row *row, int field, int base, const char *cell)
{
	int count = 0;
	for (char *end = NULL; strcmp(cell, "-") != 0; cell = end + 1) {
		long song = strtol(cell, &end, base);
		if (end == cell || song < 0 || song > UINT16_MAX || count == DUMP_MAX_SONGS ||
		    (*end && *end != '+'))
			return false;
		row->songs[count++] = (uint16_t)song;
		if (*end == '\0')
			break;
	}
	row->value[field] = count;
	return true;
}

static bool parse_word(const struct dump_field *form, const char *cell, int32_t *value)
{
	for (*value = 0; form->word((unsigned)*value); ++*value)
		if (strcasecmp(cell, form->word((unsigned)*value)) == 0)
			return true;
	*value = -1;
	return strcasecmp(cell, "-") == 0;
}

static bool parse_cell(struct dump_check *check, int field, const char *cell)
{
	bool hex = form_of(check, field)->hex_digits != 0;
	if (form_of(check, field)->role == DUMP_ROLE_SONGS)
		return parse_songs(&check->expected, field, hex ? 16 : 10, cell);
	if (form_of(check, field)->word)
		return parse_word(form_of(check, field), cell, &check->expected.value[field]);

	if (form_of(check, field)->optional && strcmp(cell, "-") == 0) {
		check->expected.value[field] = DUMP_ABSENT;
		check->rounded[field] = -1;
		return true;
	}

	char *end;
	long long value = strtoll(cell, &end, hex ? 16 : 10);
	check->expected.value[field] = (int32_t)(uint32_t)value;
	check->rounded[field] = -1;
	if (end != cell && *end == '\0' && value >= (hex ? 0 : INT32_MIN) &&
	    value <= (hex ? UINT32_MAX : INT32_MAX))
		return true;
	double real = strtod(cell, &end);
	if (end == cell || *end != '\0')
		return false;
	if (hex)
		return (check->rounded[field] = real) >= 0;
	/* A spreadsheet may add ".0". */
	if (!(fabs(real) <= INT32_MAX) || real != floor(real))
		return false;
	check->expected.value[field] = (int32_t)real;
	return true;
}

static enum read_result read_row(struct dump_check *check, struct error *err)
{
	enum read_result result = next_line(check, err);
	if (result != READ_OK)
		return result;

	int32_t frame_before = check->expected.value[DUMP_FRAME];
	check->expected.value[DUMP_FRAME] = (int32_t)((uint32_t)frame_before + 1);
	char *rest = check->lines.text;
	for (size_t i = 0; i < check->columns.count; i++) {
		int field = check->columns.field[i];
		const char *cell = next_cell(&rest, check->separator);
		if (!cell) {
			lines_fail(&check->lines, err, "has %zu cells, and the header has %zu", i,
			           check->columns.count);
			return READ_FAILED;
		}
		if (!parse_cell(check, field, cell)) {
			lines_fail(&check->lines, err, "'%.40s' is no value for %s", cell,
			           form_of(check, field)->name);
			return READ_FAILED;
		}
	}
	if (!is_empty(rest))
		lines_fail(&check->lines, err, "has more cells than the header's %zu", check->columns.count);
	else if (check->expected.value[DUMP_FRAME] <= frame_before)
		lines_fail(&check->lines, err, "frame numbers must rise from 1");
	else
		check->has_row = true;
	return check->has_row ? READ_OK : READ_FAILED;
}

static const char *cell_text(char text[DUMP_CELL_SIZE], const struct dump_check *check,
                             const struct dump_row *row, int field)
{
	*dump_format_cell(text, check->columns.layout, row, field) = '\0';
	return text;
}

/* A spreadsheet reads the hexadecimal 12345e12 as a power of ten and saves 1.23E+16.
 * Such a cell matches the values that would have been saved so. */
static bool same_once_rounded(const struct dump_check *check, const struct dump_row *row, int field)
{
	char text[DUMP_CELL_SIZE], *end;
	double ours = strtod(cell_text(text, check, row, field), &end), theirs = check->rounded[field];
	return *end == '\0' &&
	       (ours == theirs || fabs(ours - theirs) <= 5 * pow(10, -SPREADSHEET_DIGITS) * theirs);
}

static bool same_cell(const struct dump_check *check, const struct dump_row *row, int field)
{
	if (is_hex_number(check, field) && check->rounded[field] >= 0)
		return same_once_rounded(check, row, field);
	if (row->value[field] != check->expected.value[field])
		return false;
	return form_of(check, field)->role != DUMP_ROLE_SONGS ||
	       memcmp(row->songs, check->expected.songs, (size_t)row->value[field] * sizeof row->songs[0]) ==
	               0;
}

static void write_report(const struct dump_check *check, const struct dump_row *row, uint64_t differing,
                         FILE *report)
{
	char expected[DUMP_CELL_SIZE], got[DUMP_CELL_SIZE];
	const char *joint = ":";
	fprintf(report, "frame %" PRId32, row->value[DUMP_FRAME]);
	for (int field = 0; field < DUMP_MAX_FIELDS; field++) {
		if (!(differing & DUMP_BIT(field)))
			continue;
		if (is_hex_number(check, field) && check->rounded[field] >= 0)
			snprintf(expected, sizeof expected, "%.2E", check->rounded[field]);
		else
			cell_text(expected, check, &check->expected, field);
		fprintf(report, "%s %s is %s, expected %s", joint, form_of(check, field)->name,
		        cell_text(got, check, row, field), expected);
		joint = ";";
	}
	fputc('\n', report);
	if (check->before.value[DUMP_FRAME] == 0)
		return;
	fputs("the row before:", report);
	for (int field = 0; field < DUMP_MAX_FIELDS; field++)
		if ((check->compared | DUMP_BIT(DUMP_FRAME)) & DUMP_BIT(field))
			fprintf(report, " %s=%s", form_of(check, field)->name,
			        cell_text(got, check, &check->before, field));
	fputc('\n', report);
}

enum check_result dump_check_row(struct dump_check *check, const struct dump_row *row, FILE *report,
                                 struct error *err)
{
	if (!check->has_row && read_row(check, err) == READ_FAILED)
		return CHECK_FAILED;
	if (check->has_row && check->expected.value[DUMP_FRAME] == row->value[DUMP_FRAME]) {
		uint64_t compared = check->compared, differing = 0;
		uint64_t screen = check->screen >= 0 ? DUMP_BIT(check->screen) : 0;
		if (check->torn >= 0 && check->expected.value[check->torn])
			compared &= ~screen;
		for (int field = 0; field < DUMP_MAX_FIELDS; field++)
			if ((compared & DUMP_BIT(field)) && !same_cell(check, row, field))
				differing |= DUMP_BIT(field);
		if (differing) {
			write_report(check, row, differing, report);
			return CHECK_DIFFERS;
		}
		check->has_row = false;
		check->frames++;
		check->pictures += (compared & screen) != 0;
	}
	check->before = *row;
	return CHECK_SAME;
}

enum check_result dump_check_end(struct dump_check *check, FILE *report, struct error *err)
{
	if (!check->has_row && read_row(check, err) == READ_FAILED)
		return CHECK_FAILED;
	if (!check->has_row && check->frames == 0 && check->before.value[DUMP_FRAME] > 0) {
		error_set(err, "has a header and no rows");
		return CHECK_FAILED;
	}
	if (!check->has_row)
		return CHECK_SAME;
	fprintf(report, "frame %" PRId32 ": expected a row, but the run ended after frame %" PRId32 "\n",
	        check->expected.value[DUMP_FRAME], check->before.value[DUMP_FRAME]);
	return CHECK_DIFFERS;
}
