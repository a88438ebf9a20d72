/* Sonic 1's character, and the objects that no act places. */
#include "sonic1/sprites/list.h"

#include "sonic1/level/load.h"
#include "sonic1/tables/tables.h"

enum { PALETTE_SONIC = 3 };
enum { CUE_MAIN, CUE_ITEMS, CUE_EXPLOSION, CUE_BOSS = 17, CUE_SIGNPOST, CUE_ROBOTNIK = 30, CUE_FINAL_BOSS };

static const char *const scripts[] = {
	"walk",   "run",    "roll",   "roll-fast", "push",   "wait",    "balance", "look-up",
	"duck",   "warp-1", "warp-2", "warp-3",    "warp-4", "skid",    "float-1", "float-2",
	"spring", "hang",   "leap-1", "leap-2",    "surf",   "breathe", "burnt",   "drown",
	"die",    "shrink", "hurt",   "slide",     "blank",  "float-3", "float-4", NULL,
};

static const struct sprite_character characters[] = {
	{ "sonic", S1_TABLE_SONICMAPPINGS, S1_TABLE_SONICCUES, S1_TABLE_SONICTILES, S1_TABLE_SONICSCRIPTS,
	  scripts, .palette = PALETTE_SONIC },
};

#define ANY SPRITE_ANY_SUBTYPE

static const struct sprite_extra extras[] = {
	{ 0x08, 0, .place = { S1_ZONE_LABYRINTH, 0 } },    /* splash */
	{ 0x0A, 0x81, .place = { S1_ZONE_LABYRINTH, 0 } }, /* drowning countdown */
	{ 0x1B, 0, .place = { S1_ZONE_LABYRINTH, 0 } },    /* water surface */
	{ 0x27, 0, .place = { SPRITE_EVERY_ZONE, 0 } },    /* explosion, which frees an animal */
	{ 0x38, 0, .place = { S1_ZONE_GREEN_HILL, 0 } },   /* shield and stars */
	{ 0x0D, SPRITE_AS_PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_SIGNPOST } },
	{ 0x7C,
	  SPRITE_AS_PLACED,
	  { SPRITE_EVERY_ZONE, 0 },
	  .cue = { CUE_SIGNPOST } }, /* giant ring's flash */
	{ 0x7D, SPRITE_AS_PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_SIGNPOST } }, /* hidden points */
	{ 0x4B,
	  SPRITE_AS_PLACED,
	  { SPRITE_EVERY_ZONE, 0 },
	  .tiles = S1_TABLE_GIANTRING,
	  .first_tile = 0x400 },
	{ 0x3E, SPRITE_AS_PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_BOSS } }, /* capsule */
	{ 0x3D, ANY, { S1_ZONE_GREEN_HILL, 2 }, .cue = { CUE_BOSS } },
	{ 0x73, ANY, { S1_ZONE_MARBLE, 2 }, .cue = { CUE_BOSS } },
	{ 0x75, ANY, { S1_ZONE_SPRING_YARD, 2 }, .cue = { CUE_BOSS } },
	{ 0x76, ANY, .place = { S1_ZONE_SPRING_YARD, 2 } }, /* the blocks that it lifts */
	{ 0x77, ANY, { S1_ZONE_LABYRINTH, 2 }, .cue = { CUE_BOSS } },
	{ 0x7A, ANY, { S1_ZONE_STAR_LIGHT, 2 }, .cue = { CUE_BOSS } },
	{ 0x7B, ANY, { S1_ZONE_STAR_LIGHT, 2 }, .cue = { CUE_BOSS } }, /* what it drops */
	{ 0x82, ANY, { S1_ZONE_SCRAP_BRAIN, 1 }, .cue = { CUE_ROBOTNIK } },
	{ 0x83, ANY, { S1_ZONE_SCRAP_BRAIN, 1 }, .cue = { CUE_ROBOTNIK } }, /* the floor that he drops */
	{ 0x85, ANY, { S1_ZONE_SCRAP_BRAIN, 2 }, .cue = { CUE_FINAL_BOSS } },
};

static const struct sprite_fitting fittings[] = {
	{ "spring", 0x523, .frames = SPRITE_FRAMES(0, 2) },
	{ "spring", 0x533, .frames = SPRITE_FRAMES(3, 5) },         /* sideways */
	{ "air-countdown", 0x440, .has_no_art = true },             /* Sonic holding his breath */
	{ "", 0x41C, .lines = SPRITE_LINE(0), .has_no_art = true }, /* a missile's burst */
	{ "gargoyle", 0x2E9, .lines = SPRITE_LINE(0), .frames = SPRITE_FRAMES(2, 3) }, /* its fireball */
	{ "gargoyle", 0x2E9, .frames = SPRITE_FRAMES(0, 1) },
	{ "moving-block", 0x2B8, .frames = SPRITE_FRAMES(0, 1) | SPRITE_FRAME(4) },
	{ "moving-block", 0x2C0, .frames = SPRITE_FRAME(2) },
	{ "floating-block", 0, .zones = ZONE(S1_ZONE_SPRING_YARD), .frames = SPRITE_FRAMES(0, 4) },
	{ "floating-block", 0, .zones = ZONE(S1_ZONE_STAR_LIGHT), .frames = SPRITE_FRAME(5) },
	{ "giant-spiked-ball", 0x396, .frames = SPRITE_FRAME(0) },
	{ "swinging-platform", 0x391, .lines = SPRITE_LINE(0), .frames = SPRITE_FRAMES(0, 1) },
	{ "swinging-platform", 0x391, .frames = SPRITE_FRAME(2) },
	{ "swinging-platform", 0x380, .lines = SPRITE_LINE(2), .frames = ~SPRITE_FRAME(1) }, /* its chain */
	{ "swinging-platform", 0x3DC, .lines = SPRITE_LINE(2), .frames = ~SPRITE_FRAME(1) },
	/* No code shows these frames, which are of other tiles. */
	{ "button", 0x513, .frames = ~SPRITE_FRAME(2) },
	{ "eggman", 0x4A4, .frames = ~SPRITE_FRAME(2) },
	{ "geyser", 0x3A8, .frames = ~(SPRITE_FRAME(10) | SPRITE_FRAME(13) | SPRITE_FRAME(16)) },
	/* The bosses share the mappings of their weapons, and Green Hill's borrows a platform's chain. */
	{ "marble-boss", 0x46C, .frames = SPRITE_FRAME(4) },
	{ "spring-yard-boss", 0x46C, .frames = SPRITE_FRAME(5) },
	{ "star-light-boss", 0x46C, .frames = SPRITE_FRAME(3) },
	{ "star-light-boss", 0x400, .frames = SPRITE_FRAMES(0, 12) },
	{ "", 0x380, .zones = ZONE(S1_ZONE_GREEN_HILL), .lines = SPRITE_LINE(0), .frames = SPRITE_FRAME(1) },
	/* This frame of Robotnik's has a cylinder's tiles around him. */
	{ "eggman", 0x400, .frames = ~SPRITE_FRAME(9) },
};

static const struct figure figures[] = {
#include "sonic1/sprites/figures.def"
};

static const uint8_t common_cues[] = { CUE_MAIN, CUE_ITEMS, CUE_EXPLOSION };
static const uint8_t animal_cues[] = { 21, 22, 23, 24, 25, 26 };

const struct sprite_list s1_sprites = {
	.enemies = " ball-hog crabmeat buzz-bomber missile chopper jaws burrobot moto-bug newtron "
		   "roller yadrin batbrain bomb orbinaut caterkiller ",
	.bosses = " green-hill-boss marble-boss spring-yard-boss labyrinth-boss star-light-boss eggman "
		  "final-boss boss-fireball boss-floor boss-spiked-ball false-floor plasma-ball ",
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
