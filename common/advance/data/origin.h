/* Which release an image, or a folder's tables, came from. The releases number some animations differently.
 */
#ifndef ADVANCE_DATA_ORIGIN_H
#define ADVANCE_DATA_ORIGIN_H

#include "gba/rom.h"

#define ADV_OWN_CODE "ZONS" /* of an image that stands alone */
#define ADV_ORIGIN_FILE "tables/release.txt"

/* An image that stands alone keeps the code of its tables' release in this reserved part of its header. */
enum { ADV_ORIGIN_AT = 0xB5 };

struct adv_origin {
	char code[ROM_CODE_LENGTH + 1]; /* the game code, or empty if there is none */
};

struct adv_origin adv_origin_of(const struct rom *rom);

#endif
