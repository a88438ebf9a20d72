/* Sonic 3 & Knuckles as the tools see it. */
#include "md/console.h"
#include "sonic3/assets.h"
#include "sonic3/game.h"
#include "sonic3/music.h"
#include "sonic3/pack.h"
#include "sonic3/tables/tables.h"

static const struct game_act acts[] = {
#define ACT(name, title, zone, act) { name, title },
#include "sonic3/tables/acts.def"
#undef ACT
};

const struct game s3_game = {
	.id = "sonic3",
	.name = "Sonic 3 & Knuckles",
	.console = &md_console,
	.acts = acts,
	.act_count = COUNT_OF(acts),
	.tables = &s3_game_tables,
	.recognises = s3_recognises,
	.assets = &s3_assets,
	.packing = &s3_packing,
	.music = &s3_music,
};
