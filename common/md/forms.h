/* The orders in which copiers and dumpers stored a cartridge's bytes. See onsoku-rom(5). */
#ifndef MD_FORMS_H
#define MD_FORMS_H

#include "game/console.h"

/* As struct console describes them. */
enum rom_likeness md_likeness(struct slice head, uint64_t size);
bool md_straighten(uint8_t *bytes, size_t *size, struct error *err);

#endif
