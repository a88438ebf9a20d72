/* Sonic 2's characters, and the objects that no act places. */
#include "sonic2/sprites/list.h"

#include "sonic2/tables/tables.h"

enum { PALETTE_PLAYERS = 3, PALETTE_MYSTIC_CAVE_BOSS = 25, PALETTE_CASINO_BOSS, PALETTE_OIL_BOSS = 37 };
enum { CUE_MAIN, CUE_ITEMS, CUE_WATER, CUE_SIGNPOST = 0x27, CUE_FIERY_EXPLOSION = 0x30, CUE_DEATH_EGG_BOSS };
enum { CUE_FORTRESS_BOSS = 0x3E, CUE_TORNADO, CUE_CAPSULE, CUE_EXPLOSION };
enum { SUPER_STEP = 7, FIRST_SUPER_FRAME = 0x72, SKID_DUST_CUE = 21 };

enum {
	EMERALD_HILL = 0,
	METROPOLIS = 4,
	METROPOLIS_3,
	WING_FORTRESS,
	HILL_TOP,
	OIL_OCEAN = 10,
	MYSTIC_CAVE,
	CASINO_NIGHT,
	CHEMICAL_PLANT,
	DEATH_EGG,
	AQUATIC_RUIN,
	SKY_CHASE,
};

static const char *const sonic_scripts[] = {
	"walk",    "run",       "roll",      "roll-fast", "push",   "wait",      "balance",
	"look-up", "duck",      "spin-dash", "blink",     "get-up", "balance-2", "skid",
	"float-1", "float-2",   "spring",    "hang",      "dash-1", "dash-2",    "hang-2",
	"breathe", "burnt",     "drown",     "die",       "hurt",   "hurt-2",    "slide",
	"blank",   "balance-3", "balance-4", "transform", "lie",    "lie-down",  NULL,
};

static const char *const tails_scripts[] = {
	"walk",      "run",     "roll",   "roll-fast", "push",   "wait",    "balance", "look-up", "duck",
	"spin-dash", "spare",   "spare",  "spare",     "skid",   "float-1", "float-2", "spring",  "hang",
	"blink",     "blink-2", "hang-2", "breathe",   "burnt",  "drown",   "die",     "hurt",    "hurt-2",
	"slide",     "blank",   "spare",  "spare",     "sprint", "fly",     NULL,
};

static const char *const twin_tail_scripts[] = {
	"blank",        "swish",     "flick", "roll", "roll-up-right", "roll-up",
	"roll-up-left", "spin-dash", "skid",  "push", "hang",          NULL,
};

#define ART_OF(who) S2_TABLE_##who##MAPPINGS, S2_TABLE_##who##CUES, S2_TABLE_##who##TILES

static const struct sprite_character characters[] = {
	{ "sonic", ART_OF(SONIC), S2_TABLE_SONICSCRIPTS, sonic_scripts, .palette = PALETTE_PLAYERS,
	  .others_end = FIRST_SUPER_FRAME, .tile = 0x780, .pilot_frame = 0x2D },
	{ "super-sonic", ART_OF(SONIC), S2_TABLE_SUPERSCRIPTS, sonic_scripts, PALETTE_PLAYERS,
	  .cycle = S2_TABLE_SUPERCOLOURS, .cycle_step = SUPER_STEP, .others_first = FIRST_SUPER_FRAME },
	{ "tails", ART_OF(TAILS), S2_TABLE_TAILSSCRIPTS, tails_scripts, .palette = PALETTE_PLAYERS,
	  .tile = 0x7A0, .pilot_frame = 0x10, .has_tails = true,
	  .tails = { [2] = 3, 3, 9, 1, 0, 2, 1, 7, [13] = 8, [20] = 10 } },
	{ "tails-tails", ART_OF(TAILS), S2_TABLE_TAILSCRIPTS, twin_tail_scripts, PALETTE_PLAYERS,
	  .others_end = 1 },
};

#define ANY SPRITE_ANY_SUBTYPE
#define PLACED SPRITE_AS_PLACED

static const struct sprite_extra extras[] = {
	{ 0x04, 0, .place = { CHEMICAL_PLANT, 1 } }, /* water surface */
	{ 0x04, 0, .place = { AQUATIC_RUIN, 0 } },
	{ 0x08, 0, .place = { EMERALD_HILL, 0 } },      /* dust and splash */
	{ 0x25, 0, .place = { SPRITE_EVERY_ZONE, 0 } }, /* ring */
	{ 0x27, 0, .place = { SPRITE_EVERY_ZONE, 0 } }, /* explosion, which frees an animal */
	{ 0x35, 0, .place = { EMERALD_HILL, 0 } },      /* stars */
	{ 0x38, 0, .place = { EMERALD_HILL, 0 } },      /* shield */
	{ 0x7C, 0, .place = { CHEMICAL_PLANT, 0 } },    /* pylon */
	{ 0x7E, 0, .place = { EMERALD_HILL, 0 } },      /* Super Sonic's sparks */
	{ 0x0D, PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_SIGNPOST } },
	{ 0x3E, PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_CAPSULE } },
	{ 0xB2, PLACED, { WING_FORTRESS, 0 }, .cue = { CUE_TORNADO } },
	/* The bosses, with the cue of each. */
	{ 0x56, 0x81, { EMERALD_HILL, 1 }, .cue = { 0x29 } },
	{ 0x5D, ANY, { CHEMICAL_PLANT, 1 }, .cue = { 0x28 } },
	{ 0x89, ANY, { AQUATIC_RUIN, 1 }, .cue = { 0x2B } },
	{ 0x51, ANY, { CASINO_NIGHT, 1 }, .cue = { 0x2D }, .palette = PALETTE_CASINO_BOSS },
	{ 0x52, ANY, { HILL_TOP, 1 }, .cue = { 0x2A } },
	{ 0x57,
	  ANY,
	  { MYSTIC_CAVE, 1 },
	  .cue = { 0x2C },
	  .palette = PALETTE_MYSTIC_CAVE_BOSS,
	  .tiles = S2_TABLE_FALLINGROCKS,
	  .first_tile = 0x560 },
	{ 0x55, ANY, { OIL_OCEAN, 1 }, .cue = { 0x2F }, .palette = PALETTE_OIL_BOSS },
	{ 0x54, ANY, { METROPOLIS_3, 0 }, .cue = { 0x2E } },
	{ 0xC5, PLACED, { WING_FORTRESS, 0 }, .cue = { CUE_FORTRESS_BOSS } },
	{ 0xAF, 0x48, { DEATH_EGG, 0 }, .cue = { CUE_FIERY_EXPLOSION } },
	{ 0xC7, PLACED, { DEATH_EGG, 0 }, .cue = { CUE_DEATH_EGG_BOSS, CUE_FIERY_EXPLOSION } },
};

#define FACES SPRITE_FRAMES(1, 6)
#define LIQUID                                                                                               \
	(SPRITE_FRAMES(4, 9) | SPRITE_FRAMES(16, 27) | SPRITE_FRAME(29) | SPRITE_FRAME(31) |                 \
	 SPRITE_FRAMES(37, 39))
#define ROCKS (SPRITE_FRAME(13) | SPRITE_FRAME(20))

static const struct sprite_fitting fittings[] = {
	{ "spring", 0x45C, .frames = SPRITE_FRAMES(0, 2) | SPRITE_FRAME(6) },
	{ "spring", 0x470, .frames = SPRITE_FRAMES(3, 5) },          /* sideways */
	{ "spring", 0x43C, .frames = SPRITE_FRAMES(7, 10) },         /* slanted */
	{ "moving-platform", 0x2F4, .frames = SPRITE_FRAMES(2, 3) }, /* in Oil Ocean */
	{ "spear-block", 0x414, .frames = SPRITE_FRAME(4) },
	{ "floor-spear", 0x41C, .frames = SPRITE_FRAMES(0, 3) },
	{ "spear-block", 0x41C, .frames = SPRITE_FRAMES(0, 3) },
	{ "", 0x37E, .zones = ZONE(HILL_TOP), .lines = SPRITE_LINE(1),
	  .frames = SPRITE_FRAME(3) }, /* Rexon's shot */
	{ "", 0x37E, .zones = ZONE(HILL_TOP), .lines = SPRITE_LINE(3), .frames = SPRITE_FRAMES(0, 2) },
	{ "seesaw", 0x3C6, .lines = SPRITE_LINE(1), .has_no_art = true }, /* only its ball blinks */
	{ "spikes", 0x434, .frames = SPRITE_FRAMES(0, 3) },
	/* These are placed inside walls, in zones that do not load their tiles. */
	{ "spikes", 0x42C, .zones = ZONE(METROPOLIS) | ZONE(METROPOLIS_3), .has_no_art = true },
	{ "one-way-door", 0x426, .zones = ZONE(WING_FORTRESS), .has_no_art = true },
	{ "spikes", 0x42C, .frames = SPRITE_FRAMES(4, 7) }, /* sideways */
	{ "steam-piston", 0, .frames = SPRITE_FRAME(7) },
	{ "steam-piston", 0x405, .frames = SPRITE_FRAMES(0, 6) },
	{ "scenery", 0x3FD, .lines = SPRITE_LINE(1), .frames = SPRITE_FRAME(2) }, /* a screw's tip */
	{ "scenery", 0x3FD, .frames = SPRITE_FRAMES(0, 1) },                      /* a pulley's rope */
	{ "tornado", 0x500, .is_loaded_once = true, .has_pilot = true },
	{ "tornado", 0x561, .zones = ZONE(SKY_CHASE), .has_no_art = true }, /* its rocket comes later */
	{ "tornado", 0x561, .is_loaded_once = true },
	{ "hill-top-boss", 0x3C1, .frames = ~SPRITE_FRAMES(12, 15) },
	{ "hill-top-boss", 0x421, .frames = SPRITE_FRAMES(12, 15) }, /* what it spits */
	{ "air-bubbles", 0x55B, .frames = ~SPRITE_FRAMES(8, 13) },   /* the digits are the countdown's */
	{ "air-countdown", 0x55B, .has_digits = true },
	{ "dust-and-splash", 0x48C, .standing_cue = SKID_DUST_CUE },
	{ "dust-and-splash", 0x49C, .standing_cue = SKID_DUST_CUE },
	{ "death-egg-robot", 0x330, .lines = SPRITE_LINE(1),
	  .frames = SPRITE_FRAME(20) }, /* its sight blinks */
	/* A boss's machine has other colours than its pilot. */
	{ "emerald-hill-boss", 0x3A0, .frames = FACES, .lines = SPRITE_LINE(0) },
	{ "emerald-hill-boss", 0x3A0, .frames = ~FACES },
	{ "emerald-hill-boss", 0x400, .frames = SPRITE_FRAME(0), .lines = SPRITE_LINE(0) },
	{ "emerald-hill-boss", 0x400, .frames = ~SPRITE_FRAME(0) },
	{ "chemical-plant-boss", 0x420, .frames = FACES, .lines = SPRITE_LINE(0) },
	{ "chemical-plant-boss", 0x420, .frames = ~FACES },
	{ "chemical-plant-boss", 0x418, .is_second = true, .has_no_art = true }, /* smoke that never shows */
	{ "chemical-plant-boss", 0x500, .frames = LIQUID, .lines = SPRITE_LINE(3) },
	{ "chemical-plant-boss", 0x500, .frames = ~LIQUID },
	{ "mystic-cave-boss", 0x560, .frames = ROCKS },
	{ "mystic-cave-boss", 0x3C0, .frames = ~ROCKS & ~SPRITE_FRAME(12) },
};

static const struct figure figures[] = {
#include "sonic2/sprites/figures.def"
};

static const uint8_t common_cues[] = { CUE_MAIN, CUE_ITEMS, CUE_WATER };
static const uint8_t animal_cues[] = { 0x32, 0x32, 0x32, 0x32, 0x34, 0x34, 0x34, 0x34, 0x36,
	                               0x36, 0x37, 0x33, 0x39, 0x3A, 0x35, 0x3B, 0x38 };

const struct sprite_list s2_sprites = {
	.enemies = " octus buzzer aquis masher whisp grounder chop-chop spiker rexon "
		   "other-rexon sol nebula turtloid coconuts crawlton shellcracker slicer flasher asteron "
		   "spiny wall-spiny grabber balkiry clucker crawl ",
	.bosses = " emerald-hill-boss chemical-plant-boss aquatic-ruin-boss casino-night-boss hill-top-boss "
		  "mystic-cave-boss oil-ocean-boss metropolis-boss wing-fortress-boss mecha-sonic "
		  "death-egg-robot eggman ",
	.figure = figures,
	.figures = COUNT_OF(figures),
	.character = characters,
	.characters = COUNT_OF(characters),
	.extra = extras,
	.extras = COUNT_OF(extras),
	.fitting = fittings,
	.fittings = COUNT_OF(fittings),
	.common_cue = common_cues,
	.common_cues = COUNT_OF(common_cues),
	.animal_cue = animal_cues,
	.animal_cues = COUNT_OF(animal_cues),
	.first_kind = 1,
};
