/* The characters of Sonic 3 & Knuckles, and the objects that no act places. */
#include "sonic3/sprites/list.h"

#include "sonic3/level/load.h"
#include "sonic3/tables/tables.h"

enum { PALETTE_PLAYERS = 3, PALETTE_KNUCKLES = 5, PALETTE_ENDING = 36, SUPER_STEP = 7 };
enum { CUE_MAIN = 1, CUE_EXPLOSION, CUE_GAME_OVER, CUE_SPRINGS = 5, CUE_RACE, CUE_OPENING = 10 };
enum { SKID_DUST_CUE = 21, FIRST_POWDER_FRAME };
enum { CUE_BLAST = 0x5F, CUE_SHIP, CUE_LOW_BLAST = 0x6B, CUE_CAPSULE };
enum {
	ANGEL_ISLAND,
	HYDROCITY,
	MARBLE_GARDEN,
	CARNIVAL_NIGHT,
	FLYING_BATTERY,
	ICECAP,
	LAUNCH_BASE,
	MUSHROOM_HILL,
	SANDOPOLIS,
	LAVA_REEF,
	SKY_SANCTUARY,
	DEATH_EGG,
	AZURE_LAKE = 14,
	DESERT_PALACE = 16,
	PACHINKO = 20
};

/* The characters agree on these. */
static const char *const scripts[] = {
	"walk", "run", "roll", "roll-fast", "push", "wait", "balance", "look-up", "duck", "spin-dash", NULL,
};

#define ART_OF(who)                                                                                          \
	S3_TABLE_##who##MAPPINGS, S3_TABLE_##who##CUES, S3_TABLE_##who##TILES, S3_TABLE_##who##SCRIPTS

static const struct sprite_character characters[] = {
	{ "sonic", ART_OF(SONIC), scripts, .palette = PALETTE_PLAYERS,
	  .later = { S3_TABLE_LATERSONICTILES, 218, 251 } },
	{ "super-sonic", S3_TABLE_SUPERMAPPINGS, S3_TABLE_SUPERCUES, S3_TABLE_SONICTILES,
	  S3_TABLE_SUPERSCRIPTS, scripts, PALETTE_PLAYERS, .cycle = S3_TABLE_SUPERCOLOURS,
	  .cycle_step = SUPER_STEP, .has_broken_frames = true,
	  .later = { S3_TABLE_LATERSONICTILES, 218, 251 } },
	{ "tails", ART_OF(TAILS), scripts, PALETTE_PLAYERS, .later = { S3_TABLE_LATERTAILSTILES, 209, 251 },
	  .optional = true, .has_tails = true,
	  .tails = { [2] = 3, 3, 9, 1, 0, 2, 1, 7, [13] = 8, [20] = 10, [32] = 11, 12, 11, 12, 11 } },
	{ "tails-tails", ART_OF(TAIL), NULL, PALETTE_PLAYERS, .optional = true },
	{ "knuckles", ART_OF(KNUCKLES), scripts, PALETTE_KNUCKLES, .optional = true },
};

#define UNLISTED(zone, act, table, words) .place = { zone, act }, .code = S3_TABLE_##table, .name = (words)
/* What goes with a player. `zone` is one that the game has. */
#define EFFECTS(zone)                                                                                        \
	{ 0xEE, 0, UNLISTED(zone, 0, GAMEOVERCODE, "game-over"), .cue = { CUE_GAME_OVER } },                 \
		{ 0xFB, 0, UNLISTED(zone, 0, DUSTCODE, "dust-and-splash") },                                 \
		{ 0xFC, 0, UNLISTED(zone, 0, SUPERSTARSCODE, "super-stars") },                               \
		{ 0xFD, 0, UNLISTED(HYDROCITY, 0, COUNTDOWNCODE, "air-countdown") },                         \
	{                                                                                                    \
		0xEF, 0, UNLISTED(HYDROCITY, 1, SURFACECODE, "water-surface")                                \
	}
/* Super Sonic leaves it on the sea as the game opens. */
#define WAKE                                                                                                 \
	{                                                                                                    \
		0xEF, 0, UNLISTED(ANGEL_ISLAND, 0, WAKECODE, "aiz-wake"), .cue = { CUE_OPENING }             \
	}
#define GEYSER                                                                                               \
	{                                                                                                    \
		0xEF, 1, { HYDROCITY, 0 }, .like = 0x3B, .name = "hcz-geyser"                                \
	}
/* Sonic 3 ends in this act. */
#define FINALE(table, words) UNLISTED(LAUNCH_BASE, 1, table, words)

static const struct sprite_extra extras[] = {
	{ 0x00, 0, .place = { SPRITE_EVERY_ZONE, 0 } }, /* ring */
	{ 0xCA, 0, .place = { ANGEL_ISLAND, 0 } },      /* the biplane */
	{ 0xAC, 0,
	  .place = { ANGEL_ISLAND, 1 } },       /* the first act's boss, which is met in the burnt forest */
	{ 0x6D, 1, .place = { HYDROCITY, 1 } }, /* the spray of a player who runs on the water */
	{ 0xAF, 0, .place = { MARBLE_GARDEN, 1 } }, /* Robotnik drills through the act */
	{ 0xB0, 0, .place = { MARBLE_GARDEN, 1 } }, /* its boss */
	{ 0xB7, SPRITE_AS_PLACED, { LAUNCH_BASE, 1 }, .cue = { CUE_SHIP } },
	{ 0xC6, SPRITE_AS_PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_CAPSULE } },
	/* It drops a spire by chance, on a path that the tracer rules out in Sonic 3. */
	{ 0xC4, 1, UNLISTED(MARBLE_GARDEN, 0, SPIRECODE, "mgz-miniboss") },
	EFFECTS(HYDROCITY),
	GEYSER,
	WAKE,
	{ 0xF4, 0, FINALE(FLIGHTCODE, "ending-sonic") },
	{ 0xF5, 0, FINALE(FLIGHTCODE, "ending-super-sonic") },
	{ 0xF6, 0, FINALE(FLIGHTCODE, "ending-tails") },
	{ 0xF9, 0, FINALE(JUGGLERCODE, "credits-try-again") },
	{ 0xF9, 1, FINALE(TANTRUMCODE, "credits-try-again") },
	{ 0xFE, 0, FINALE(LOGOCODE, "credits-logo") },
	{ 0xFE, 1, FINALE(LOGOSONICCODE, "credits-logo") },
	{ 0xFE, 2, FINALE(LOGOTAILSCODE, "credits-logo") },
};

/* The endings have no act. That of Knuckles starts in this one. */
#define ENDING(table, words) UNLISTED(SKY_SANCTUARY, 1, table, words)

/* Sonic & Knuckles numbers them otherwise. */
static const struct sprite_extra knuckles_extras[] = {
	{ 0x00, 0, .place = { SPRITE_EVERY_ZONE, 0 } },
	{ 0x84, 0, .place = { ANGEL_ISLAND, 0 } },
	{ 0x91, 0, .place = { ANGEL_ISLAND, 1 } },
	{ 0x6D, 1, .place = { HYDROCITY, 1 } },
	{ 0xA0, 0, .place = { MARBLE_GARDEN, 1 } },
	{ 0xA1, 0, .place = { MARBLE_GARDEN, 1 } },
	{ 0xC6, SPRITE_AS_PLACED, { LAUNCH_BASE, 1 }, .cue = { CUE_SHIP } },
	/* The bosses that its own zones' events start, and Sandopolis's ghosts. */
	{ 0x92, 0, .place = { MUSHROOM_HILL, 0 } },
	{ 0xAC, 0, .place = { FLYING_BATTERY, 1 } },
	{ 0x97, 0, .place = { SANDOPOLIS, 0 } },
	{ 0xAA, 0, .place = { SANDOPOLIS, 1 } },
	{ 0xA1, 0, .place = { SKY_SANCTUARY, 0 } },
	{ 0xA2, 0, .place = { SKY_SANCTUARY, 0 } },
	{ 0xA3, 0, .place = { SKY_SANCTUARY, 0 } },
	{ 0xF0, 0, { S3_ZONE_LAVA_REEF_3, 0 }, .code = S3_TABLE_REEFBOSSCODE, .name = "lrz-boss" },
	{ 0xF1, 0, { S3_ZONE_DEATH_EGG_3, 0 }, .code = S3_TABLE_FINALBOSSCODE, .name = "dez-final-boss" },
	{ 0xF2, 0, { S3_ZONE_LAVA_REEF_3, 1 }, .code = S3_TABLE_PALACEFIGHTCODE, .name = "hpz-knuckles" },
	{ 0x82, 0x2C, .place = { SKY_SANCTUARY, 0 } }, /* Knuckles, worn out */
	{ 0xF3, ENDING(RESCUECODE, "ending-rescue") },
	{ 0xF4, ENDING(FLIGHTCODE, "ending-sonic"), .palette = PALETTE_ENDING },
	{ 0xF5, ENDING(FLIGHTCODE, "ending-super-sonic") },
	{ 0xF6, ENDING(FLIGHTCODE, "ending-tails") },
	{ 0xF7, ENDING(KNUCKLESFLIGHTCODE, "ending-knuckles") },
	{ 0xF8, ENDING(KNUCKLESPOSECODE, "credits-knuckles") },
	{ 0xF9, ENDING(GLOATCODE, "credits-robotnik") },
	{ 0xFA, ENDING(SCRAPHEAPCODE, "credits-egg-robo") },
	{ 0xFE, 0, ENDING(LOGOCODE, "credits-logo") },
	{ 0xFE, 1, ENDING(BANNERCODE, "credits-logo") },
	{ 0xFE, 2, ENDING(JOINTBANNERCODE, "credits-logo") },
	EFFECTS(MUSHROOM_HILL),
	GEYSER,
	WAKE,
	/* The scenery that a zone's events make. */
	{ 0xEF, 0, UNLISTED(MUSHROOM_HILL, 1, LEAVESCODE, "mhz-leaves") },
	{ 0xEF, 0, UNLISTED(FLYING_BATTERY, 1, CLOUDCODE, "fbz-boss-scenery") },
	{ 0xEF, 1, UNLISTED(FLYING_BATTERY, 1, GIRDERCODE, "fbz-boss-scenery") },
	{ 0xEF, 0, UNLISTED(LAVA_REEF, 1, FAREGGCODE, "lrz-death-egg") },
	{ 0xEF, 0, UNLISTED(SKY_SANCTUARY, 0, SKYCLOUDCODE, "ssz-cloud") },
	{ 0xEF, 0, UNLISTED(S3_ZONE_DEATH_EGG_3, 0, FLOORBLOCKCODE, "dez-floor-block") },
	{ 0xE8, 0, .place = { PACHINKO, 0 } }, /* the beam that rises behind the player */
	{ 0x81, SPRITE_AS_PLACED, { SPRITE_EVERY_ZONE, 0 }, .cue = { CUE_CAPSULE } },
};

#define POSE(number) .modules = S3_TABLE_POSETILES, .colours = S3_TABLE_POSECOLOURS, .pointer = (number)
#define UPRIGHT (SPRITE_FRAMES(0, 2) | SPRITE_FRAME(6))
#define SIDEWAYS SPRITE_FRAMES(3, 5)
#define SLANTED SPRITE_FRAMES(7, 10)
#define ANGEL_ISLAND_FLAMES (SPRITE_FRAMES(1, 2) | SPRITE_FRAMES(7, 13))
#define ANGEL_ISLAND_SPRAY (SPRITE_FRAMES(0x21, 0x24) | SPRITE_FRAME(0x2C) | SPRITE_FRAME(0x31))
#define HYDROCITY_FLAMES SPRITE_FRAMES(0x0E, 0x15)
#define MARBLE_GARDEN_FLAMES (SPRITE_FRAMES(0x19, 0x1B) | SPRITE_FRAMES(0x24, 0x25))
#define LAUNCH_BASE_FLAMES                                                                                   \
	(SPRITE_FRAMES(9, 0x0B) | SPRITE_FRAME(0x0F) | SPRITE_FRAME(0x11) | SPRITE_FRAMES(0x17, 0x1C))

static const struct sprite_fitting fittings[] = {
	/* The code has these looks for other zones, and never shows them here. */
	{ "breakable-wall", 0x001, .lines = SPRITE_LINE(2),
	  .zones = ~(ZONE(ANGEL_ISLAND) | ZONE(MARBLE_GARDEN)), .has_no_art = true },
	{ "breakable-wall", 0x001, .is_second = true, .has_no_art = true },
	{ "collapsing-platform", 0x001, .is_second = true, .has_no_art = true },
	{ "turbo-spiker", 0x001, .acts = 2, .has_no_art = true }, /* the waterfall that it hides behind */
	{ "race-retracting-spring", 0x391, .is_second = true, .has_no_art = true },
	{ "race-retracting-spring", 0x391, .zones = ZONE(AZURE_LAKE) | ZONE(DESERT_PALACE),
	  .has_no_art = true },
	{ "automatic-tunnel", 0x2EA, .has_no_art = true },
	{ "ring", 0x3D2, .frames = SPRITE_FRAMES(0, 3) }, /* a race has no tiles for its sparkle */
	/* A shot takes its look from a table that only its slot points at. */
	{ "spiker", 0x530, .shot_frames = SPRITE_FRAMES(5, 6) },
	{ "snale-blaster", 0x524, .shot_frames = SPRITE_FRAME(9) },
	{ "monkey-dude", 0x548, .lines = SPRITE_LINE(0), .frames = SPRITE_FRAME(6) },
/* These load each frame's tiles when they show it. */
#define DUST .standing_cue = SKID_DUST_CUE, .later = { S3_TABLE_POWDERTILES, FIRST_POWDER_FRAME }
	{ "dust-and-splash", 0x7E0, DUST },
	{ "dust-and-splash", 0x7F0, DUST },
#undef DUST
	{ "air-countdown", 0x45C, .has_digits = true,
	  .frames = SPRITE_FRAMES(0, 4) | SPRITE_FRAMES(9, 18) | SPRITE_FRAME(22) },
	/* The ending of Sonic 3, and what follows its credits. */
	{ "ending-sonic", 0x3D9, POSE(1), .frames = SPRITE_FRAMES(0, 1) },
	{ "ending-tails", 0x3D9, POSE(2), .frames = SPRITE_FRAMES(2, 3) },
	{ "ending-super-sonic", 0x3D9, POSE(3), .frames = SPRITE_FRAME(4) },
#define CREDITS(table) .stream = S3_TABLE_LOGOTILES, .colours = S3_TABLE_##table
	{ "credits-logo", 0x08E, .lines = SPRITE_LINE(2), CREDITS(LOGOCOLOURS), .frames = SPRITE_FRAME(0) },
	{ "credits-logo", 0x08E, CREDITS(LOGOCASTCOLOURS), .frames = SPRITE_FRAMES(1, 11) },
	{ "credits-try-again", 0x08E, CREDITS(TRYAGAINCOLOURS), .frames = SPRITE_FRAMES(12, 16) },
#undef CREDITS
	/* Other frames of these mappings have other tiles or colours. */
	{ "star-post", 0x5EC, .is_second = true, .frames = SPRITE_FRAMES(0, 2) },
	{ "water-drop", 0x35C, .frames = SPRITE_FRAMES(0, 6) },
	{ "cork-floor", 0x001, .frames = SPRITE_FRAMES(0, 9), .zones = ZONE(ICECAP) },
	{ "icz-segment-column", 0x001, .frames = SPRITE_FRAME(3) | SPRITE_FRAME(10) },
	{ "spikes", 0x49C, .frames = SPRITE_FRAMES(0, 3) },
	{ "spikes", 0x494, .frames = SPRITE_FRAMES(4, 7) },
	{ "scenery", 0x2E9, .frames = SPRITE_FRAMES(0, 2) | SPRITE_FRAME(5), .zones = ZONE(ANGEL_ISLAND) },
	{ "door", 0x3D4, .frames = SPRITE_FRAME(0) },
	{ "door", 0x416, .is_second = true,
	  .frames = SPRITE_FRAME(0) }, /* a level one has its own mappings */
	{ "door", 0x416, .frames = SPRITE_FRAME(1) },
	{ "mgz-top", 0x35F, .frames = SPRITE_FRAMES(0, 1) },
	{ "mgz-top-launcher", 0x3FF, .frames = SPRITE_FRAME(2) },
	{ "rhinobot", 0x44A, .lines = SPRITE_LINE(0), .frames = SPRITE_FRAMES(4, 7) },
	{ "rhinobot", 0x500, .frames = SPRITE_FRAMES(0, 3) },
	{ "corkey", 0x558, .lines = SPRITE_LINE(0), .frames = SPRITE_FRAMES(4, 7) },
	{ "corkey", 0x558, .frames = SPRITE_FRAMES(0, 3) },
	{ "turbo-spiker", 0x500, .lines = SPRITE_LINE(1), .frames = SPRITE_FRAMES(0, 7) },
	{ "hcz-water-splash", 0x3B2, .frames = SPRITE_FRAMES(0, 3), .has_runs = true },
	{ "hcz-water-splash", 0x344, .frames = SPRITE_FRAMES(0, 4), .has_runs = true },
	{ "gumball", 0x15B, .lines = SPRITE_LINE(0),
	  .frames = SPRITE_FRAMES(0, 1) | SPRITE_FRAMES(8, 0x11) | SPRITE_FRAME(0x16) },
	{ "gumball", 0x15B, .frames = SPRITE_FRAMES(2, 7) | SPRITE_FRAMES(0x12, 0x15) },
	{ "gumball", 0x4A4, .frames = SPRITE_FRAMES(0, 2) },
	{ "spring", 0x4A4, .frames = UPRIGHT },
	{ "spring", 0x4B4, .frames = SIDEWAYS },
	{ "spring", 0x43A, .frames = SLANTED },
	{ "spring", 0x478, .frames = SLANTED },
	{ "spring", 0x391, .frames = UPRIGHT },
	{ "spring", 0x3AD, .frames = SIDEWAYS },
	{ "race-retracting-spring", 0x391, .frames = UPRIGHT },
	{ "race-retracting-spring", 0x3AD, .frames = SIDEWAYS },
	{ "icz-path-follow-platform", 0x4A4, .frames = UPRIGHT },
	{ "breakable-wall", 0x350, .frames = SPRITE_FRAMES(2, 3) },
	{ "breakable-wall", 0x001, .frames = SPRITE_FRAMES(0, 1), .zones = ZONE(HYDROCITY) },
	/* Most of Icecap's objects share one set of mappings. */
	{ "icz", 0x3B6, .frames = SPRITE_FRAMES(6, 7), .lines = SPRITE_LINE(1) },
	{ "icz", 0x3B6, .frames = SPRITE_FRAMES(0, 5) | SPRITE_FRAMES(8, 0x19) | SPRITE_FRAMES(0x23, 0x24) },
	{ "icz-ice-spikes", 0x001, .frames = SPRITE_FRAME(5) },
	{ "icz-crushing-column", 0x001, .frames = SPRITE_FRAME(2) | SPRITE_FRAMES(0x0C, 0x0D) },
	{ "icz", 0x347, .frames = SPRITE_FRAMES(0x1C, 0x1D) },
	{ "icz", 0x377, .frames = SPRITE_FRAMES(0x1E, 0x22) },
	{ "hcz-water-wall", 0x500, .frames = SPRITE_FRAME(0) },
	{ "hcz-geyser", 0x500, .frames = SPRITE_FRAME(1) },
	{ "hcz-water-wall", 0x530, .frames = SPRITE_FRAMES(8, 10), .lines = SPRITE_LINE(1) },
	{ "hcz-water-wall", 0x530, .frames = SPRITE_FRAMES(3, 7) },
	{ "hcz-water-wall", 0x45C, .frames = SPRITE_FRAME(2) },
	/* A boss's flames, water and debris have other colours than its body. */
	{ "aiz-miniboss", 0x41A, .frames = ANGEL_ISLAND_FLAMES, .lines = SPRITE_LINE(0) },
	{ "aiz-miniboss", 0x41A, .frames = ~ANGEL_ISLAND_FLAMES, .is_loaded_once = true },
	{ "aiz-boss", 0x180, .frames = ANGEL_ISLAND_SPRAY, .lines = SPRITE_LINE(0) },
	{ "aiz-boss", 0x180, .frames = ~ANGEL_ISLAND_SPRAY },
	{ "hcz-miniboss", 0x304, .frames = HYDROCITY_FLAMES, .lines = SPRITE_LINE(0),
	  .is_loaded_once = true },
	{ "hcz-miniboss", 0x304, .frames = ~HYDROCITY_FLAMES, .is_loaded_once = true },
	{ "hcz-boss", 0x320, .frames = SPRITE_FRAMES(8, 0x30), .lines = SPRITE_LINE(0) },
	{ "hcz-boss", 0x320, .frames = SPRITE_FRAMES(0, 7) },
	{ "hcz-boss", 0x36B, .frames = SPRITE_FRAME(1) },
	{ "mgz", 0x33F, .frames = MARBLE_GARDEN_FLAMES, .lines = SPRITE_LINE(0) },
	{ "mgz", 0x33F, .frames = ~(MARBLE_GARDEN_FLAMES | SPRITE_FRAME(0x1D)) },
	{ "icz-miniboss", 0x4A9, .frames = SPRITE_FRAMES(5, 8), .lines = SPRITE_LINE(2) },
	{ "icz-miniboss", 0x4A9, .frames = ~SPRITE_FRAMES(5, 8), .is_loaded_once = true },
	{ "lbz-boss", 0x425, .frames = SPRITE_FRAME(0x0E), .lines = SPRITE_LINE(2) },
	{ "lbz-boss", 0x425, .frames = ~(SPRITE_FRAMES(7, 9) | SPRITE_FRAME(0x0E)), .lines = SPRITE_LINE(1) },
	{ "lbz", 0x3AA, .is_second = true, .has_no_art = true }, /* the ship's mappings */
	{ "lbz", 0x3AA, .frames = ~LAUNCH_BASE_FLAMES, .lines = SPRITE_LINE(1) },
	{ "lbz", 0x3D9, .lines = SPRITE_LINE(1), .colours = S3_TABLE_BIGARMCOLOURS },
	{ "lbz", 0x4AE, .frames = SPRITE_FRAMES(7, 0x0B), .lines = SPRITE_LINE(2) },
	/* A boss's explosions. */
	{ "aiz", 0x500, .lines = SPRITE_LINE(0), .cue = CUE_BLAST },
	{ "tunnelbot", 0x500, .lines = SPRITE_LINE(0), .cue = CUE_BLAST },
	{ "mgz-miniboss", 0x500, .lines = SPRITE_LINE(0), .cue = CUE_BLAST },
	{ "lbz1-robotnik", 0x500, .lines = SPRITE_LINE(0), .cue = CUE_BLAST },
	{ "lbz2-robotnik-ship", 0x4D2, .cue = CUE_LOW_BLAST },
	{ "cutscene-knuckles", 0x5A0, .lines = SPRITE_LINE(2), .modules = S3_TABLE_PILLARTILES },
	{ "lbz-knuckles-pillar", 0x5A0, .modules = S3_TABLE_PILLARTILES },
	{ "lbz1-robotnik", 0x4D6, .has_no_art = true }, /* a bomb lies over the boss, which the box has too */
	{ "race-item", 0x6BC, .has_no_art = true },     /* a ring's sparkle */
	{ "mgz-boss", 0x469, .has_no_art = true },      /* the game scales it down as it runs */
	{ "mgz-boss", 0x45C, .has_no_art = true },      /* bubbles, where there is no water */
	{ "hcz-boss", 0x530, .has_no_art = true },      /* spray */
	{ "lbz2-robotnik-ship", 0x3D9, .lines = SPRITE_LINE(0), .has_no_art = true }, /* the ending's poses */
#include "sonic3/sprites/knuckles-fittings.def"
};

static const struct figure figures[] = {
#include "sonic3/sprites/figures.def"
#include "sonic3/sprites/knuckles-figures.def"
};

static const struct sprite_tint knuckles_tints[] = {
	{ { S3_ZONE_LAVA_REEF_3, 0 }, S3_TABLE_BLAZECOLOURS },
	{ { S3_ZONE_LAVA_REEF_3, 1 }, S3_TABLE_PALACECOLOURS },
	{ { S3_ZONE_DEATH_EGG_3, 1 }, S3_TABLE_PALACECOLOURS },
};

static const uint8_t common_cues[] = { CUE_MAIN, CUE_EXPLOSION, CUE_SPRINGS };
static const uint8_t knuckles_cues[] = { CUE_MAIN, CUE_EXPLOSION };

static unsigned object_table(struct classic_place place)
{
	return s3_has_late_objects(place) ? S3_TABLE_LATEOBJECTCODE : S3_TABLE_OBJECTCODE;
}

/* The bosses' own acts have the lists of the two zones after Doomsday. */
static size_t enemy_list(struct classic_place place)
{
	bool is_boss_act =
		place.zone == S3_ZONE_LAVA_REEF_3 || (place.zone == S3_ZONE_DEATH_EGG_3 && !place.act);
	size_t zone = is_boss_act ? place.zone - S3_ZONE_LAVA_REEF_3 + S3_ZONE_DOOMSDAY + 1U : place.zone;
	return 2 * zone + place.act;
}

static const char enemies[] =
	" bloominator rhinobot monkey-dude caterkiller-jr jawz blastoid buggernaut turbo-spiker mega-chopper "
	"poindexter bubbles spiker mantis tunnelbot clamer sparkle batbot blaster techno-squeek penguinator "
	"star-pointer snale-blaster ribot orbinaut corkey flybot767 madmole mushmeanie dragonfly butterdroid "
	"cluckoid skorp sandworm rockn fireworm iwamodoki toxomister egg-robo spikebonker chainspike "
	"hyudoro ";

#define KNUCKLES_BOSSES                                                                                      \
	" mhz-miniboss mhz-boss fbz-miniboss fbz2-subboss fbz-boss soz-miniboss soz-boss lrz-rock-crusher "  \
	"lrz-miniboss ssz-ghz-boss ssz-mtz-boss ssz-boss knuckles-final-boss-crane dez-miniboss dez-boss "   \
	"lrz-boss dez-final-boss ddz-boss "

static const char bosses[] =
	" aiz-miniboss-cutscene aiz-boss hcz-miniboss hcz-boss mgz2-drilling-robotnik "
	"mgz-boss cnz-miniboss cnz-boss "
	"icz-miniboss icz-boss lbz-miniboss-box lbz-boss lbz2-robotnik-ship hpz-knuckles" KNUCKLES_BOSSES;

#define SHARED                                                                                               \
	.bosses = bosses, .figure = figures, .figures = COUNT_OF(figures), .character = characters,          \
	.characters = COUNT_OF(characters), .fitting = fittings, .fittings = COUNT_OF(fittings),             \
	.throwers = " monkey-dude ", .race_cue = CUE_RACE, .first_race_zone = AZURE_LAKE, .race_zones = 5,   \
	.animal_art = S3_TABLE_ANIMALART, .enemy_art = S3_TABLE_ENEMYART

const struct sprite_list s3_sprites = {
	SHARED,
	.enemies = enemies,
	.only_fitted = " hcz-geyser ending-sonic ending-super-sonic ending-tails credits-try-again ",
	.extra = extras,
	.extras = COUNT_OF(extras),
	.common_cue = common_cues,
	.common_cues = COUNT_OF(common_cues),
};

const struct sprite_list s3_knuckles_sprites = {
	SHARED,
	.enemies = enemies,
	.extra = knuckles_extras,
	.extras = COUNT_OF(knuckles_extras),
	.common_cue = knuckles_cues,
	.common_cues = COUNT_OF(knuckles_cues),
	.tint = knuckles_tints,
	.tints = COUNT_OF(knuckles_tints),
	.spring_cue = S3_TABLE_SPRINGCUE,
	.self_loading = KNUCKLES_BOSSES
	"hyudoro lbz-final-boss-knuckles mhz1-cutscene-knuckles lrz2-cutscene-knuckles lrz3-autoscroll ",
	.only_fitted = " hcz-geyser hpz-knuckles ending-rescue ending-sonic ending-super-sonic ending-tails "
		       "ending-knuckles credits-egg-robo credits-logo ",
	.rubble = { LAVA_REEF, { S3_TABLE_FIRSTROCKS, S3_TABLE_SECONDROCKS }, S3_TABLE_ROCKPIECES },
	.maze = { S3_ZONE_SLOT_MACHINE, S3_TABLE_MAZELAYOUT, S3_TABLE_MAZEBLOCKS, { 1024, 1024 } },
	.enemy_list = enemy_list,
	.object_table = object_table,
};
