/* Sonic 1 as the tools see it. */
#include "md/console.h"
#include "sonic1/game.h"
#include "sonic1/tables/tables.h"

static const struct game_act acts[] = {
#define ACT(name, title, zone, act) { name, title },
#include "sonic1/tables/acts.def"
#undef ACT
};

const struct game s1_game = {
	.id = "sonic1",
	.name = "Sonic 1",
	.console = &md_console,
	.acts = acts,
	.act_count = COUNT_OF(acts),
	.tables = &s1_game_tables,
	.recognises = s1_recognises,
};
