#include "sonic2/music.h"

#include "classic/extract/samples.h"
#include "md/music/driver.h"
#include "sonic2/tables/tables.h"

static const char *const titles[SMPS_IDS] = {
	[0x81] = "Two-Player Results",
	[0x82] = "Emerald Hill",
	[0x83] = "Mystic Cave (2 Players)",
	[0x84] = "Oil Ocean",
	[0x85] = "Metropolis",
	[0x86] = "Hill Top",
	[0x87] = "Aquatic Ruin",
	[0x88] = "Casino Night (2 Players)",
	[0x89] = "Casino Night",
	[0x8A] = "Death Egg",
	[0x8B] = "Mystic Cave",
	[0x8C] = "Emerald Hill (2 Players)",
	[0x8D] = "Sky Chase",
	[0x8E] = "Chemical Plant",
	[0x8F] = "Wing Fortress",
	[0x90] = "Hidden Palace",
	[0x91] = "Options",
	[0x92] = "Special Stage",
	[0x93] = "Boss",
	[0x94] = "Final Boss",
	[0x95] = "Ending",
	[0x96] = "Super Sonic",
	[0x97] = "Invincibility",
	[0x98] = "Extra Life",
	[0x99] = "Title",
	[0x9A] = "Act Clear",
	[0x9B] = "Game Over",
	[0x9C] = "Continue",
	[0x9D] = "Emerald",
	[0x9E] = "Credits",
	[0x9F] = "Drowning",
	[0xA0] = "Jump",
	[0xA1] = "Star Post",
	[0xA2] = "Spike Switch",
	[0xA3] = "Hurt",
	[0xA4] = "Skid",
	[0xA5] = "Missile Dissolve",
	[0xA6] = "Spike Hit",
	[0xA7] = "Sparkle",
	[0xA8] = "Beep",
	[0xA9] = "Special Stage Item",
	[0xAA] = "Splash",
	[0xAB] = "Swish",
	[0xAC] = "Boss Hit",
	[0xAD] = "Air Bubble",
	[0xAE] = "Lava Ball",
	[0xAF] = "Shield",
	[0xB0] = "Laser Beam",
	[0xB1] = "Zap",
	[0xB2] = "Drown",
	[0xB3] = "Fire Burn",
	[0xB4] = "Bumper",
	[0xB5] = "Ring",
	[0xB6] = "Spikes Move",
	[0xB7] = "Rumble",
	[0xB9] = "Smash",
	[0xBB] = "Door Slam",
	[0xBC] = "Spin Dash Release",
	[0xBD] = "Hammer",
	[0xBE] = "Roll",
	[0xBF] = "Continue Earned",
	[0xC0] = "Casino Bonus",
	[0xC1] = "Explosion",
	[0xC2] = "Air Warning",
	[0xC3] = "Giant Ring",
	[0xC4] = "Boss Explosion",
	[0xC5] = "Tally End",
	[0xC6] = "Ring Loss",
	[0xC8] = "Flamethrower",
	[0xC9] = "Bonus",
	[0xCA] = "Special Stage Entry",
	[0xCB] = "Slow Smash",
	[0xCC] = "Spring",
	[0xCD] = "Blip",
	[0xCE] = "Ring Left",
	[0xCF] = "Signpost",
	[0xD0] = "Casino Boss Zap",
	[0xD3] = "Signpost (2 Players)",
	[0xD4] = "Lid Pop",
	[0xD5] = "Sliding Spike",
	[0xD6] = "Elevator",
	[0xD7] = "Platform Knock",
	[0xD8] = "Bonus Bumper",
	[0xD9] = "Large Bumper",
	[0xDA] = "Gloop",
	[0xDB] = "Arrow Ready",
	[0xDC] = "Fire",
	[0xDD] = "Arrow Stick",
	[0xDE] = "Helicopter",
	[0xDF] = "Super Transform",
	[0xE0] = "Spin Dash",
	[0xE1] = "Rumble 2",
	[0xE2] = "Launch",
	[0xE3] = "Flipper",
	[0xE4] = "Lift Click",
	[0xE5] = "Leaves",
	[0xE6] = "Chemical Drop",
	[0xE7] = "Drawbridge Move",
	[0xE8] = "Quick Door Slam",
	[0xE9] = "Drawbridge Down",
	[0xEA] = "Laser Burst",
	[0xEB] = "Scatter",
	[0xEC] = "Teleport",
	[0xED] = "Error",
	[0xEE] = "Mecha Sonic Buzz",
	[0xEF] = "Large Laser",
	[0xF0] = "Oil Slide",
	[0xFA] = "Sega",
};

static const char *title_of(unsigned id)
{
	return id < SMPS_IDS ? titles[id] : NULL;
}

static struct smps_game smps_game(void)
{
	return (struct smps_game){ &smps_sonic2, s2_game_tables.names, s2_game_tables.count, title_of };
}

static bool open_album(struct music_album *album, const struct music_request *request, struct error *err)
{
	struct smps_game game = smps_game();
	return smps_open_album(album, &game, request, err);
}

const struct game_music s2_music = { &smps_music_driver, open_album };

void s2_extract_sound(struct extraction *x, const struct classic_source *source)
{
	struct smps_game game = smps_game();
	classic_extract_samples(x, &game, source);
}
