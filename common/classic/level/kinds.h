/* A game names its kinds of object in an array by their numbers. One that it leaves NULL is "object-0x4F". */
#ifndef CLASSIC_LEVEL_KINDS_H
#define CLASSIC_LEVEL_KINDS_H

#include <stdbool.h>
#include <stdio.h>

enum { CLASSIC_KINDS = 256 };

struct classic_kind_name {
	char text[48];
};
struct classic_kind_name classic_kind_name(const char *const names[CLASSIC_KINDS], unsigned kind);

/* Ignores letter case, and takes the numbered form for any kind. */
bool classic_kind_named(const char *const names[CLASSIC_KINDS], const char *name, unsigned *kind);

/* A row for each named kind, under the heading that romextract -k has for every game. */
#define CLASSIC_KINDS_HEADING "list\tkind\tname\n"
void classic_list_kinds(FILE *out, const char *list, const char *const names[CLASSIC_KINDS]);

#endif
