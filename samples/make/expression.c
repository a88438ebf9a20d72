/* A word's value: a name as it stands, or arithmetic. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "script.h"

static number comparison(const char **text);

static size_t name_length(const char *text)
{
	return strspn(text, "abcdefghijklmnopqrstuvwxyz_");
}

static number literal(const char **text)
{
	char *end;
	number value = strtol(*text, &end, strncmp(*text, "0x", 2) ? 10 : 16) * ONE;
	if (end == *text)
		script_fail("expected a number at \"%s\"", *text);
	if (*end == '.')
		for (number tenths = 10; isdigit((unsigned char)*++end) && tenths < ONE; tenths *= 10)
			value += (*end - '0') * ONE / tenths;
	*text = end;
	return value;
}

static number as_it_is(number value)
{
	return value;
}

static number magnitude(number value)
{
	return value < 0 ? -value : value;
}

static number factor(const char **text)
{
	static const struct {
		const char *opening;
		number (*apply)(number);
	} functions[] = { { "(", as_it_is },
		          { "sin(", sine },
		          { "cos(", cosine },
		          { "abs(", magnitude },
		          { "noise(", noise } };
	if (**text == '-') {
		++*text;
		return -factor(text);
	}
	if (**text == '$') {
		size_t length = name_length(++*text);
		struct value value = script_variable(*text, length);
		if (value.text)
			script_fail("%s is not a number", value.text);
		*text += length;
		return value.number;
	}
	for (size_t i = 0; i < COUNT_OF(functions); i++) {
		size_t length = strlen(functions[i].opening);
		if (strncmp(*text, functions[i].opening, length) != 0)
			continue;
		*text += length;
		number inner = comparison(text);
		if (*(*text)++ != ')')
			script_fail("a parenthesis is not closed");
		return functions[i].apply(inner);
	}
	return literal(text);
}

static number product(const char **text)
{
	number value = factor(text);
	while (**text && strchr("*/%", **text)) {
		char sign = *(*text)++;
		number right = factor(text);
		if (sign == '*')
			value = times(value, right);
		else if (right == 0)
			script_fail("division by zero");
		else
			value = sign == '/' ? value * ONE / right : value % right;
	}
	return value;
}

static number sum(const char **text)
{
	number value = product(text);
	while (**text == '+' || **text == '-') {
		bool adds = *(*text)++ == '+';
		number right = product(text);
		value += adds ? right : -right;
	}
	return value;
}

static number comparison(const char **text)
{
	number left = sum(text);
	char sign = **text;
	if (sign != '<' && sign != '>' && sign != '=')
		return left;
	++*text;
	number right = sum(text);
	return ONE * (sign == '<' ? left < right : sign == '>' ? left > right : left == right);
}

struct value evaluate(const struct word *word)
{
	const char *text = word->text;
	if (word->quoted || ((isalpha((unsigned char)*text) || *text == '_') && !strchr(text, '(')))
		return (struct value){ .text = text };
	if (*text == '$' && !text[1 + name_length(text + 1)])
		return script_variable(text + 1, strlen(text + 1));
	number value = comparison(&text);
	if (*text)
		script_fail("can't read %s", word->text);
	return (struct value){ .number = value };
}
