/* The fields of an object's slot that decide how it looks, as the tracer knows them. */
#ifndef CLASSIC_SPRITES_SLOT_H
#define CLASSIC_SPRITES_SLOT_H

#include "classic/sprites/partial.h"
#include "classic/tables.h"

/* The first is the object's number, but in Sonic 3 the address of its code. Sonic 1's animals keep their
 * species in a spare byte. */
enum slot_field { SLOT_KIND, SLOT_MAPPINGS, SLOT_ART, SLOT_SUBTYPE, SLOT_SPARE, SLOT_FIELDS };

struct slot {
	struct known field[SLOT_FIELDS];
	uint64_t frames; /* the set of those that it has been given */
	uint8_t depth;   /* the game's priority among sprites, counted from 1 for the front; 0 if not known */
};

/* As the game hands it out: the subtype is 0. */
extern const struct slot slot_fresh;

/* Bytes outside those fields are unknown, and are not kept. */
struct known slot_read(const struct slot *slot, enum classic_generation generation, int offset,
                       unsigned size);
void slot_write(struct slot *slot, enum classic_generation generation, int offset, unsigned size,
                struct known value);

static inline bool slot_has_look(const struct slot *slot)
{
	return known_whole(slot->field[SLOT_MAPPINGS]) && known_whole(slot->field[SLOT_ART]);
}

#endif
