/* Names and types for the bits of an object's subtype. They stand in maps, so they must not change. */
#ifndef CLASSIC_LEVEL_PROPERTIES_H
#define CLASSIC_LEVEL_PROPERTIES_H

#include "classic/tables.h"

enum { CLASSIC_MAX_PROPERTIES = 8 };

/* One of a single bit is a flag, unless it has words. */
struct classic_property {
	const char *name; /* NULL after the last */
	uint8_t mask;
	bool is_signed;
	const char *const *words; /* for its values from 0 on, up to a NULL; or NULL */
};

/* Never NULL, though the list may be empty. */
const struct classic_property *classic_properties_of(enum classic_generation generation, const char *kind);

static inline int classic_property_unit(const struct classic_property *property)
{
	return property->mask & -property->mask;
}

static inline bool classic_property_is_flag(const struct classic_property *property)
{
	return property->mask == classic_property_unit(property) && !property->words;
}

/* The bits that no property of the list has. */
unsigned classic_unnamed_bits(const struct classic_property *list);

#endif
