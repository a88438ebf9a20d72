#ifndef CLASSIC_PACK_SUBTYPE_H
#define CLASSIC_PACK_SUBTYPE_H

#include "classic/level/properties.h"
#include "io/tiled.h"

/* `list` has the named properties of the object's kind. */
bool classic_read_subtype(const struct tiled_object *object, const struct classic_property *list,
                          uint8_t *out, struct error *err);

#endif
