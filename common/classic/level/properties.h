/* Names and types for the bits of an object's subtype. They stand in maps, so one that is replaced stays as a
 * former name. */
#ifndef CLASSIC_LEVEL_PROPERTIES_H
#define CLASSIC_LEVEL_PROPERTIES_H

#include "classic/tables.h"

enum { CLASSIC_MAX_PROPERTIES = 10 };

/* One of a single bit is a flag, unless it has words. */
struct classic_property {
	const char *name; /* NULL after the last */
	uint8_t mask;
	bool is_signed;
	const char *const *words;      /* up to a NULL; or NULL */
	uint8_t first_word, word_step; /* the value of the first word, and from one to the next */
	/* It is written only for a subtype that has `when_bits` under `when_mask`, but it is always read. */
	uint8_t when_mask, when_bits;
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

static inline bool classic_property_applies(const struct classic_property *property, unsigned subtype)
{
	return (subtype & property->when_mask) == property->when_bits;
}

static inline bool classic_property_is_former(const struct classic_property *property)
{
	return property->when_bits & ~property->when_mask;
}

/* NULL for a value that has none. */
const char *classic_property_word(const struct classic_property *property, int value);

#endif
