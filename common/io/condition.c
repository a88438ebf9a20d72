#include "io/condition.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"

enum { LONGEST_TERM = 63, PIXEL_SHIFT = 8 };

/* A sign comes before any that it begins with. */
static const struct {
	const char *sign;
	enum condition_test test;
} tests[] = {
	{ "==", CONDITION_EQUAL },    { "!=", CONDITION_UNEQUAL }, { "<=", CONDITION_AT_MOST },
	{ ">=", CONDITION_AT_LEAST }, { "!&", CONDITION_NO_BIT },  { "=", CONDITION_EQUAL },
	{ "<", CONDITION_BELOW },     { ">", CONDITION_ABOVE },    { "&", CONDITION_ANY_BIT },
};

/* Gives what follows the sign, or NULL. */
static const char *parse_test(struct condition_term *term, const char *text)
{
	for (size_t i = 0; i < COUNT_OF(tests); i++) {
		size_t len = strlen(tests[i].sign);
		if (strncmp(text, tests[i].sign, len) == 0) {
			term->test = (uint8_t)tests[i].test;
			return text + len;
		}
	}
	return NULL;
}

static bool parse_word(struct condition_term *term, const struct dump_field *form, const char *text,
                       struct error *err)
{
	term->value = -1;
	if (strcmp(text, "-") == 0)
		return true;
	for (const char *word; (word = form->word((unsigned)++term->value));)
		if (strcasecmp(word, text) == 0)
			return true;
	return error_set(err, "'%s' is no value of %s; onsoku-dump(5) lists them", text, form->name);
}

static bool parse_number(struct condition_term *term, const struct dump_field *form, const char *text,
                         struct error *err)
{
	bool is_hex = form->hex_digits || strncasecmp(text, "0x", 2) == 0;
	char *end;
	term->value = strtoll(text, &end, is_hex ? 16 : 10);
	if (end == text || *end)
		return error_set(err, "'%s' is not a whole number%s", text, is_hex ? " in hex" : "");
	if (term->shift && (term->value < INT16_MIN || term->value > UINT16_MAX))
		return error_set(err, "%s counts pixels here, so divide the dump's value by 256", form->name);
	if (term->value < (term->is_unsigned ? 0 : INT32_MIN) || term->value > UINT32_MAX)
		return error_set(err, "%s is out of range", text);
	return true;
}

static bool parse_term(struct condition_term *term, const struct dump_layout *layout, char *text,
                       uint64_t available, struct error *err)
{
	size_t name_len = strcspn(text, "=!<>&");
	const char *value = parse_test(term, text + name_len);
	if (name_len == 0 || !value || !*value)
		return error_set(err, "a condition is a field, one of = != < <= > >= & !&, and a value");

	text[name_len] = '\0';
	struct dump_columns named;
	if (!dump_parse_columns(&named, layout, text, available, err))
		return false;
	if (named.count != 1)
		return error_set(err, "'%s' is more than one field", text);
	const struct dump_field *form = &layout->fields[named.field[0]];
	term->field = named.field[0];
	term->shift = strcmp(form->name, "x") == 0 || strcmp(form->name, "y") == 0 ? PIXEL_SHIFT : 0;
	term->is_unsigned = form->hex_digits > 0;
	term->is_optional = form->optional;
	term->is_list = form->role == DUMP_ROLE_SONGS;
	if (term->is_list && term->test != CONDITION_EQUAL && term->test != CONDITION_UNEQUAL)
		return error_set(err, "%s is a list, which takes only = and !=", form->name);
	return form->word ? parse_word(term, form, value, err) : parse_number(term, form, value, err);
}

/* Copies a term without its spaces. False if it is too long. */
static bool squeeze(char out[LONGEST_TERM + 1], const char *text, size_t len)
{
	size_t kept = 0;
	for (size_t i = 0; i < len; i++) {
		if (isspace((unsigned char)text[i]))
			continue;
		if (kept == LONGEST_TERM)
			return false;
		out[kept++] = text[i];
	}
	out[kept] = '\0';
	return true;
}

bool condition_parse(struct condition *condition, const struct dump_layout *layout, const char *text,
                     uint64_t available, struct error *err)
{
	size_t before = condition->count;
	for (size_t len; *(text += strspn(text, ", \t\r\n")); text += len) {
		len = strcspn(text, ",");
		char squeezed[LONGEST_TERM + 1];
		struct condition_term term = { 0 };
		if (condition->count == CONDITION_MAX_TERMS)
			return error_set(err, "more than %d conditions", CONDITION_MAX_TERMS);
		if (!squeeze(squeezed, text, len))
			return error_set(err, "a condition is longer than %d characters", LONGEST_TERM);
		if (!parse_term(&term, layout, squeezed, available, err))
			return error_prefix(err, "%.*s", (int)len, text);
		condition->term[condition->count++] = term;
		condition->set |= DUMP_BIT(term.field);
	}
	return condition->count > before || error_set(err, "the condition is empty");
}

static bool is_listed(const struct condition_term *term, const struct dump_row *row)
{
	for (int i = 0; i < row->value[term->field] && i < DUMP_MAX_SONGS; i++)
		if (row->songs[i] == term->value)
			return true;
	return false;
}

int64_t condition_shortfall(const struct condition_term *term, const struct dump_row *row)
{
	if (term->is_list)
		return is_listed(term, row) != (term->test == CONDITION_EQUAL);
	int32_t cell = row->value[term->field];
	if (term->is_optional && cell == DUMP_ABSENT)
		return INT32_MAX;
	int64_t value = term->is_unsigned ? (int64_t)(uint32_t)cell : cell >> term->shift;
	int64_t over = value - term->value;
	switch (term->test) {
	case CONDITION_EQUAL: return llabs(over);
	case CONDITION_UNEQUAL: return over == 0;
	case CONDITION_BELOW: return over < 0 ? 0 : over + 1;
	case CONDITION_AT_MOST: return over <= 0 ? 0 : over;
	case CONDITION_ABOVE: return over > 0 ? 0 : 1 - over;
	case CONDITION_AT_LEAST: return over >= 0 ? 0 : -over;
	case CONDITION_ANY_BIT: return (value & term->value) == 0;
	default: return (value & term->value) != 0;
	}
}

bool condition_holds(const struct condition *condition, const struct dump_row *row)
{
	for (size_t i = 0; i < condition->count; i++)
		if (condition_shortfall(&condition->term[i], row))
			return false;
	return true;
}
