/* The save: a record of options, progress and times, which the game keeps in the first ten sectors of the
 * cartridge's flash memory. See onsoku-keys(5). */
#ifndef ADVANCE_SAVE_SAVE_H
#define ADVANCE_SAVE_SAVE_H

#include "advance/state/shell.h"
#include "base/rom.h"

enum { ADV_FLASH_SIZE = 0x10000, ADV_BEST_TIMES = 3, ADV_NAME_LENGTH = 6 };

/* Each is a byte. Only the European release has ADV_OPTION_LANGUAGE; elsewhere it is ADV_OPTION_ENGLISH. */
enum adv_option {
	ADV_OPTION_EASY,
	ADV_OPTION_ENGLISH, /* or else Japanese */
	ADV_OPTION_LANGUAGE,
	ADV_OPTION_NO_TIME_LIMIT,
	ADV_OPTION_SWAPPED,
	ADV_OPTION_EMERALDS, /* a bit each */
};

/* Offsets into the record. */
enum {
	ADV_RECORD_PLAYER_NUMBER = 0x04,
	ADV_RECORD_CLEARED = 0x08, /* 16 bits for each character: how many acts */
	ADV_RECORD_NAME = 0x10,
	ADV_RECORD_RIVALS = 0x380,
	ADV_RECORD_BEST_SCORE = 0x420,
	ADV_RECORD_MOON_CLEARED = 0x424,
	ADV_RECORD_TALLIES = 0x425, /* of link play: wins, losses and draws */
	ADV_RECORD_RINGS = 0x428,   /* for the Chao Garden */
};

/* The rivals' rows, and offsets into one. */
enum { ADV_RIVALS = 10, ADV_RIVAL_SIZE = 16, ADV_RIVAL_NAME = 4, ADV_RIVAL_TALLIES = 12 };

enum { ADV_CLEARED_ALL = 13, ADV_CLEARED_TO_MOON = 14, ADV_CLEARED_MOON = 15 };

/* Reads `flash`, which is empty or has ADV_FLASH_SIZE bytes. Returns false, and leaves a new game's record,
 * if no sector holds a whole one. */
bool adv_save_load(struct adv_save *save, struct slice flash, bool european);
/* The same for a game that starts again, from what it has stored. */
bool adv_save_reload(struct adv_save *save);
void adv_save_write(struct adv_save *save);
void adv_save_erase(struct adv_save *save);
/* Does to an image of the flash memory what the last write or erasure did. */
void adv_save_to_flash(const struct adv_save *save, uint8_t *flash);
/* Whether an image has a whole record or none at all. */
bool adv_flash_is_sound(struct slice flash);

uint8_t adv_option(const struct adv_save *save, enum adv_option option);
void adv_set_option(struct adv_save *save, enum adv_option option, unsigned value);
/* 1 for English and 0 for Japanese, whatever the record holds. */
unsigned adv_english(const struct adv_save *save);

unsigned adv_acts_cleared(const struct adv_save *save, unsigned character);
void adv_note_cleared(struct adv_save *save, unsigned character, unsigned acts);

uint32_t adv_best_time(const struct adv_save *save, unsigned character, unsigned level, unsigned rank);
/* Returns whether it is the best. */
bool adv_note_time(struct adv_save *save, unsigned character, unsigned level, uint32_t frames);

#endif
