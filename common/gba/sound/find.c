/* Finds the driver's tables in any game. */
#include <stdlib.h>

#include "gba/rom.h"
#include "gba/sound/bank.h"

/* Slots that are no songs may lie this many in a row inside a table. Without the driver's word for it, a
 * table needs this many songs with tracks. */
enum { LONGEST_GAP = 2, FEWEST_SONGS = 4 };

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

/* Sets the bank's song count, and returns how many of its songs have tracks. */
static size_t measure(struct mp2k_bank *bank, size_t limit)
{
	size_t songs = 0;
	bank->song_count = 0;
	for (size_t i = 0; i < MP2K_MAX_SONGS && i <= bank->song_count + LONGEST_GAP; i++) {
		size_t at = bank->songs_at + i * MP2K_SONG_ENTRY_SIZE;
		int tracks = at < limit ? tracks_in_slot(bank->rom, at) : -1;
		if (tracks >= 0)
			bank->song_count = i + 1;
		songs += tracks > 0;
	}
	return songs;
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
		if (!seen && measure(&bank, bank.songs_at + (size_t)256 * MP2K_SONG_ENTRY_SIZE) > 0) {
			measure(&bank, rom->size);
			banks[count++] = bank;
		}
	}
	return count;
}

static size_t find_by_shape(const struct rom *rom, struct mp2k_bank *banks, size_t count, size_t max)
{
	for (size_t at = 0; at + MP2K_SONG_ENTRY_SIZE <= rom->size && count < max; at += 4) {
		if (!mp2k_is_song_slot(rom, at) || is_known(banks, count, at))
			continue;
		struct mp2k_bank bank = { .rom = rom, .songs_at = at, .players_at = at };
		while (at - bank.players_at < (size_t)MP2K_MAX_TABLE_PLAYERS * MP2K_PLAYER_ENTRY_SIZE &&
		       mp2k_is_player(rom, bank.players_at - MP2K_PLAYER_ENTRY_SIZE))
			bank.players_at -= MP2K_PLAYER_ENTRY_SIZE;
		if (measure(&bank, rom->size) >= FEWEST_SONGS)
			banks[count++] = bank;
		at += bank.song_count * MP2K_SONG_ENTRY_SIZE - 4;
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
		measure(&banks[i], i + 1 < count ? banks[i + 1].songs_at : rom->size);
		count_players(&banks[i]);
		banks[i].mode = mp2k_find_mode(rom, banks[i].players_at);
	}
	return count;
}

/* m4aSoundInit's constants hold the mode, the number of players and their table, in that order. */
uint32_t mp2k_find_mode(const struct rom *rom, size_t players_at)
{
	for (size_t at = 8; at + 4 <= rom->size; at += 4) {
		if (le32(rom->bytes + at) != ROM_BASE + players_at)
			continue;
		uint32_t mode = word(rom, at - 8), players = word(rom, at - 4);
		if (players - 1 < MP2K_MAX_TABLE_PLAYERS && mode >> 24 == 0 && (mode >> 16 & 15) - 1 < 12)
			return mode;
	}
	return MP2K_DEFAULT_MODE;
}
