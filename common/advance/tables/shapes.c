/* Shapes rest on structure. They leave out what a hack may change, such as an act's size. */
#include "advance/tables/shapes.h"

#include "advance/tables/probe.h"
#include "gba/sound/bank.h"

enum {
	LEVELS = 18,
	ACTS = 14,
	SHARED_STATES = 43,
	METATILE_TILES = 12,
	UI_ENTRY = 28,
};

/* How many of its script, frame size and OAM layout an animation has. A script opens with a command. */
static int animation_signs(const struct rom *rom, size_t at, size_t anim)
{
	size_t variants = follow(rom, follow(rom, at) + 4 * anim);
	int32_t command = (int32_t)word(rom, follow(rom, variants));
	size_t frame = follow(rom, follow(rom, at + 4) + 4 * anim);
	return (command >= -12 && command <= -1) + halves_within(rom, frame + 4, 2, 1, 256) +
	       points(rom, follow(rom, at + 8) + 4 * anim);
}

/* Scripts, frame sizes, OAM layouts, palettes and two kinds of tiles; the last three hold no pointers. */
bool adv_fits_sprites(const struct rom *rom, size_t at)
{
	return all_but(1, rom, at, 6, 4, points) && !points(rom, follow(rom, at + 12) + 4) &&
	       (animation_signs(rom, at, 0) >= 2 || animation_signs(rom, at, 1) >= 2);
}

bool adv_is_whole_sprites(const struct rom *rom, size_t at)
{
	return animation_signs(rom, at, 0) == 3;
}

static bool is_plane(const struct rom *rom, size_t header)
{
	return halves_within(rom, header, 2, METATILE_TILES, METATILE_TILES) && points(rom, header + 24) &&
	       points(rom, header + 28);
}

/* Front plane, back plane and background. */
static bool is_level_maps(const struct rom *rom, size_t at)
{
	return is_plane(rom, follow(rom, at)) && is_plane(rom, follow(rom, at + 4));
}

bool adv_fits_tilemaps(const struct rom *rom, size_t at)
{
	return all_but(TABLE_MAX_DAMAGED, rom, at, LEVELS, 12, is_level_maps);
}

bool adv_is_whole_tilemaps(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, LEVELS, 12, is_level_maps);
}

/* The collision table follows with no gap, but its headers hold a pointer where a tilemap's have sizes. */
static bool is_tilemap(const struct rom *rom, size_t at)
{
	return points(rom, at) && !points(rom, follow(rom, at)) && !points(rom, follow(rom, at) + 4);
}

size_t adv_measure_tilemaps(const struct rom *rom, size_t at)
{
	return run_of(rom, at, 4, is_tilemap);
}

/* A header is six pointers, then the level's size in metatiles and in pixels. */
static bool is_collision(const struct rom *rom, size_t at)
{
	size_t header = follow(rom, at);
	return halves_within(rom, header + 24, 2, 1, 1024) && all_but(0, rom, header, 6, 4, points);
}

bool adv_fits_collision(const struct rom *rom, size_t at)
{
	return all_but(TABLE_MAX_DAMAGED, rom, at, LEVELS, 4, is_collision);
}

bool adv_is_whole_collision(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, LEVELS, 4, is_collision);
}

/* Each character has at least the animations of the states that all share. */
bool adv_fits_firstanims(const struct rom *rom, size_t at)
{
	for (size_t i = 1; i < 4; i++)
		if (half(rom, at + 2 * i) < half(rom, at + 2 * i - 2) + SHARED_STATES)
			return false;
	return half(rom, at + 6) <= ADV_SHAPE_MAX_ANIM;
}

/* Run-length data that unpacks to at least a list's head. */
static bool is_entity_list(const struct rom *rom, size_t at)
{
	uint32_t head = word(rom, follow(rom, at));
	return (head & 0xFF) == 0x30 && head >> 8 >= 12 && head >> 8 <= 0x40000;
}

bool adv_fits_list_table(const struct rom *rom, size_t at)
{
	return all_but(TABLE_MAX_DAMAGED, rom, at, ACTS, 4, is_entity_list);
}

/* The objects' constructors come right after the four tables of lists. */
bool adv_starts_constructors(const struct rom *rom, size_t at)
{
	return !points_at_thumb(rom, at - 4) && all_but(0, rom, at, 16, 4, points_at_thumb);
}

bool adv_starts_list_tables(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, (size_t)4 * LEVELS, 4, is_entity_list);
}

bool adv_is_ui_entry(const struct rom *rom, size_t at)
{
	for (size_t field = 8; field < UI_ENTRY; field += 4)
		if (word(rom, at + field) > 1024)
			return false;
	return points(rom, at) && points(rom, at + 4);
}

size_t adv_measure_uigraphics(const struct rom *rom, size_t at)
{
	return run_of(rom, at, UI_ENTRY, adv_is_ui_entry);
}

bool adv_fits_uigraphics(const struct rom *rom, size_t at)
{
	return all_but(TABLE_MAX_DAMAGED, rom, at, 32, UI_ENTRY, adv_is_ui_entry) &&
	       opens_run(rom, at, UI_ENTRY, adv_is_ui_entry);
}

size_t adv_measure_players(const struct rom *rom, size_t at)
{
	return run_of(rom, at, MP2K_PLAYER_ENTRY_SIZE, mp2k_is_player);
}

bool adv_fits_players(const struct rom *rom, size_t at)
{
	return all_but(1, rom, at, 4, MP2K_PLAYER_ENTRY_SIZE, mp2k_is_player);
}

size_t adv_measure_songs(const struct rom *rom, size_t at)
{
	return mp2k_count_slots(rom, at);
}

/* The game asks for effects by numbers above 200. */
bool adv_fits_songs(const struct rom *rom, size_t at)
{
	bool starts_well = run_of(rom, at, MP2K_SONG_ENTRY_SIZE, mp2k_is_song_slot) > 0 ||
	                   mp2k_is_player(rom, at - MP2K_PLAYER_ENTRY_SIZE);
	return starts_well && !mp2k_is_inside_table(rom, at) && adv_measure_songs(rom, at) > 200;
}

bool adv_fits_sine(const struct rom *rom, size_t at)
{
	return half(rom, at + 512) == 0x4000 && half(rom, at + 1024) == 0 && half(rom, at + 1536) == 0xC000;
}

bool adv_starts_set_up_routines(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, LEVELS, 4, points_at_thumb) && !points_at_thumb(rom, at - 4);
}

/* Digits of the clock, then the frames in each second and in each minute. */
bool adv_fits_hudtexts(const struct rom *rom, size_t at)
{
	for (size_t second = 0; second <= 60; second++)
		if (half(rom, at + 0xF0 + 2 * second) != second * 60)
			return false;
	return half(rom, at + 0x16C) == 3600;
}
