#include "sonic1/music.h"

#include "classic/extract/samples.h"
#include "md/music/driver.h"
#include "sonic1/tables/tables.h"

static const char *const titles[SMPS_IDS] = {
	[0x81] = "Green Hill",
	[0x82] = "Labyrinth",
	[0x83] = "Marble",
	[0x84] = "Star Light",
	[0x85] = "Spring Yard",
	[0x86] = "Scrap Brain",
	[0x87] = "Invincibility",
	[0x88] = "Extra Life",
	[0x89] = "Special Stage",
	[0x8A] = "Title",
	[0x8B] = "Ending",
	[0x8C] = "Boss",
	[0x8D] = "Final Zone",
	[0x8E] = "Act Clear",
	[0x8F] = "Game Over",
	[0x90] = "Continue",
	[0x91] = "Credits",
	[0x92] = "Drowning",
	[0x93] = "Emerald",
	[0xA0] = "Jump",
	[0xA1] = "Lamppost",
	[0xA3] = "Death",
	[0xA4] = "Skid",
	[0xA6] = "Spike Hit",
	[0xA7] = "Push",
	[0xA8] = "Special Stage Goal",
	[0xA9] = "Special Stage Item",
	[0xAA] = "Splash",
	[0xAC] = "Boss Hit",
	[0xAD] = "Air Bubble",
	[0xAE] = "Fireball",
	[0xAF] = "Shield",
	[0xB0] = "Saw",
	[0xB1] = "Electricity",
	[0xB2] = "Drown",
	[0xB3] = "Flamethrower",
	[0xB4] = "Bumper",
	[0xB5] = "Ring",
	[0xB6] = "Spikes Move",
	[0xB7] = "Rumble",
	[0xB9] = "Collapse",
	[0xBA] = "Special Stage Glass",
	[0xBB] = "Door",
	[0xBC] = "Teleport",
	[0xBD] = "Chain Stomp",
	[0xBE] = "Roll",
	[0xBF] = "Continue Earned",
	[0xC0] = "Basaran",
	[0xC1] = "Break",
	[0xC2] = "Air Warning",
	[0xC3] = "Giant Ring",
	[0xC4] = "Bomb",
	[0xC5] = "Tally End",
	[0xC6] = "Ring Loss",
	[0xC7] = "Chain Rise",
	[0xC8] = "Burning",
	[0xC9] = "Hidden Bonus",
	[0xCA] = "Special Stage Entry",
	[0xCB] = "Wall Smash",
	[0xCC] = "Spring",
	[0xCD] = "Switch",
	[0xCE] = "Ring Left",
	[0xCF] = "Signpost",
	[0xD0] = "Waterfall",
	[0xE1] = "Sega",
};

static const char *title_of(unsigned id)
{
	return id < SMPS_IDS ? titles[id] : NULL;
}

static struct smps_game smps_game(void)
{
	return (struct smps_game){ &smps_sonic1, s1_game_tables.names, s1_game_tables.count, title_of };
}

static bool open_album(struct music_album *album, const struct music_request *request, struct error *err)
{
	struct smps_game game = smps_game();
	return smps_open_album(album, &game, request, err);
}

const struct game_music s1_music = { &smps_music_driver, open_album };

void s1_extract_sound(struct extraction *x, const struct classic_source *source)
{
	struct smps_game game = smps_game();
	classic_extract_samples(x, &game, source);
}
