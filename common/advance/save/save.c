#include "advance/save/save.h"

#include <string.h>

#include "base/bytes.h"

enum { SECTORS = 10, SECTOR_SIZE = 0x1000, BLANK = 0xFF, TAG = 0x4F524950 };
enum { OPTIONS = 0x18, TIMES = 0x20, CHECKSUM = 0x42C };
enum { LEVELS = 18, CHARACTERS = 4, NO_TIME = 36000, FIRST_BEST_SCORE = 50000 };

static uint32_t checksum(const uint8_t *record)
{
	uint32_t sum = 0;
	for (size_t at = 0; at < CHECKSUM; at += 4)
		sum += le32(record + at);
	return sum;
}

static size_t start_of(int sector)
{
	return (size_t)(sector % SECTORS) * SECTOR_SIZE;
}

/* A write blanks the sector after its own, so the newest record is the last whole one before a gap. The first
 * sector may itself be that gap. Original: SaveGameExists. */
static int newest_sector(const uint8_t *flash)
{
	int newest = ADV_NO_SECTOR;
	for (int sector = le32(flash) != TAG; sector < SECTORS && le32(flash + start_of(sector)) == TAG;
	     sector++)
		if (le32(flash + start_of(sector) + CHECKSUM) == checksum(flash + start_of(sector)))
			newest = sector;
	return newest;
}

/* Original: CreateEmptySaveGame. */
static void start_afresh(struct adv_save *save)
{
	memset(save->record, 0, sizeof save->record);
	for (size_t at = TIMES; at < ADV_RECORD_RIVALS; at += 4)
		put_le32(save->record + at, NO_TIME);
	for (size_t i = 0; i < ADV_RIVALS; i++) {
		uint8_t *row = save->record + ADV_RECORD_RIVALS + i * ADV_RIVAL_SIZE;
		memset(row + ADV_RIVAL_NAME, ' ', ADV_RIVAL_TALLIES - ADV_RIVAL_NAME);
		row[ADV_RIVAL_TALLIES] = UINT8_MAX; /* in place of the wins: the row is empty */
	}
	put_le32(save->record + ADV_RECORD_BEST_SCORE, FIRST_BEST_SCORE);
	adv_set_option(save, ADV_OPTION_ENGLISH, true);
	adv_set_option(save, ADV_OPTION_LANGUAGE, true);
}

bool adv_save_load(struct adv_save *save, struct slice flash, bool european)
{
	*save = (struct adv_save){ .sector = ADV_NO_SECTOR, .european = european };
	if (flash.len >= ADV_FLASH_SIZE)
		save->sector = (int8_t)newest_sector(flash.bytes);
	if (save->sector != ADV_NO_SECTOR)
		memcpy(save->stored, flash.bytes + start_of(save->sector), ADV_RECORD_SIZE);
	return adv_save_reload(save);
}

bool adv_save_reload(struct adv_save *save)
{
	if (save->sector == ADV_NO_SECTOR || save->erased) {
		save->sector = ADV_NO_SECTOR;
		start_afresh(save);
		return false;
	}
	memcpy(save->record, save->stored, ADV_RECORD_SIZE);
	return true;
}

/* Original: WriteSaveGame. */
void adv_save_write(struct adv_save *save)
{
	if (save->sector != ADV_NO_SECTOR && memcmp(save->record, save->stored, ADV_RECORD_SIZE) == 0)
		return;
	put_le32(save->record, TAG);
	put_le32(save->record + CHECKSUM, checksum(save->record));
	memcpy(save->stored, save->record, ADV_RECORD_SIZE);
	save->sector = (int8_t)((save->sector + 1) % SECTORS);
	save->erased = false;
	save->writes++;
}

void adv_save_erase(struct adv_save *save)
{
	uint8_t english = adv_option(save, ADV_OPTION_ENGLISH);
	start_afresh(save);
	adv_set_option(save, ADV_OPTION_ENGLISH, english);
	memset(save->stored, BLANK, ADV_RECORD_SIZE);
	save->sector = 0;
	save->erased = true;
	save->writes++;
}

static void program(const struct adv_save *save, uint8_t *flash)
{
	memset(flash + start_of(save->sector + 1), BLANK, SECTOR_SIZE);
	memset(flash + start_of(save->sector), BLANK, SECTOR_SIZE);
	memcpy(flash + start_of(save->sector), save->stored, ADV_RECORD_SIZE);
}

void adv_save_to_flash(const struct adv_save *save, uint8_t *flash)
{
	if (save->writes == 0)
		return;
	if (save->erased) {
		memset(flash, BLANK, (size_t)SECTORS * SECTOR_SIZE);
		return;
	}
	program(save, flash);
	/* After a rewind the image may hold later records, which would be found first. */
	for (int sector = 0; sector < save->sector && newest_sector(flash) != save->sector; sector++)
		memcpy(flash + start_of(sector), save->stored, ADV_RECORD_SIZE);
}

bool adv_flash_is_sound(struct slice flash)
{
	if (flash.len < ADV_FLASH_SIZE)
		return false;
	size_t blank = 0;
	while (blank < (size_t)SECTORS * SECTOR_SIZE && flash.bytes[blank] == BLANK)
		blank++;
	return blank == (size_t)SECTORS * SECTOR_SIZE || newest_sector(flash.bytes) != ADV_NO_SECTOR;
}

static size_t place_of(const struct adv_save *save, enum adv_option option)
{
	return OPTIONS + option - (!save->european && option >= ADV_OPTION_LANGUAGE);
}

uint8_t adv_option(const struct adv_save *save, enum adv_option option)
{
	return save->record[place_of(save, option)];
}

void adv_set_option(struct adv_save *save, enum adv_option option, unsigned value)
{
	save->record[place_of(save, option)] = (uint8_t)value;
}

unsigned adv_english(const struct adv_save *save)
{
	return adv_option(save, ADV_OPTION_ENGLISH) != 0;
}

unsigned adv_acts_cleared(const struct adv_save *save, unsigned character)
{
	return le16(save->record + ADV_RECORD_CLEARED + 2 * (size_t)character);
}

void adv_note_cleared(struct adv_save *save, unsigned character, unsigned acts)
{
	if (acts > adv_acts_cleared(save, character))
		put_le16(save->record + ADV_RECORD_CLEARED + 2 * (size_t)character, (uint16_t)acts);
}

static size_t time_at(unsigned character, unsigned level, unsigned rank)
{
	return TIMES +
	       4 * (size_t)((character % CHARACTERS * LEVELS + level % LEVELS) * ADV_BEST_TIMES + rank);
}

uint32_t adv_best_time(const struct adv_save *save, unsigned character, unsigned level, unsigned rank)
{
	return le32(save->record + time_at(character, level, rank));
}

/* Original: RegisterTimeRecord. */
bool adv_note_time(struct adv_save *save, unsigned character, unsigned level, uint32_t frames)
{
	for (unsigned rank = 0; rank < ADV_BEST_TIMES; rank++) {
		uint8_t *time = save->record + time_at(character, level, rank);
		if (frames >= le32(time))
			continue;
		memmove(time + 4, time, 4 * (size_t)(ADV_BEST_TIMES - 1 - rank));
		put_le32(time, frames);
		return rank == 0;
	}
	return false;
}
