/* What each table looks like, and where it is worth looking for it. */
#ifndef ADVANCE_SCAN_SHAPES_H
#define ADVANCE_SCAN_SHAPES_H

#include "advance/data/tables.h"

/* Words that few places but the table hold. The pass over the ROM notes where they are. */
enum adv_mark {
	ADV_MARK_SINE = 0x00640000,       /* its first two entries */
	ADV_MARK_FIRSTANIMS = 0x00630000, /* 0, 99 */
	ADV_MARK_SECONDS = 0x003C0000,    /* 0, 60 */
	ADV_MARK_SPINDASH = 0x06600600,   /* 6, 6.375 */
};

enum adv_lead_kind {
	ADV_LEAD_NONE,
	ADV_LEAD_POINTERS, /* `value` ROM pointers in a row lie `offset` bytes into the table */
	ADV_LEAD_MARK,     /* the word `value` lies `offset` bytes into the table */
	ADV_LEAD_LITERAL,  /* a routine's literal points at the table */
	ADV_LEAD_NTH, /* literals point at just four such tables; in the code's order it is number `value` */
	ADV_LEAD_NEIGHBOUR, /* the table `value` lies `offset` bytes after this one; before it if negative */
};

enum { ADV_NTH_OF = 4 };

typedef bool adv_shape_test(const struct rom *rom, size_t at);

struct adv_lead {
	enum adv_lead_kind kind;
	uint32_t value;
	int offset;
	adv_shape_test *also; /* NULL, or what must hold where the lead is, for one too weak to go by alone */
};

struct adv_shape {
	enum adv_table_id id;
	size_t size;          /* bytes that must lie inside the ROM before `fits` is asked */
	size_t count;         /* entries, unless `measure` finds some */
	adv_shape_test *fits; /* NULL if any bytes do */
	size_t (*measure)(const struct rom *rom, size_t at);
	enum adv_table_id near; /* in a pack of two games, the right place is the one closest to this */
	struct adv_lead lead[3];
};

/* A table comes after those that it names as a neighbour or as near. */
extern const struct adv_shape adv_shapes[ADV_TABLE_COUNT];

const struct adv_shape *adv_shape_of(enum adv_table_id id);

/* The entries of such a table, if it lay at `at`. */
size_t adv_shape_count(const struct adv_shape *shape, const struct rom *rom, size_t at);

#endif
