/* Names and types for the four bytes of settings that a placed object has. They stand in maps, so one that
 * is replaced stays as a former name. */
#ifndef ADVANCE_DATA_PROPERTIES_H
#define ADVANCE_DATA_PROPERTIES_H

#include "advance/data/entities.h"

struct adv_property {
	char name[24];      /* empty for a byte that has none */
	const char *former; /* or NULL */
	bool is_flag;
};

struct adv_property adv_property_of(enum adv_list list, unsigned kind, unsigned byte);
/* "data0" to "data3", which every byte answers to. */
struct adv_property adv_raw_property(unsigned byte);

#endif
