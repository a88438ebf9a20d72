/* Finds the driver's tables in any game. */
#include <stdlib.h>

#include "gba/rom.h"
#include "gba/sound/bank.h"

/* Slots that are no songs may lie inside a table. After a few of them any slot carries the table on; after
 * more, it takes a song with tracks, or a row of slots. Without the driver's word for it, a table needs
 * several songs with tracks. */
enum { SHORT_GAP = 2, LONGEST_GAP = 256, CONVINCING_ROW = 4, FEWEST_SONGS = 4 };

static uint32_t word(const struct rom *rom, size_t at)
{
	return rom_holds(rom, at, 4) ? le32(rom->bytes + at) : 0;
}

static bool points_to_word(const struct rom *rom, uint32_t pointer)
{
	return rom_is_pointer(rom, pointer) && pointer % 4 == 0;
}

static bool is_ram(uint32_t pointer)
{
	return pointer % 4 == 0 && (pointer - 0x02000000 < 0x40000 || pointer - 0x03000000 < 0x8000);
}

bool mp2k_is_player(const struct rom *rom, size_t at)
{
	uint32_t tail = word(rom, at + 8);
	return is_ram(word(rom, at)) && is_ram(word(rom, at + 4)) && (tail & 0xFFFF) <= MP2K_TRACKS &&
	       tail >> 16 <= 1;
}

/* The number of tracks of the song in this slot, or -1 if it is no slot. */
static int tracks_in_slot(const struct rom *rom, size_t at)
{
	uint32_t pointer = word(rom, at), players = word(rom, at + 4);
	if (!points_to_word(rom, pointer) || (players & 0xFFFF) >= MP2K_MAX_TABLE_PLAYERS ||
	    players >> 16 >= MP2K_MAX_TABLE_PLAYERS)
		return -1;
	size_t header = pointer - ROM_BASE, tracks = rom->bytes[header];
	if (tracks > MP2K_TRACKS || (tracks && !points_to_word(rom, word(rom, header + 4))))
		return -1;
	for (size_t i = 0; i < tracks; i++)
		if (!rom_is_pointer(rom, word(rom, header + MP2K_SONG_HEADER_SIZE + 4 * i)))
			return -1;
	return (int)tracks;
}

bool mp2k_is_song_slot(const struct rom *rom, size_t at)
{
	return tracks_in_slot(rom, at) >= 0;
}

static bool is_null_slot(const struct rom *rom, size_t at)
{
	return rom_holds(rom, at, MP2K_SONG_ENTRY_SIZE) && word(rom, at) == 0;
}

/* A table of players, or a pointer to one, lies between song tables and never inside one. */
static bool parts_tables(const struct rom *rom, size_t slot_at)
{
	for (size_t at = slot_at; at < slot_at + MP2K_SONG_ENTRY_SIZE; at += 4)
		if (mp2k_is_player(rom, at) ||
		    (points_to_word(rom, word(rom, at)) && mp2k_is_player(rom, word(rom, at) - ROM_BASE)))
			return true;
	return false;
}

/* Sets the bank's song count, and returns how many of its songs have tracks. Much else looks like a slot with
 * no tracks, so unless the table's start `is_sure`, only null slots make a long gap before its first song. */
static size_t measure(struct mp2k_bank *bank, size_t limit, bool is_sure)
{
	const struct rom *rom = bank->rom;
	size_t songs = 0, row = 0;
	bool only_nulls = true;
	bank->song_count = 0;
	for (size_t i = 0; i < MP2K_MAX_SONGS && i <= bank->song_count + LONGEST_GAP; i++) {
		size_t at = bank->songs_at + i * MP2K_SONG_ENTRY_SIZE;
		bool is_near = i <= bank->song_count + SHORT_GAP;
		if (at >= limit || !(is_near || is_sure || songs || only_nulls))
			break;
		int tracks = tracks_in_slot(rom, at);
		if (tracks < 0 && parts_tables(rom, at))
			break;
		row = tracks < 0 ? 0 : row + 1;
		only_nulls &= tracks >= 0 || is_null_slot(rom, at);
		if (tracks > 0 || (tracks == 0 && is_near) || row >= CONVINCING_ROW)
			bank->song_count = i + 1;
		songs += tracks > 0;
	}
	return songs;
}

size_t mp2k_count_slots(const struct rom *rom, size_t at)
{
	struct mp2k_bank bank = { .rom = rom, .songs_at = at };
	measure(&bank, rom->size, false);
	return bank.song_count;
}

bool mp2k_is_inside_table(const struct rom *rom, size_t at)
{
	for (size_t back = 1; back <= LONGEST_GAP + 1; back++) {
		size_t before = at - back * MP2K_SONG_ENTRY_SIZE;
		int tracks = tracks_in_slot(rom, before);
		if (tracks > 0 || (tracks == 0 && back <= SHORT_GAP + 1))
			return true;
		if (parts_tables(rom, before))
			return false;
	}
	return false;
}

static void count_players(struct mp2k_bank *bank)
{
	while (bank->player_count < MP2K_MAX_TABLE_PLAYERS &&
	       mp2k_is_player(bank->rom, bank->players_at + bank->player_count * MP2K_PLAYER_ENTRY_SIZE))
		bank->player_count++;
}

static bool is_known(const struct mp2k_bank *banks, size_t count, size_t at)
{
	for (size_t i = 0; i < count; i++)
		if (at - banks[i].songs_at < banks[i].song_count * MP2K_SONG_ENTRY_SIZE)
			return true;
	return false;
}

/* The routines that start and stop a song keep the two tables' addresses side by side. */
static size_t find_by_reference(const struct rom *rom, struct mp2k_bank *banks, size_t max)
{
	size_t count = 0;
	for (size_t at = 0; at + 8 <= rom->size && count < max; at += 4) {
		uint32_t players = le32(rom->bytes + at), songs = le32(rom->bytes + at + 4);
		if (!points_to_word(rom, players) || !points_to_word(rom, songs) ||
		    !mp2k_is_player(rom, players - ROM_BASE))
			continue;
		struct mp2k_bank bank = { .rom = rom,
			                  .songs_at = songs - ROM_BASE,
			                  .players_at = players - ROM_BASE };
		bool seen = false;
		for (size_t i = 0; i < count; i++)
			seen |= banks[i].songs_at == bank.songs_at;
		if (!seen && measure(&bank, bank.songs_at + (size_t)256 * MP2K_SONG_ENTRY_SIZE, true) > 0) {
			measure(&bank, rom->size, true);
			banks[count++] = bank;
		}
	}
	return count;
}

/* The last place from `first` to `last`, a whole number of slots apart, that the ROM has a pointer to; or 0.
 */
static size_t last_pointed_at(const struct rom *rom, size_t first, size_t last)
{
	size_t found = 0;
	for (size_t at = 0; at + 4 <= rom->size; at += 4) {
		size_t target = le32(rom->bytes + at) - ROM_BASE;
		if (target - first <= last - first && (last - target) % MP2K_SONG_ENTRY_SIZE == 0 &&
		    target > found)
			found = target;
	}
	return found;
}

/* A table's first slots may be bad too. Then it starts after its players, or where a pointer leads. */
static size_t true_start(const struct rom *rom, size_t at)
{
	size_t start = at;
	for (size_t back = 0; back < LONGEST_GAP && start > ROM_HEADER_SIZE; back++) {
		if (mp2k_is_player(rom, start - MP2K_PLAYER_ENTRY_SIZE))
			return start;
		size_t before = start - MP2K_SONG_ENTRY_SIZE;
		if (tracks_in_slot(rom, before) > 0 || parts_tables(rom, before))
			break;
		start = before;
	}
	size_t first_null = at;
	while (first_null > start && is_null_slot(rom, first_null - MP2K_SONG_ENTRY_SIZE))
		first_null -= MP2K_SONG_ENTRY_SIZE;
	size_t pointed_at = first_null < at ? last_pointed_at(rom, first_null, at) : 0;
	return pointed_at ? pointed_at : at;
}

static size_t find_by_shape(const struct rom *rom, struct mp2k_bank *banks, size_t count, size_t max)
{
	for (size_t at = 0; at + MP2K_SONG_ENTRY_SIZE <= rom->size && count < max; at += 4) {
		if (!mp2k_is_song_slot(rom, at) || is_known(banks, count, at))
			continue;
		struct mp2k_bank bank = { .rom = rom, .songs_at = at };
		size_t songs = measure(&bank, rom->size, false);
		at += bank.song_count * MP2K_SONG_ENTRY_SIZE - 4;
		if (songs < FEWEST_SONGS)
			continue;
		bank.players_at = bank.songs_at = true_start(rom, bank.songs_at);
		while (bank.songs_at - bank.players_at <
		               (size_t)MP2K_MAX_TABLE_PLAYERS * MP2K_PLAYER_ENTRY_SIZE &&
		       mp2k_is_player(rom, bank.players_at - MP2K_PLAYER_ENTRY_SIZE))
			bank.players_at -= MP2K_PLAYER_ENTRY_SIZE;
		banks[count++] = bank;
	}
	return count;
}

static int by_place(const void *left, const void *right)
{
	size_t a = ((const struct mp2k_bank *)left)->songs_at,
	       b = ((const struct mp2k_bank *)right)->songs_at;
	return (a > b) - (a < b);
}

size_t mp2k_find_banks(const struct rom *rom, struct mp2k_bank *banks, size_t max)
{
	size_t count = find_by_shape(rom, banks, find_by_reference(rom, banks, max), max);
	qsort(banks, count, sizeof *banks, by_place);
	for (size_t i = 0; i < count; i++) {
		measure(&banks[i], i + 1 < count ? banks[i + 1].songs_at : rom->size, true);
		count_players(&banks[i]);
		banks[i].mode = mp2k_find_mode(rom, banks[i].players_at);
	}
	return count;
}
