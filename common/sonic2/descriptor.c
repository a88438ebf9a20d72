/* Sonic 2 as the tools see it. */
#include "md/console.h"
#include "sonic2/assets.h"
#include "sonic2/game.h"
#include "sonic2/music.h"
#include "sonic2/pack.h"
#include "sonic2/tables/tables.h"

static const struct game_act acts[] = {
#define ACT(name, title, zone, act) { name, title },
#include "sonic2/tables/acts.def"
#undef ACT
};

const struct game s2_game = {
	.id = "sonic2",
	.name = "Sonic 2",
	.console = &md_console,
	.acts = acts,
	.act_count = COUNT_OF(acts),
	.tables = &s2_game_tables,
	.recognises = s2_recognises,
	.assets = &s2_assets,
	.packing = &s2_packing,
	.music = &s2_music,
};
