/* The BIOS's run-length compression (type 0x30). */
#ifndef GBA_RUNLENGTH_H
#define GBA_RUNLENGTH_H

#include "base/bytes.h"
#include "base/error.h"

enum { RUNLENGTH_MAX_SIZE = 0xFFFFFF };

/* The unpacked size that the header declares. */
bool runlength_size(struct slice packed, size_t *size, struct error *err);

/* `out` has room for the declared size. `used` is how much of `packed` the data took. */
bool runlength_unpack(struct slice packed, uint8_t *out, size_t *used, struct error *err);

/* The most that `size` bytes can take once packed. */
size_t runlength_bound(size_t size);

/* Returns the packed size. `plain` is at most RUNLENGTH_MAX_SIZE long. */
size_t runlength_pack(struct slice plain, uint8_t *out);

#endif
