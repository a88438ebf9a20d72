/* The characters of Sonic 3 & Knuckles, and the objects of Sonic 3's zones that no act places. */
#include "sonic3/sprites/list.h"

#include "sonic3/tables/tables.h"

enum { PALETTE_PLAYERS = 3, PALETTE_KNUCKLES = 5, SUPER_STEP = 7 };
enum { CUE_MAIN = 1, CUE_EXPLOSION, CUE_SPRINGS = 5, CUE_RACE, CUE_SHIP = 0x60, CUE_CAPSULE = 0x6C };
enum { ANGEL_ISLAND, MARBLE_GARDEN = 2, LAUNCH_BASE = 6, AZURE_LAKE = 14 };

/* The characters agree on these. */
static const char *const scripts[] = {
	"walk", "run", "roll", "roll-fast", "push", "wait", "balance", "look-up", "duck", "spin-dash", NULL,
};

#define ART_OF(who)                                                                                          \
	S3_TABLE_##who##MAPPINGS, S3_TABLE_##who##CUES, S3_TABLE_##who##TILES, S3_TABLE_##who##SCRIPTS

static const struct sprite_character characters[] = {
	{ "sonic", ART_OF(SONIC), scripts, .palette = PALETTE_PLAYERS },
	{ "super-sonic", S3_TABLE_SUPERMAPPINGS, S3_TABLE_SUPERCUES, S3_TABLE_SONICTILES,
	  S3_TABLE_SUPERSCRIPTS, scripts, PALETTE_PLAYERS, .cycle = S3_TABLE_SUPERCOLOURS,
	  .cycle_step = SUPER_STEP },
	{ "tails", ART_OF(TAILS), scripts, PALETTE_PLAYERS, .optional = true },
	{ "tails-tails", ART_OF(TAIL), NULL, PALETTE_PLAYERS, .optional = true },
	{ "knuckles", ART_OF(KNUCKLES), scripts, PALETTE_KNUCKLES, .optional = true },
};

static const struct sprite_extra extras[] = {
	{ 0x00, 0, .place = { ANGEL_ISLAND, 0 } }, /* ring */
	{ 0xCA, 0, .place = { ANGEL_ISLAND, 0 } }, /* the biplane */
	{ 0xAC, 0,
	  .place = { ANGEL_ISLAND, 1 } }, /* the first act's boss, which is met in the burnt forest */
	{ 0xAF, 0, .place = { MARBLE_GARDEN, 1 } }, /* Robotnik drills through the act */
	{ 0xB0, 0, .place = { MARBLE_GARDEN, 1 } }, /* its boss */
	{ 0xB7, SPRITE_AS_PLACED, { LAUNCH_BASE, 1 }, .cue = { CUE_SHIP } },
	{ 0xC6, SPRITE_AS_PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_CAPSULE } },
};

/* An act's events load these tiles, or the game draws them as it runs. */
static const struct sprite_without_art without_art[] = {
	{ 0x64, 0x26BC }, /* a ring's sparkle, in a race */
	{ 0x8D, 0x4374 }, /* the cannon after Carnival Night's boss */
	{ 0xB0, 0x2469 }, /* Marble Garden's boss, scaled down */
	{ 0xB0, 0x045C }, /* bubbles, where there is no water */
	{ 0xB5, 0x2530 }, /* spray after Hydrocity's boss */
	{ 0xB7, 0x03D9 }, /* the poses of the ending */
	{ 0xC4, 0x2500 }, /* a badnik of another zone */
	{ 0xC7, 0x45A0 }, /* the pillar that Knuckles stands on */
	{ 0xD3, 0x45A0 },
};

static const uint8_t common_cues[] = { CUE_MAIN, CUE_EXPLOSION, CUE_SPRINGS };

const struct sprite_list s3_sprites = {
	.character = characters,
	.characters = COUNT_OF(characters),
	.extra = extras,
	.extras = COUNT_OF(extras),
	.without_art = without_art,
	.without_arts = COUNT_OF(without_art),
	.common_cue = common_cues,
	.common_cues = COUNT_OF(common_cues),
	.race_cue = CUE_RACE,
	.first_race_zone = AZURE_LAKE,
	.race_zones = 5,
	.animal_art = S3_TABLE_ANIMALART,
	.enemy_art = S3_TABLE_ENEMYART,
};
