/* Decoding one animation script, for sprites.c. */
#ifndef ADVANCE_DATA_SCRIPT_H
#define ADVANCE_DATA_SCRIPT_H

#include "advance/data/sprites.h"

enum { ADV_MAX_SCRIPT = 4096 /* commands */, ADV_MAX_FRAMES = 4096 /* of one animation */ };

/* The top bit of a tile number selects the tiles of 8 bits a pixel. */
#define ADV_DEEP_TILES 0x80000000U

/* `out` has room for ADV_MAX_SCRIPT commands. Where a switch leads is left for the caller to check. */
bool adv_script_decode(const struct adv_sprites *sprites, const struct rom *rom, size_t at,
                       struct adv_command *out, uint16_t *count, struct error *err);

/* Whether the script pauses in one of the commands from `first` on. */
bool adv_script_waits(const struct adv_command *command, size_t first, size_t count);

#endif
