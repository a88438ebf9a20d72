/* Draws an object whole, as a figure puts it together. */
#ifndef CLASSIC_SPRITES_ASSEMBLY_H
#define CLASSIC_SPRITES_ASSEMBLY_H

#include "classic/sprites/wardrobe.h"

struct assembly {
	struct extraction *x;
	struct wardrobe *wardrobe;
	const struct cast *cast;
	struct sprite *sprite; /* is overwritten */
	struct classic_object object;
	const struct look *own;  /* the look that the object has with its subtype; may be NULL */
	const uint16_t *colours; /* where it stands, as under water; NULL for the act's */
};

/* The next row for this kind in this act after `last`, or the first after NULL. */
const struct figure *figure_next(const struct sprite_list *list, const struct figure *last, const char *name,
                                 struct classic_place place);

/* The row that a map shows for the object, or NULL. */
const struct figure *figure_for(const struct sprite_list *list, const char *name, struct classic_place place,
                                const struct classic_object *object);

/* Anchored at the object's place. A part whose look or tiles the ROM lacks is left out. */
struct cutout figure_assemble(const struct assembly *a, const struct figure *figure);

/* The look that a part has, and the kind whose code sets it; NULL if there is none. */
const struct look *figure_look(const struct assembly *a, const struct figure_part *part, unsigned *kind);

static inline unsigned figure_flips(const struct classic_object *object)
{
	return (object->flip_x ? FIGURE_X : 0U) | (object->flip_y ? FIGURE_Y : 0U);
}

#endif
