#include "md/assembler.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "md/encoder.h"

enum { MAX_LABELS = 64, MAX_LINE = 80, SHORT_ADDRESSES = 0xFF8000 };

struct assembler {
	struct builder *image;
	const struct m68k_symbol *symbols;
	struct label {
		char name[MAX_LINE];
		uint32_t at;
	} labels[MAX_LABELS];
	size_t label_count;
	uint32_t at;
	bool is_last_pass; /* the first one only finds where the labels lie */
};

static bool is_name(const char *name, const char *text, size_t len)
{
	return strlen(name) == len && strncmp(name, text, len) == 0;
}

static bool look_up(const struct assembler *a, const char *text, size_t len, uint32_t *value)
{
	for (const struct m68k_symbol *symbol = a->symbols; symbol->name; symbol++) {
		*value = symbol->value;
		if (is_name(symbol->name, text, len))
			return true;
	}
	for (const struct label *label = a->labels; label < a->labels + a->label_count; label++) {
		*value = label->at;
		if (is_name(label->name, text, len))
			return true;
	}
	*value = a->at;
	return !a->is_last_pass;
}

/* Reads up to a bracket or the end. */
static bool read_value(const struct assembler *a, const char **text, uint32_t *sum)
{
	for (*sum = 0; **text && **text != '(';) {
		bool negative = **text == '-';
		const char *term = *text + (negative || **text == '+');
		size_t len = strcspn(term, "+-(");
		uint32_t value;
		if (*term == '$' || isdigit((unsigned char)*term))
			value = (uint32_t)strtoul(term + (*term == '$'), NULL, *term == '$' ? 16 : 10);
		else if (!look_up(a, term, len, &value))
			return false;
		*sum += negative ? -value : value;
		*text = term + len;
	}
	return true;
}

/* 0 to 7 for d0 to d7, 8 to 15 for a0 to a7, or -1. */
static int register_at(const char *text)
{
	if (text[0] == 's' && text[1] == 'p' && !isalnum((unsigned char)text[2]))
		return 15;
	if ((text[0] != 'd' && text[0] != 'a') || text[1] < '0' || text[1] > '7' ||
	    isalnum((unsigned char)text[2]))
		return -1;
	return (text[0] == 'a' ? 8 : 0) + text[1] - '0';
}

/* What follows the displacement: (a0), (a0)+ or (a0,d0). */
static bool read_indirect(const char *text, bool displaced, struct m68k_operand *operand)
{
	int base = register_at(text + 1);
	if (base < 8)
		return false;
	operand->reg = (unsigned)base - 8;
	if (text[3] == ',') {
		operand->mode = M68K_INDEXED;
		operand->index = (unsigned)register_at(text + 4);
		return operand->index < 16;
	}
	if (displaced)
		operand->mode = M68K_DISPLACED;
	else
		operand->mode = text[4] == '+' ? M68K_POSTINCREMENT : M68K_INDIRECT;
	return true;
}

static bool read_operand(const struct assembler *a, const char *text, struct m68k_operand *operand)
{
	int reg = register_at(text);
	*operand =
		(struct m68k_operand){ .mode = reg < 8 ? M68K_DATA : M68K_ADDRESS, .reg = (unsigned)reg % 8 };
	if (reg >= 0)
		return true;
	if (strcmp(text, "sr") == 0) {
		operand->mode = M68K_STATUS;
		return true;
	}
	if (strncmp(text, "-(", 2) == 0) {
		bool ok = read_indirect(text + 1, false, operand);
		operand->mode = M68K_PREDECREMENT;
		return ok;
	}
	const char *rest = text + (*text == '#');
	if (!read_value(a, &rest, &operand->value))
		return false;
	if (*rest)
		return read_indirect(rest, rest != text, operand);
	if (*text == '#')
		operand->mode = M68K_IMMEDIATE;
	else
		operand->mode = operand->value >= SHORT_ADDRESSES ? M68K_SHORT : M68K_LONG;
	return true;
}

static bool read_operands(const struct assembler *a, char *text, struct m68k_instruction *in)
{
	while (*text && in->operand_count < COUNT_OF(in->operand)) {
		char *end = text + strcspn(text, ",(");
		if (*end == '(') {
			end += strcspn(end, ")");
			end += strcspn(end, ",");
		}
		char *next = end + (*end == ',');
		*end = '\0';
		if (!read_operand(a, text, &in->operand[in->operand_count++]))
			return false;
		text = next;
	}
	return !*text;
}

static bool put_words(struct assembler *a, const struct m68k_words *code)
{
	for (size_t i = 0; i < code->count; i++, a->at += 2) {
		if (!a->is_last_pass)
			continue;
		if (a->at == a->image->size)
			builder_put(a->image, NULL, 2);
		if (a->at + 2 > a->image->size)
			return false;
		a->image->bytes[a->at] = (uint8_t)(code->word[i] >> 8);
		a->image->bytes[a->at + 1] = (uint8_t)code->word[i];
	}
	return true;
}

static bool assemble_line(struct assembler *a, const char *source)
{
	char line[MAX_LINE];
	snprintf(line, sizeof line, "%s", source);
	char *text = line;
	char *colon = strchr(line, ':');
	if (colon) {
		*colon = '\0';
		text = colon + 1;
	}
	if (colon && !a->is_last_pass) {
		if (a->label_count == MAX_LABELS)
			return false;
		memcpy(a->labels[a->label_count].name, line, sizeof line);
		a->labels[a->label_count++].at = a->at;
	}
	text += strspn(text, " ");
	if (!*text)
		return true;

	char *operands = text + strcspn(text, " ");
	if (*operands)
		*operands++ = '\0';
	char *dot = strchr(text, '.');
	struct m68k_instruction in = { .name = text, .size = dot ? dot[1] : 'w', .at = a->at };
	if (dot)
		*dot = '\0';
	if (!read_operands(a, operands + strspn(operands, " "), &in))
		return false;
	if (strcmp(in.name, "org") == 0) {
		a->at = in.operand[0].value;
		return true;
	}
	struct m68k_words code = { 0 };
	return (m68k_encode(&in, &code) || !a->is_last_pass) && put_words(a, &code);
}

bool m68k_assemble(struct builder *image, const char *const lines[], const struct m68k_symbol symbols[],
                   struct error *err)
{
	struct assembler a = { .image = image, .symbols = symbols };
	uint32_t end = (uint32_t)builder_align(image);
	for (int pass = 0; pass < 2; pass++) {
		a.at = end;
		a.is_last_pass = pass == 1;
		for (const char *const *line = lines; *line; line++)
			if (!assemble_line(&a, *line))
				return error_set(err, "cannot assemble \"%s\" at 0x%06X", *line,
				                 (unsigned)a.at);
	}
	return true;
}
