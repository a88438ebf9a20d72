#include "nds/sound/archive.h"

#include <string.h>

#include "base/rom.h"
#include "nds/rom/fields.h"

/* The lists of the INFO block, and of the SYMB block that names their records. */
enum list { SEQUENCES, GROUPS, BANKS, WAVE_ARCHIVES, PLAYERS };

enum { SYMBOLS_AT = 0x10, INFO_AT = 0x18, PLACES_AT = 0x20, FIRST_PLACE = 12, PLACE_SIZE = 16 };
enum {
	COMMANDS_AT = 0x18,
	GROUP_COUNT_AT = 0x1C,
	FIRST_IN_GROUP = 0x20,
	RECORD_SIZE = 12,
	NO_WAVES = 0xFFFF
};

static bool opens_with(struct slice file, const char *magic)
{
	return file.len >= 4 && memcmp(file.bytes, magic, 4) == 0;
}

static struct slice block_at(struct slice file, unsigned field, const char *magic)
{
	struct slice block = nds_part(file, nds_field(file, field, 4), nds_field(file, field + 4, 4));
	return opens_with(block, magic) ? block : (struct slice){ 0 };
}

/* An offset of 0 stands for nothing. */
static struct slice follow(struct slice block, struct slice from, uint64_t at)
{
	uint32_t offset = nds_field(from, at, 4);
	return offset ? nds_rest(block, offset) : (struct slice){ 0 };
}

static struct slice list_of(struct slice block, enum list which)
{
	return follow(block, block, 8 + 4 * which);
}

/* A list is a count and then offsets. */
static struct slice item_of(struct slice block, struct slice list, unsigned index)
{
	return index < nds_field(list, 0, 4) ? follow(block, list, 4 + 4 * (uint64_t)index)
	                                     : (struct slice){ 0 };
}

static struct slice record_of(const struct sdat *archive, enum list which, unsigned index)
{
	return item_of(archive->info, list_of(archive->info, which), index);
}

/* Each record opens with its file's id. */
static struct slice file_of(const struct sdat *archive, struct slice record, const char *magic)
{
	struct slice place = nds_part(
		archive->places, FIRST_PLACE + (uint64_t)PLACE_SIZE * nds_field(record, 0, 2), PLACE_SIZE);
	struct slice file = nds_part(archive->file, nds_field(place, 0, 4), nds_field(place, 4, 4));
	return record.bytes && opens_with(file, magic) ? file : (struct slice){ 0 };
}

static bool add_entries(struct sdat *archive, int group, uint32_t count, struct slice names,
                        struct error *err)
{
	if (count > SDAT_MAX_SOUNDS - archive->count)
		return error_set(err, "holds more than the limit of %d sounds", SDAT_MAX_SOUNDS);
	for (unsigned i = 0; i < count; i++) {
		struct sdat_entry *entry = &archive->entry[archive->count++];
		struct slice name = item_of(archive->symbols, names, i);
		*entry = (struct sdat_entry){ .group = group, .index = i };
		if (name.len > 0)
			rom_text(entry->name,
			         strnlen((const char *)name.bytes,
			                 name.len < SDAT_NAME_SIZE ? name.len : SDAT_NAME_SIZE - 1) +
			                 1,
			         &(struct rom){ name.bytes, name.len }, 0);
	}
	return true;
}

bool sdat_open(struct sdat *archive, struct slice file, struct error *err)
{
	archive->file = file;
	archive->symbols = block_at(file, SYMBOLS_AT, "SYMB");
	archive->info = block_at(file, INFO_AT, "INFO");
	archive->places = block_at(file, PLACES_AT, "FAT ");
	archive->count = 0;
	if (!opens_with(file, "SDAT"))
		return error_set(err, "does not start with SDAT");
	if (!archive->info.bytes || !archive->places.bytes)
		return error_set(err, "its %s block is missing", archive->info.bytes ? "FAT" : "INFO");

	uint32_t groups = nds_field(list_of(archive->info, GROUPS), 0, 4);
	if (groups > SDAT_MAX_SOUNDS)
		return error_set(err, "holds more than the limit of %d sequence archives", SDAT_MAX_SOUNDS);
	bool ok = add_entries(archive, SDAT_SEQUENCE, nds_field(list_of(archive->info, SEQUENCES), 0, 4),
	                      list_of(archive->symbols, SEQUENCES), err);
	for (unsigned i = 0; ok && i < groups; i++) {
		struct slice group = file_of(archive, record_of(archive, GROUPS, i), "SSAR");
		/* A sequence archive has two symbols: its own name, and the list of its entries' names. */
		struct slice names = follow(archive->symbols, list_of(archive->symbols, GROUPS), 8 + 8 * i);
		ok = add_entries(archive, (int)i, nds_field(group, GROUP_COUNT_AT, 4), names, err);
	}
	return ok;
}

/* Past their first word, a sequence's record and a sequence archive's entry are alike. */
static bool read_settings(const struct sdat *archive, struct slice record, struct sdat_sound *sound,
                          struct error *err)
{
	unsigned number = nds_field(record, 4, 2);
	struct slice bank = record_of(archive, BANKS, number);
	sound->bank = file_of(archive, bank, "SBNK");
	if (!sound->bank.bytes)
		return error_set(err, "its bank, %u, is missing or damaged", number);
	for (unsigned i = 0; i < SDAT_WAVE_ARCHIVES; i++) {
		number = nds_field(bank, 4 + 2 * i, 2);
		sound->waves[i] = file_of(archive, record_of(archive, WAVE_ARCHIVES, number), "SWAR");
		if (number != NO_WAVES && !sound->waves[i].bytes)
			return error_set(err, "its wave archive, %u, is missing or damaged", number);
	}
	sound->volume = (uint8_t)nds_field(record, 6, 1);
	sound->priority = (uint8_t)nds_field(record, 7, 1);
	uint16_t channels = (uint16_t)nds_field(record_of(archive, PLAYERS, nds_field(record, 9, 1)), 2, 2);
	sound->channels = channels ? channels : UINT16_MAX;
	return true;
}

bool sdat_read_sound(const struct sdat *archive, unsigned number, struct sdat_sound *sound, struct error *err)
{
	const struct sdat_entry *entry = &archive->entry[number];
	struct slice record, file;
	*sound = (struct sdat_sound){ 0 };
	if (entry->group == SDAT_SEQUENCE) {
		record = record_of(archive, SEQUENCES, entry->index);
		if (!record.bytes)
			return true;
		file = file_of(archive, record, "SSEQ");
	} else {
		file = file_of(archive, record_of(archive, GROUPS, (unsigned)entry->group), "SSAR");
		record = nds_part(file, FIRST_IN_GROUP + RECORD_SIZE * entry->index, RECORD_SIZE);
		sound->start = nds_field(record, 0, 4);
		if (sound->start == UINT32_MAX)
			return true;
	}
	sound->commands = follow(file, file, COMMANDS_AT);
	if (record.len < RECORD_SIZE || sound->start >= sound->commands.len)
		return error_set(err, "its sequence is missing or damaged");
	return read_settings(archive, record, sound, err);
}
