/* The small tables that hold only numbers. A new row of tables.def is one unless it is named here. */
#ifndef ADVANCE_DATA_PLAIN_H
#define ADVANCE_DATA_PLAIN_H

#include "advance/data/tables.h"

struct adv_plain {
	size_t size;      /* bytes; 0 if the table is not plain */
	size_t own;       /* how many of them may be rewritten */
	unsigned width;   /* of a number, in bytes */
	unsigned columns; /* numbers that belong on one line */
};

struct adv_plain adv_plain_of(enum adv_table_id id);

#endif
