/* A small Mega Drive cartridge of our own, built in memory. It does not run: its code is only what a scan
 * looks for. To add a table, call cart_table for it and fill it in. */
#ifndef MDCART_CART_H
#define MDCART_CART_H

#include "classic/level/loader.h"

enum { CART_SIZE = 1 << 17 };

struct cart {
	const struct classic_tables *game;
	uint8_t bytes[CART_SIZE];
	size_t end;
	size_t table[GAME_MAX_TABLES]; /* 0 for one that it lacks */
};

/* Each of these adds to the image at an even offset, and returns that. */
size_t cart_reserve(struct cart *c, size_t len);
size_t cart_bytes(struct cart *c, const void *bytes, size_t len);
size_t cart_words(struct cart *c, const uint16_t *words, size_t count);
size_t cart_encode(struct cart *c, codec_encoder *encode, const void *bytes, size_t len);
size_t cart_encode_words(struct cart *c, codec_encoder *encode, const uint16_t *words, size_t count);
#define CART_WORDS(c, ...)                                                                                   \
	cart_words(c, (const uint16_t[]){ __VA_ARGS__ }, sizeof((const uint16_t[]){ __VA_ARGS__ }) / 2)

/* Writes the instructions of a row's first lead; the table is whatever is added next. Returns the load's
 * site. */
size_t cart_lead(struct cart *c, unsigned id);
/* The same for the row's lead of that number, from 0. */
size_t cart_other_lead(struct cart *c, unsigned id, size_t number);
/* That, and an empty table of the row's size. */
size_t cart_table(struct cart *c, unsigned id);
/* Aims the load at `site`. */
void cart_aim(struct cart *c, size_t site, size_t target);

/* Sets the field `offset` bytes into each of a table's entries. */
void cart_fill_word(struct cart *c, unsigned id, size_t offset, size_t value);
void cart_fill_pointer(struct cart *c, unsigned id, size_t offset, size_t value);
void cart_fill_offset(struct cart *c, unsigned id, size_t offset, size_t target);

/* Every act is the same small one. */
void cart_add_levels(struct cart *c);
/* The characters, and the code of the act's spring. Call it after that. */
void cart_add_sprites(struct cart *c);

#endif
