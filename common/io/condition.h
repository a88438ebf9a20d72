/* A condition on the fields of a dump, such as `rings>=50,y<300`. See onsoku-dump(5). */
#ifndef IO_CONDITION_H
#define IO_CONDITION_H

#include <stdbool.h>

#include "io/dump.h"

enum { CONDITION_MAX_TERMS = 16 };

enum condition_test {
	CONDITION_EQUAL,
	CONDITION_UNEQUAL,
	CONDITION_BELOW,
	CONDITION_AT_MOST,
	CONDITION_ABOVE,
	CONDITION_AT_LEAST,
	CONDITION_ANY_BIT,
	CONDITION_NO_BIT,
};

struct condition_term {
	uint8_t field; /* its place in the layout */
	uint8_t test;  /* enum condition_test */
	uint8_t shift; /* x and y are compared in whole pixels */
	bool is_unsigned, is_list, is_optional;
	int64_t value;
};

/* It holds when all of its terms do, so { 0 } always holds. */
struct condition {
	size_t count;
	struct condition_term term[CONDITION_MAX_TERMS];
	uint64_t set; /* the fields that it reads */
};

/* Adds the terms of `text` to those that are there. `available` is the set of fields that the program has. */
bool condition_parse(struct condition *condition, const struct dump_layout *layout, const char *text,
                     uint64_t available, struct error *err);

/* The caller fills the frame's number, and the picture's checksum if `set` has it. */
bool condition_holds(const struct condition *condition, const struct dump_row *row);

/* How far a row is from meeting a term, in the term's unit: 0 if it does, and 1 for a bit or a song. */
int64_t condition_shortfall(const struct condition_term *term, const struct dump_row *row);

#endif
