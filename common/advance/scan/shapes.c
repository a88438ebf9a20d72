/* Shapes rest on structure. They leave out what a hack may change, such as an act's size.
 * A fits_ test allows for a little damage; where no routine vouches for the place, a sound_ test allows none.
 */
#include "advance/scan/shapes.h"

#include "advance/scan/probe.h"
#include "gba/sound/bank.h"

enum {
	LEVELS = 18,
	ACTS = 14,
	STATES = 94,
	SHARED_STATES = 43,
	METATILE_TILES = 12,
	MAX_ANIMATION = 2047,
	MAX_SONG = 1023,
	UI_ENTRY = 28,
	UI_ENTRIES = 65,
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
static bool fits_sprites(const struct rom *rom, size_t at)
{
	return all_but(1, rom, at, 6, 4, points) && !points(rom, follow(rom, at + 12) + 4) &&
	       (animation_signs(rom, at, 0) >= 2 || animation_signs(rom, at, 1) >= 2);
}

static bool sound_sprites(const struct rom *rom, size_t at)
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

static bool fits_tilemaps(const struct rom *rom, size_t at)
{
	return all_but(MAX_DAMAGED, rom, at, LEVELS, 12, is_level_maps);
}

static bool sound_tilemaps(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, LEVELS, 12, is_level_maps);
}

/* The collision table follows with no gap, but its headers hold a pointer where a tilemap's have sizes. */
static bool is_tilemap(const struct rom *rom, size_t at)
{
	return points(rom, at) && !points(rom, follow(rom, at)) && !points(rom, follow(rom, at) + 4);
}

static size_t measure_tilemaps(const struct rom *rom, size_t at)
{
	return run_of(rom, at, 4, is_tilemap);
}

/* A header is six pointers, then the level's size in metatiles and in pixels. */
static bool is_collision(const struct rom *rom, size_t at)
{
	size_t header = follow(rom, at);
	return halves_within(rom, header + 24, 2, 1, 1024) && all_but(0, rom, header, 6, 4, points);
}

static bool fits_collision(const struct rom *rom, size_t at)
{
	return all_but(MAX_DAMAGED, rom, at, LEVELS, 4, is_collision);
}

static bool sound_collision(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, LEVELS, 4, is_collision);
}

static bool fits_starts(const struct rom *rom, size_t at)
{
	return halves_but(MAX_DAMAGED, rom, at, (size_t)ACTS * 2, 0, INT16_MAX);
}

/* Every act starts inside the map, and the link stages have their starts elsewhere. */
static bool sound_starts(const struct rom *rom, size_t at)
{
	for (size_t act = 0; act < ACTS; act++)
		if (!halves_within(rom, at + 4 * act, 2, 8, 16383))
			return false;
	return halves_within(rom, at + (size_t)4 * ACTS, (size_t)2 * (LEVELS - ACTS), 0, 0) &&
	       half(rom, at) != half(rom, at + 2);
}

/* Each character has at least the animations of the states that all share. */
static bool fits_firstanims(const struct rom *rom, size_t at)
{
	for (size_t i = 1; i < 4; i++)
		if (half(rom, at + 2 * i) < half(rom, at + 2 * i - 2) + SHARED_STATES)
			return false;
	return half(rom, at + 6) <= MAX_ANIMATION;
}

static bool fits_animstates(const struct rom *rom, size_t at)
{
	return halves_but(MAX_DAMAGED, rom, at, (size_t)STATES * 2, 0, MAX_ANIMATION);
}

/* The shared states count from a character's first animation; the last are whole numbers of Amy's. */
static bool sound_animstates(const struct rom *rom, size_t at)
{
	for (size_t state = 0; state < STATES; state++)
		if (half(rom, at + 4 * state + 2) > 15 ||
		    (state < SHARED_STATES && half(rom, at + 4 * state) > 98))
			return false;
	return word(rom, at) == 0 && half(rom, at + 4) != 0 && half(rom, at + (size_t)4 * (STATES - 1)) > 298;
}

static bool states_follow(const struct rom *rom, size_t at)
{
	return fits_animstates(rom, at + 8);
}

static bool fits_spindash(const struct rom *rom, size_t at)
{
	return halves_but(MAX_DAMAGED, rom, at, 9, 1, INT16_MAX);
}

static bool rises_evenly(const struct rom *rom, size_t at)
{
	unsigned step = half(rom, at + 2) - half(rom, at);
	for (size_t i = 2; i < 9; i++)
		if (half(rom, at + 2 * i) != half(rom, at) + i * step)
			return false;
	return step > 0;
}

/* Run-length data that unpacks to at least a list's head. */
static bool is_entity_list(const struct rom *rom, size_t at)
{
	uint32_t head = word(rom, follow(rom, at));
	return (head & 0xFF) == 0x30 && head >> 8 >= 12 && head >> 8 <= 0x40000;
}

static bool fits_entity_table(const struct rom *rom, size_t at)
{
	return all_but(MAX_DAMAGED, rom, at, ACTS, 4, is_entity_list);
}

/* The objects' constructors come right after the four tables of lists. */
static bool constructors_start(const struct rom *rom, size_t at)
{
	return !points_at_thumb(rom, at - 4) && all_but(0, rom, at, 16, 4, points_at_thumb);
}

static bool first_of_four(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, (size_t)4 * LEVELS, 4, is_entity_list);
}

static bool is_ui_entry(const struct rom *rom, size_t at)
{
	for (size_t field = 8; field < UI_ENTRY; field += 4)
		if (word(rom, at + field) > 1024)
			return false;
	return points(rom, at) && points(rom, at + 4);
}

static size_t measure_uigraphics(const struct rom *rom, size_t at)
{
	return run_of(rom, at, UI_ENTRY, is_ui_entry);
}

static bool fits_uigraphics(const struct rom *rom, size_t at)
{
	return all_but(MAX_DAMAGED, rom, at, 32, UI_ENTRY, is_ui_entry) &&
	       opens_run(rom, at, UI_ENTRY, is_ui_entry);
}

static size_t measure_players(const struct rom *rom, size_t at)
{
	return run_of(rom, at, MP2K_PLAYER_ENTRY_SIZE, mp2k_is_player);
}

static bool fits_players(const struct rom *rom, size_t at)
{
	return all_but(1, rom, at, 4, MP2K_PLAYER_ENTRY_SIZE, mp2k_is_player);
}

static size_t measure_songs(const struct rom *rom, size_t at)
{
	return run_of(rom, at, MP2K_SONG_ENTRY_SIZE, mp2k_is_song_slot);
}

/* The game asks for effects by numbers above 200. */
static bool fits_songs(const struct rom *rom, size_t at)
{
	return opens_run(rom, at, MP2K_SONG_ENTRY_SIZE, mp2k_is_song_slot) && measure_songs(rom, at) > 200;
}

static bool fits_sine(const struct rom *rom, size_t at)
{
	return half(rom, at + 512) == 0x4000 && half(rom, at + 1024) == 0 && half(rom, at + 1536) == 0xC000;
}

/* Songs of the levels and of seven bosses. */
static bool fits_levelsongs(const struct rom *rom, size_t at)
{
	return halves_but(MAX_DAMAGED, rom, at, LEVELS + 7, 1, MAX_SONG);
}

static bool set_up_routines(const struct rom *rom, size_t at)
{
	return all_but(0, rom, at, LEVELS, 4, points_at_thumb) && !points_at_thumb(rom, at - 4);
}

/* The acts' songs are numbered in order, and the first link stage plays the first act's. */
static bool songs_in_order(const struct rom *rom, size_t at)
{
	return rises_evenly(rom, at) && half(rom, at + (size_t)2 * ACTS) == half(rom, at);
}

/* Digits of the clock, then the frames in each second and in each minute. */
static bool fits_hudtexts(const struct rom *rom, size_t at)
{
	for (size_t second = 0; second <= 60; second++)
		if (half(rom, at + 0xF0 + 2 * second) != second * 60)
			return false;
	return half(rom, at + 0x16C) == 3600;
}

/* Three for each zone, whose tile slots lie one after another. */
static bool fits_animals(const struct rom *rom, size_t at)
{
	for (size_t i = 0; i < 18; i++)
		if (word(rom, at + 16 * i) != word(rom, at) + i % 3 * 4 ||
		    word(rom, at + 16 * i + 4) - 1 >= MAX_ANIMATION)
			return false;
	return true;
}

static bool fits_level_anims(const struct rom *rom, size_t at)
{
	return halves_but(MAX_DAMAGED, rom, at, LEVELS, 1, MAX_ANIMATION);
}

/* The first three link stages lie in the first three zones, whose two acts look alike. */
static bool follows_zones(const struct rom *rom, size_t at)
{
	for (size_t zone = 0; zone < 3; zone++)
		if (half(rom, at + 4 * zone + 2) != half(rom, at + 4 * zone) ||
		    half(rom, at + 2 * (ACTS + zone)) != half(rom, at + 4 * zone))
			return false;
	return half(rom, at) != half(rom, at + 4);
}

/* Animations, variants and tile counts of eight parts, then the capsule's animals. */
static bool fits_bolts(const struct rom *rom, size_t at)
{
	unsigned part = half(rom, at);
	unsigned animal = half(rom, at + 32);
	return animal > 256 && part > animal + 64 && part <= MAX_ANIMATION &&
	       halves_within(rom, at, 8, part - 8, part + 8) && bytes_within(rom, at + 16, 8, 0, 7) &&
	       bytes_within(rom, at + 24, 8, 1, 64) &&
	       halves_within(rom, at + 32, 15, animal - 32, animal + 32);
}

/* The first of the objects' tables by level, known by the spacing of the others. */
static bool heads_object_anims(const struct rom *rom, size_t at)
{
	static const size_t others[] = { 0, 0x24, 0x68, 0x94, 0x128 };
	for (size_t i = 0; i < COUNT_OF(others); i++)
		if (!halves_within(rom, at + others[i], LEVELS, 400, MAX_ANIMATION))
			return false;
	return !halves_within(rom, at + 0xB8, 2, 400, MAX_ANIMATION);
}

/* Tile counts of the zones' names, and further on a text, whose glyphs count from a space. */
static bool opens_title_card(const struct rom *rom, size_t at)
{
	return bytes_within(rom, at, ACTS, 1, 16) && bytes_within(rom, at + 0x54, 21, ' ', ' ' + 15);
}

/* clang-format off */
#define T(id) ADV_TABLE_##id
#define POINTERS(count, offset, also) { ADV_LEAD_POINTERS, count, offset, also }
#define MARK(word, offset, also) { ADV_LEAD_MARK, ADV_MARK_##word, offset, also }
#define LITERAL(also) { ADV_LEAD_LITERAL, 0, 0, also }
#define NTH(number, also) { ADV_LEAD_NTH, number, 0, also }
#define AFTER(id, bytes) { ADV_LEAD_NEIGHBOUR, T(id), -(bytes), NULL }
#define BEFORE(id, bytes) { ADV_LEAD_NEIGHBOUR, T(id), bytes, NULL }

/* Table, size, count, fits, measure, near; then the leads. */
const struct adv_shape adv_shapes[ADV_TABLE_COUNT] = {
	{ T(TILEMAPS), 216, 54, fits_tilemaps, measure_tilemaps, T(TILEMAPS),
	  { POINTERS(54, 0, sound_tilemaps), LITERAL(NULL) } },
	{ T(COLLISION), 72, LEVELS, fits_collision, NULL, T(TILEMAPS),
	  { POINTERS(18, 0, sound_collision), LITERAL(NULL) } },
	{ T(FIRSTANIMS), 8, 4, fits_firstanims, NULL, T(COLLISION),
	  { MARK(FIRSTANIMS, 0, states_follow), AFTER(COLLISION, 0x160) } },
	{ T(STARTS), 72, LEVELS, fits_starts, NULL, T(FIRSTANIMS),
	  { BEFORE(FIRSTANIMS, 0x118), LITERAL(sound_starts) } },
	{ T(LOOPS), 144, 36, NULL, NULL, T(FIRSTANIMS),
	  { BEFORE(FIRSTANIMS, 0x90) } },
	{ T(ANIMSTATES), 376, STATES, fits_animstates, NULL, T(FIRSTANIMS),
	  { AFTER(FIRSTANIMS, 8), LITERAL(sound_animstates) } },
	{ T(SPINDASH), 66, 33, fits_spindash, NULL, T(FIRSTANIMS),
	  { MARK(SPINDASH, 0, rises_evenly), AFTER(FIRSTANIMS, 0x180) } },
	{ T(LEVELSONGS), 50, 25, fits_levelsongs, NULL, T(TILEMAPS),
	  { POINTERS(18, 0x34, set_up_routines), LITERAL(songs_in_order) } },
	{ T(RINGS), 72, LEVELS, fits_entity_table, NULL, T(TILEMAPS),
	  { NTH(0, NULL), POINTERS(16, 288, constructors_start), POINTERS(72, 0, first_of_four) } },
	{ T(INTERACTABLES), 72, LEVELS, fits_entity_table, NULL, T(RINGS),
	  { NTH(1, NULL), POINTERS(16, 216, constructors_start), POINTERS(72, -72, first_of_four) } },
	{ T(ITEMBOXES), 72, LEVELS, fits_entity_table, NULL, T(RINGS),
	  { NTH(2, NULL), POINTERS(16, 144, constructors_start), POINTERS(72, -144, first_of_four) } },
	{ T(ENEMIES), 72, LEVELS, fits_entity_table, NULL, T(RINGS),
	  { NTH(3, NULL), POINTERS(16, 72, constructors_start), POINTERS(72, -216, first_of_four) } },
	{ T(SPRITES), 24, 6, fits_sprites, NULL, T(RINGS),
	  { POINTERS(6, 0, sound_sprites), LITERAL(NULL) } },
	{ T(SINE), 2560, 1280, fits_sine, NULL, T(RINGS),
	  { MARK(SINE, 0, NULL) } },
	{ T(BOLTS), 32, 8, fits_bolts, NULL, T(RINGS),
	  { LITERAL(NULL) } },
	{ T(CAPSULEANIMALS), 30, 15, NULL, NULL, T(BOLTS),
	  { AFTER(BOLTS, 0x20) } },
	{ T(PLATFORMANIMS), 36, LEVELS, fits_level_anims, NULL, T(BOLTS),
	  { NTH(0, follows_zones), AFTER(BOLTS, 0xE0) } },
	{ T(CRUMBLEANIMS), 36, LEVELS, fits_level_anims, NULL, T(BOLTS),
	  { NTH(1, follows_zones), AFTER(BOLTS, 0x104) } },
	{ T(UIGRAPHICS), UI_ENTRY, UI_ENTRIES, fits_uigraphics, measure_uigraphics, T(TILEMAPS),
	  { POINTERS(2, 0, is_ui_entry), LITERAL(NULL) } },
	{ T(HUDTEXTS), 392, 392, fits_hudtexts, NULL, T(UIGRAPHICS),
	  { MARK(SECONDS, 0xF0, NULL) } },
	{ T(ANIMALS), 288, 18, fits_animals, NULL, T(UIGRAPHICS),
	  { LITERAL(NULL), AFTER(UIGRAPHICS, UI_ENTRIES * UI_ENTRY) } },
	{ T(TITLECARD), 204, 204, NULL, NULL, T(ANIMALS),
	  { LITERAL(opens_title_card), AFTER(ANIMALS, 288) } },
	{ T(BOUNCEANIMS), 36, LEVELS, fits_level_anims, NULL, T(UIGRAPHICS),
	  { NTH(2, follows_zones), LITERAL(heads_object_anims) } },
	{ T(SONGS), 8, 308, fits_songs, measure_songs, T(UIGRAPHICS),
	  { POINTERS(1, 0, mp2k_is_song_slot), LITERAL(NULL) } },
	{ T(PLAYERS), 48, 4, fits_players, measure_players, T(SONGS),
	  { LITERAL(NULL), BEFORE(SONGS, 48) } },
};
/* clang-format on */

const struct adv_shape *adv_shape_of(enum adv_table_id id)
{
	const struct adv_shape *shape = adv_shapes;
	while (shape->id != id)
		shape++;
	return shape;
}

size_t adv_shape_count(const struct adv_shape *shape, const struct rom *rom, size_t at)
{
	size_t count = shape->measure ? shape->measure(rom, at) : 0;
	return count ? count : shape->count;
}
