/* Sonic 3 switches its save RAM in when it starts and leaves it so, which hides any ROM above 2 MiB. These
 * make it switch the RAM in only while it copies a save. */
#ifndef MD_SAVE_SWITCH_H
#define MD_SAVE_SWITCH_H

#include "base/builder.h"

enum {
	MD_SAVE_SWITCH_SIZE = 140, /* of the code that is added */
	MD_SAVE_RAM = 0x200000,
	MD_ABOVE_SAVES = 0x210000, /* emulators map memory in pages of 64 KiB */
};

/* Whether the image has the game's own code for its saves. */
bool md_can_add_save_switch(const struct builder *image);
/* `at` is even, and below the save RAM. */
void md_add_save_switch(struct builder *image, size_t at);
/* Where it was added, or 0. */
size_t md_find_save_switch(const struct builder *image);

#endif
